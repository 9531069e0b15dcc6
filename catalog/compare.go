package catalog

import (
	"maps"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/prose"
)

func compare(old, now *Param, accepted flagSet) []FieldChange {
	var fields []FieldChange
	note := func(field Field, before, after string, breaking bool) {
		if before != after {
			fields = append(fields, FieldChange{Field: field, Old: before, New: after, Breaking: breaking})
		}
	}
	known := !old.Unknown.Domain() && !now.Unknown.Domain()
	narrower := !now.Kind.covers(old.Kind, now.Default)
	// A compiler's help alone does not show whether a parameter is an enum.
	if !old.Unknown.Range && !now.Unknown.Range {
		note(KindField, string(old.Kind.Name()), string(now.Kind.Name()), narrower)
	}
	if !old.Unknown.Default && !now.Unknown.Default {
		note(DefaultField, old.DefaultText(), now.DefaultText(), known && losesDefault(old, now))
	}
	before := old.Kind.Domain()
	after := now.Kind.Domain()
	switch {
	case !known:
	case before.IsNumber() && after.IsNumber():
		note(RangeField, before.bounds(), after.bounds(), narrower)
	case before.Choices != nil && after.Choices != nil && (narrower || !old.Kind.covers(now.Kind, Unset)):
		note(ChoicesField, before.words(), after.words(), narrower)
	}
	oldFlags := flagsOf(old)
	newFlags := flagsOf(now)
	// A rename says by itself that the one spelling changed.
	if old.Name == now.Name || len(oldFlags)+len(newFlags) > 2 {
		note(SpellingsField, strings.Join(oldFlags, ", "), strings.Join(newFlags, ", "), accepted.lacksFlagOf(old))
	}
	note(ScopeField, old.scope(), now.scope(), now.Local)
	note(GroupField, old.Group, now.Group, false)
	if old.Help != "" && now.Help != "" {
		note(HelpField, prose.Reflow(old.Help), prose.Reflow(now.Help), false)
	}
	return fields
}

func (p *Param) scope() string {
	if p.Local {
		return "local"
	}
	return "inherited"
}

// losesDefault looks for a default outside the range, which is accepted only
// while it is the default.
func losesDefault(old, now *Param) bool {
	_, refusal := now.Accept(old.DefaultText())
	return old.Kind.Domain().IsNumber() && !old.Kind.Contains(old.Default) && refusal != nil
}

func (d Domain) bounds() string {
	if d.Infinite {
		return strings.TrimSpace(d.String() + " (with inf)")
	}
	return d.String()
}

func (d Domain) words() string {
	words := strings.Join(slices.Concat(d.Choices, slices.Sorted(maps.Keys(d.Synonyms))), ", ")
	if d.IgnoreCase {
		return words + " (in any case)"
	}
	return words
}

func flagsOf(p *Param) []string {
	var texts []string
	for _, f := range p.Flags() {
		if f.Form == ParamForm {
			f.Text = "--param " + f.Text
		}
		if f.LeavesOut && f.Form == LongForm {
			texts = append(texts, f.Command.typed(f.Text+"[=]"))
		}
		texts = append(texts, f.Command.typed(f.Text))
	}
	slices.Sort(texts)
	return texts
}

func (p Path) typed(flag string) string { return strings.TrimSpace(string(p) + " " + flag) }

// A flagSet is what users can type, as [flagsOf] writes it.
type flagSet map[string]bool

// acceptedBy has the whole catalog's flags, since an option that goes may live
// on as another's alias, or in another class.
func acceptedBy(c *Catalog) flagSet {
	accepted := flagSet{}
	predecessors := c.predecessors()
	for i := range c.Params {
		for _, p := range append(predecessors[c.Params[i].Name], &c.Params[i]) {
			for _, text := range flagsOf(p) {
				accepted[text] = true
			}
		}
	}
	for _, s := range c.Shortcuts {
		for _, spelling := range s.Spellings {
			accepted[s.Command.typed(spelling.Format(false))] = true
		}
	}
	for _, text := range c.Others {
		accepted[text] = true
		if name, found := strings.CutPrefix(text, "-f"); found {
			accepted["-fno-"+name] = true
		}
	}
	return accepted
}

func (s flagSet) lacksFlagOf(p *Param) bool {
	return slices.ContainsFunc(flagsOf(p), func(text string) bool {
		flag := strings.TrimPrefix(text, string(p.Command)+" ")
		return !slices.ContainsFunc(p.Command.Lineage(), func(owner Path) bool { return s[owner.typed(flag)] })
	})
}

// diffProgram reports a parser that comes to refuse unknown options, or stops.
func diffProgram(before, after *Program) []Change {
	switch {
	case before == nil && after != nil:
		return []Change{{Kind: Added, Name: "program " + after.Name, Breaking: true}}
	case before != nil && after == nil:
		return []Change{{Kind: Removed, Name: "program " + before.Name}}
	default:
		return nil
	}
}
