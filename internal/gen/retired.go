package gen

import (
	"maps"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

func (m *Model) addRetired(retired map[string]string) {
	for _, name := range slices.Sorted(maps.Keys(retired)) {
		owner, word := m.Root().ownerOf(name)
		r := parser.Retired{Name: name, Word: word, Node: owner.ID, Successor: retired[name]}
		hasVariable := m.Catalog.Environment == nil || m.Catalog.Environment.Options == nil
		if successor := m.byName[r.Successor]; successor != nil {
			r.Flag = successor.BestFlag()
			r.NewVariable = successor.Row.Variable
			hasVariable = r.NewVariable != ""
		}
		isInUse := func(o *Option) bool { return o.Row.Variable == catalog.VariableName(name) }
		if hasVariable && !slices.ContainsFunc(m.Options, isInUse) {
			r.Variable = catalog.VariableName(name)
		}
		m.Table.Retired = append(m.Table.Retired, r)
	}
	m.Features.AddIf(len(retired) > 0, feature.Retired)
}

// ownerOf returns the command that a full name starts with, and the rest of the name.
func (n *Node) ownerOf(name string) (owner *Node, rest string) {
	for _, child := range n.Children {
		if rest, found := strings.CutPrefix(name, child.Path.Word()+"."); found {
			return child.ownerOf(rest)
		}
	}
	return n, name
}
