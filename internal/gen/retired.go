package gen

import (
	"cmp"
	"slices"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

func (m *Model) addRetirements() {
	isInUse := make(map[string]bool)
	for _, o := range m.Options {
		isInUse[o.Row.Variable] = true
	}
	for _, from := range m.Catalog.Retirements {
		owner, word := m.Catalog.OwnerOf(from.Name)
		r := parser.Retired{Name: from.Name, Word: word, Node: m.byPath[owner].ID, Successor: from.Successor}
		hasVariable := m.Catalog.Environment == nil || m.Catalog.Environment.Options == nil
		if successor := m.byName[r.Successor]; successor != nil {
			r.Flag = successor.BestFlag()
			r.NewVariable = successor.Row.Variable
			hasVariable = r.NewVariable != ""
		}
		if hasVariable && !isInUse[catalog.VariableName(r.Name)] {
			r.Variable = catalog.VariableName(r.Name)
		}
		if from.Deprecated {
			m.addDeprecation(r)
		} else {
			m.Table.Retired = append(m.Table.Retired, r)
		}
	}
}

// deprecatedNames has each as its own value, so that any other name gives "".
func deprecatedNames(c *catalog.Catalog) map[string]string {
	names := make(map[string]string)
	for _, r := range c.Retirements {
		if r.Deprecated {
			names[r.Name] = r.Name
		}
	}
	return names
}

func (m *Model) addDeprecation(r parser.Retired) {
	o := m.byName[cmp.Or(r.Successor, r.Name)]
	d := parser.Deprecation{Option: o.ID, Old: [...]string{o.Name, o.Row.Variable, o.BestFlag()}}
	if r.Successor != "" {
		oldFlag := o.Flags[slices.IndexFunc(o.Flags, func(f catalog.Flag) bool { return f.Name == r.Name })]
		d.New = d.Old
		d.Old = [...]string{r.Name, r.Variable, typed(oldFlag)}
		m.addName(o, r.Name)
	} else {
		o.Row.OnlyIfGiven = true
	}
	m.Table.Deprecations = append(m.Table.Deprecations, d)
}
