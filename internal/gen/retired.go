package gen

import (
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
		m.Table.Retired = append(m.Table.Retired, r)
	}
}
