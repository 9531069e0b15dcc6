package gen

import (
	"cmp"
	"slices"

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
