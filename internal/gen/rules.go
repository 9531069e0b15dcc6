package gen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// addPresets makes a rule of each setting. The rules for one option stand
// together, after those that set their conditions.
func (m *Model) addPresets() {
	for _, preset := range m.Catalog.Presets {
		conditions := lists.Map(preset.When, m.assignment)
		for _, s := range preset.Sets {
			m.Table.Presets = append(m.Table.Presets, parser.Rule{When: conditions, Then: m.assignment(s), Node: m.byPath[preset.Command].ID})
		}
	}
	order, _ := m.Catalog.PresetOrder() // it has been validated
	rank := make(map[parser.Option]int, len(order))
	for i, name := range order {
		rank[m.byName[name].ID] = i
	}
	slices.SortStableFunc(m.Table.Presets, func(a, b parser.Rule) int { return cmp.Compare(rank[a.Then.Option], rank[b.Then.Option]) })
}

func (m *Model) addLinks() {
	for _, o := range m.Options {
		for _, link := range o.Links {
			rule := parser.Rule{Then: m.assignment(link.Sets)}
			if link.When != catalog.Unset {
				rule.When = []parser.Assignment{m.assignment(catalog.Setting{Name: o.Name, Text: string(link.When)})}
			}
			m.Table.Links = append(m.Table.Links, parser.Link{Trigger: o.ID, Rule: rule})
		}
	}
}

func (m *Model) assignment(s catalog.Setting) parser.Assignment {
	o := m.byName[s.Name]
	value, _ := o.Accept(s.Text) // it has been validated
	return parser.Assignment{Option: o.ID, Value: o.Row.Read(string(value))}
}

func (m *Model) addConstraints() {
	for _, c := range m.Catalog.Constraints {
		if c.Rule == catalog.Exclusive {
			m.addRivals(m.byPath[c.Command], c.Options)
			continue
		}
		for _, item := range c.Options {
			m.addRequirement(m.byPath[c.Command], catalog.Alternatives(item))
		}
	}
}

// addRequirement gives it to the command that has all of its options, if that is under its own.
func (m *Model) addRequirement(n *Node, names []string) {
	r := parser.Constraint{Flags: m.bestFlags(names)}
	for _, name := range names {
		o := m.byName[name]
		n = deeper(n, o.Node)
		r.Options = append(r.Options, o.ID)
		o.Row.OnlyIfGiven = true
	}
	r.Local = !slices.ContainsFunc(r.Options, func(id parser.Option) bool { return !m.Options[id].Local })
	n.Row.Required = append(n.Row.Required, r)
	if o := m.byName[names[0]]; len(names) == 1 && o.Node == n {
		o.IsRequired = true
	}
}

func deeper(a, b *Node) *Node {
	if b.Path.IsWithin(a.Path) {
		return b
	}
	return a
}

// addRivals gives each command that has one of some options all those that it sees.
func (m *Model) addRivals(place *Node, names []string) {
	isDone := make(map[*Node]bool)
	for _, name := range names {
		if o := m.byName[name]; !m.isOffUnlessGiven(o) {
			o.Row.OnlyIfGiven = true
		}
		n := deeper(place, m.byName[name].Node)
		var seen []parser.Option
		for _, rival := range names {
			if o := m.byName[rival]; n.Path.IsWithin(o.Command) {
				seen = append(seen, o.ID)
			}
		}
		if len(seen) > 1 && !isDone[n] {
			n.Row.Exclusive = append(n.Row.Exclusive, parser.Constraint{Options: seen})
		}
		isDone[n] = true
	}
}

// isOffUnlessGiven reports whether an option excludes nothing even when its value is pinned.
func (m *Model) isOffUnlessGiven(o *Option) bool {
	isPreset := slices.ContainsFunc(m.Table.Presets, func(r parser.Rule) bool { return r.Then.Option == o.ID })
	return o.Kind.Domain().Switch && o.Row.Default.Int == 0 && !isPreset
}

func (m *Model) bestFlags(names []string) string {
	return strings.Join(lists.Map(names, func(name string) string { return m.byName[name].Row.Flag }), ", ")
}

// bestFlag returns the first way to type an option that is more than a letter, if it has one.
func (o *Option) bestFlag() string {
	if o.IsOperand() {
		return o.Usage()
	}
	isWord := func(f catalog.Flag) bool { return len(f.Text) > len("-o") && !f.Alias && f.Shortcut == nil }
	return typed(o.Flags[max(slices.IndexFunc(o.Flags, isWord), 0)])
}

func typed(f catalog.Flag) string {
	if f.Form == catalog.ParamForm {
		return "--param " + f.Text
	}
	return strings.TrimSuffix(f.Text, "=")
}
