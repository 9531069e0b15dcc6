package catalog

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/prose"
)

// ChangeKind says what happened to a parameter between two catalogs.
type ChangeKind string

// The kinds of change.
const (
	Removed ChangeKind = "removed"
	Renamed ChangeKind = "renamed" // probably: no catalog records renames
	Changed ChangeKind = "changed"
	Added   ChangeKind = "added"
)

// A Field is a part of a parameter that [Diff] compares.
type Field string

// The fields.
const (
	KindField    Field = "kind"
	DefaultField Field = "default"
	RangeField   Field = "range"
	ChoicesField Field = "choices"
	HelpField    Field = "help"
)

// A Change is the difference between two catalogs in one parameter.
type Change struct {
	Kind     ChangeKind    `json:"change"`
	Name     string        `json:"name"`
	NewName  string        `json:"new_name,omitempty"`
	Breaking bool          `json:"breaking"` // a command line that was accepted is now refused
	Fields   []FieldChange `json:"fields,omitempty"`
}

// A FieldChange is the old and the new value of one field.
type FieldChange struct {
	Field    Field  `json:"field"`
	Old      string `json:"old"`
	New      string `json:"new"`
	Breaking bool   `json:"breaking"`
}

// Diff returns what changed from one catalog to another: first in the order
// of the old one, then the additions. It does not compare facts that either
// catalog marks unknown, nor white space in help.
func Diff(before, after *Catalog) []Change {
	current := after.ByName()
	gone, come := missingFrom(current, before), missingFrom(before.ByName(), after)
	renames := matchRenames(gone, come)

	var changes []Change
	successors := make(map[*Param]bool)
	for i := range before.Params {
		old := &before.Params[i]
		if now := current[old.Name]; now != nil {
			if fields := compare(old, now); len(fields) > 0 {
				breaking := slices.ContainsFunc(fields, func(f FieldChange) bool { return f.Breaking })
				changes = append(changes, Change{Kind: Changed, Name: old.Name, Breaking: breaking, Fields: fields})
			}
		} else if now := renames[old]; now != nil {
			successors[now] = true
			changes = append(changes, Change{Kind: Renamed, Name: old.Name, NewName: now.Name, Breaking: true, Fields: compare(old, now)})
		} else {
			changes = append(changes, Change{Kind: Removed, Name: old.Name, Breaking: true})
		}
	}
	for _, p := range come {
		if !successors[p] {
			changes = append(changes, Change{Kind: Added, Name: p.Name})
		}
	}
	return changes
}

func missingFrom(index map[string]*Param, c *Catalog) []*Param {
	var missing []*Param
	for i := range c.Params {
		if index[c.Params[i].Name] == nil {
			missing = append(missing, &c.Params[i])
		}
	}
	return missing
}

// matchRenames pairs parameters that went with ones that came. Similar names
// are no evidence, since unrelated parameters often have them; the same symbol
// or the same help is, as long as it singles out one on each side.
func matchRenames(gone, come []*Param) map[*Param]*Param {
	renames := make(map[*Param]*Param)
	taken := make(map[*Param]bool)
	for _, clue := range []func(*Param) string{
		func(p *Param) string { return strings.ToLower(p.Symbol) },
		func(p *Param) string { return strings.ToLower(prose.Gist(p.Help)) },
	} {
		newcomers := groupBy(come, clue)
		for key, olds := range groupBy(gone, clue) {
			news := newcomers[key]
			if key != "" && len(olds) == 1 && len(news) == 1 && renames[olds[0]] == nil && !taken[news[0]] {
				renames[olds[0]], taken[news[0]] = news[0], true
			}
		}
	}
	return renames
}

func groupBy(params []*Param, key func(*Param) string) map[string][]*Param {
	groups := make(map[string][]*Param)
	for _, p := range params {
		k := key(p)
		groups[k] = append(groups[k], p)
	}
	return groups
}

func compare(old, now *Param) []FieldChange {
	var fields []FieldChange
	note := func(field Field, before, after string, breaking bool) {
		if before != after {
			fields = append(fields, FieldChange{field, before, after, breaking})
		}
	}
	// A compiler's help alone does not show whether a parameter is an enum.
	if !old.Unknown.Range && !now.Unknown.Range {
		note(KindField, string(old.Kind), string(now.Kind), true)
	}
	if !old.Unknown.Default && !now.Unknown.Default {
		// A default outside the range is accepted only while it is the default.
		lost := old.Kind == Int && now.Kind == Int && !now.Unknown.Range && !old.Range.Contains(old.Default) && !now.Range.Contains(old.Default)
		note(DefaultField, old.DefaultText(), now.DefaultText(), lost)
	}
	switch {
	case old.Kind != now.Kind:
	case old.Kind == Int && !old.Unknown.Range && !now.Unknown.Range:
		note(RangeField, old.Range.String(), now.Range.String(), refusesSome(now, old.Range))
	case old.Kind == Enum && !old.Unknown.Values && !now.Unknown.Values:
		if lost := !includes(now.Values, old.Values); lost || !includes(old.Values, now.Values) {
			note(ChoicesField, strings.Join(old.Values, ", "), strings.Join(now.Values, ", "), lost)
		}
	}
	if old.Help != "" && now.Help != "" {
		note(HelpField, prose.Reflow(old.Help), prose.Reflow(now.Help), false)
	}
	return fields
}

// refusesSome reports whether p refuses an integer of r.
func refusesSome(p *Param, r Range) bool {
	size := int64(r.Top()) - int64(r.Min) + 1
	accepted := max(0, int64(min(r.Top(), p.Range.Top()))-int64(max(r.Min, p.Range.Min))+1)
	if !p.Unknown.Default && r.Contains(p.Default) && !p.Range.Contains(p.Default) {
		accepted++
	}
	return accepted < size
}

func includes(all, some []string) bool {
	return !slices.ContainsFunc(some, func(s string) bool { return !slices.Contains(all, s) })
}
