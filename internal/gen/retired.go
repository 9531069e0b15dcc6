package gen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

func (m *Model) addRetirements() {
	isInUse := make(map[string]bool)
	for _, o := range m.Options {
		isInUse[o.Row.Variable] = true
	}
	for i, owner := range m.Catalog.Owners() {
		from := m.Catalog.Retirements[i]
		r := parser.Retired{Name: from.Name, Flag: strings.TrimPrefix(from.Name, owner.Qualify("")), Node: m.byPath[owner].ID, Option: parser.NoOption, Deprecated: from.Deprecated}
		hasVariable := m.Catalog.Environment == nil || m.Catalog.Environment.Options == nil
		o := m.byName[cmp.Or(from.Successor, from.Name)]
		if o != nil {
			r.Option = o.ID
			r.NewFlag = strings.TrimSpace(strings.TrimPrefix(string(o.Command), string(owner)) + " " + o.Row.Flag)
			hasVariable = o.Row.Variable != ""
		}
		if hasVariable && !isInUse[catalog.VariableName(r.Name)] {
			r.Variable = catalog.VariableName(r.Name)
		}
		if from.IsOption() {
			r.Variable, r.Flag = o.Row.Variable, o.Row.Flag
			o.Row.OnlyIfGiven = true
		} else if from.Deprecated {
			r.Flag = typed(o.Flags[slices.IndexFunc(o.Flags, func(f catalog.Flag) bool { return f.Name == r.Name })])
			m.addName(o, r.Name)
		}
		m.Table.Retired = append(m.Table.Retired, r)
	}
}

// IsDeprecated reports whether an option is on its way out.
func (m *Model) IsDeprecated(o *Option) bool { return m.deprecated[o.Name] != "" }
