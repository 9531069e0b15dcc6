package catalog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/prose"
)

// ChangeKind says what happened to a parameter between two catalogs.
type ChangeKind string

// The kinds of change.
const (
	Removed ChangeKind = "removed"
	Renamed ChangeKind = "renamed"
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

	SpellingsField Field = "spellings"
	ScopeField     Field = "scope" // whether the commands below inherit it
	GroupField     Field = "group"
	SettingsField  Field = "settings" // of a preset, a shortcut or another statement
)

// A Change is the difference between two catalogs in one option or other statement.
type Change struct {
	Kind     ChangeKind    `json:"change"`
	Name     string        `json:"name"`
	NewName  string        `json:"new_name,omitempty"`
	Declared bool          `json:"declared,omitempty"` // the rename is no guess, since a [Retirement] gives it
	Breaking bool          `json:"breaking"`           // a command line that was accepted is now refused
	Fields   []FieldChange `json:"fields,omitempty"`
}

// OnlyReworded reports whether nothing changed but the help.
func (c Change) OnlyReworded() bool {
	return c.Kind == Changed && len(c.Fields) == 1 && c.Fields[0].Field == HelpField
}

// A FieldChange is the old and the new value of one field.
type FieldChange struct {
	Field    Field  `json:"field"`
	Option   string `json:"option,omitempty"` // the one among a preset's settings
	Old      string `json:"old"`
	New      string `json:"new"`
	Breaking bool   `json:"breaking"`
}

// Diff returns what changed from one catalog to another: first in the order
// of the old one, then the additions. It does not compare facts that either
// catalog marks unknown, nor white space in help.
func Diff(before, after *Catalog) []Change {
	current := after.ByName()
	come := missingFrom(before.ByName(), after)
	declared := after.Successors()
	renames := matchRenames(missingFrom(current, before), come)

	accepted := acceptedBy(after)

	var changes []Change
	successors := make(map[*Param]bool)
	for i := range before.Params {
		old := &before.Params[i]
		now := cmp.Or(current[old.Name], current[declared[old.Name]], renames[old])
		if now == nil {
			changes = append(changes, Change{Kind: Removed, Name: old.Name, Breaking: accepted.lacksFlagOf(old)})
			continue
		}
		successors[now] = true
		current[old.Name] = now
		change := changeOf(old, now, accepted)
		change.Declared = declared[old.Name] == now.Name
		if change.Kind == Renamed || len(change.Fields) > 0 {
			changes = append(changes, change)
		}
	}
	for _, p := range come {
		if !successors[p] {
			changes = append(changes, Change{Kind: Added, Name: p.Name})
		}
	}
	return slices.Concat(changes, diffProgram(before.Program, after.Program), diffStatements(before, after, current))
}

func changeOf(old, now *Param, accepted flagSet) Change {
	c := Change{Kind: Changed, Name: old.Name, Fields: compare(old, now, accepted)}
	c.Breaking = accepted.lacksFlagOf(old) || slices.ContainsFunc(c.Fields, func(f FieldChange) bool { return f.Breaking })
	if old.Name != now.Name {
		c.Kind = Renamed
		c.NewName = now.Name
	}
	return c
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
				renames[olds[0]] = news[0]
				taken[news[0]] = true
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
