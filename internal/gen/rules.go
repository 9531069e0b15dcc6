package gen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// addPresets makes a rule of each setting. The rules for one option stand
// together, after those that set their conditions.
func (m *Model) addPresets() {
	for _, preset := range m.Catalog.Presets {
		var conditions []parser.Assignment
		for _, s := range preset.When {
			conditions = append(conditions, m.assignment(s))
		}
		for _, s := range preset.Sets {
			m.Table.Presets = append(m.Table.Presets, parser.Rule{When: conditions, Then: m.assignment(s)})
		}
	}
	order, _ := m.Catalog.PresetOrder() // it has been validated
	rank := make(map[parser.OptionID]int, len(order))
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
		var mentions []parser.Mention
		for _, name := range c.Options {
			o := m.byName[name]
			mentions = append(mentions, parser.Mention{Option: o.ID, Flag: o.BestFlag(), Command: m.byPath[o.Command].Row.Command})
		}
		if c.Rule == catalog.Required {
			m.Table.Required = append(m.Table.Required, mentions...)
		} else {
			m.Table.Exclusive = append(m.Table.Exclusive, mentions)
		}
	}
}

// BestFlag returns the first way to type an option that is more than a letter, if it has one.
func (o *Option) BestFlag() string {
	isWord := func(f catalog.Flag) bool { return len(f.Text) > len("-o") && !f.Alias && f.Shortcut == nil }
	f := o.Flags[max(slices.IndexFunc(o.Flags, isWord), 0)]
	if f.Form == catalog.ParamForm {
		return "--param " + f.Text
	}
	return strings.TrimSuffix(f.Text, "=")
}
