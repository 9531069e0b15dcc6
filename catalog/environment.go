package catalog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// An Environment says which variables set a program's options.
type Environment struct {
	Prefix  string        `json:"prefix"`
	Options []string      `json:"options,omitempty"` // those that have a variable; nil for all
	Pos     diag.Position `json:"-"`
}

var inVariable = strings.NewReplacer("-", "_", ".", "_")

// VariableName returns the variable for an option's name, without a prefix.
func VariableName(name string) string { return strings.ToUpper(inVariable.Replace(name)) }

// Variables returns the variable of each of the Params in turn, without a prefix, or "" for none.
// Options such as -r and -R, which would share one, are named after their symbols.
func (c *Catalog) Variables() []string {
	users := make(map[string]int, len(c.Params))
	variables := make([]string, len(c.Params))
	for i := range c.Params {
		variables[i] = VariableName(c.Params[i].Name)
		users[variables[i]]++
	}
	named := slices.Sorted(slices.Values(cmp.Or(c.Environment, new(Environment)).Options))
	for i := range c.Params {
		p := &c.Params[i]
		switch _, isNamed := slices.BinarySearch(named, p.Name); {
		case p.IsOperand() || named != nil && !isNamed:
			variables[i] = ""
		case users[variables[i]] > 1:
			variables[i] = VariableName(p.Identifier())
		}
	}
	return variables
}

// checkVariables refuses a variable that would set both a command's option and an ancestor's.
func (v *validator) checkVariables() {
	owners := make(map[claim]*Param)
	variables := v.Variables()
	for i, variable := range variables {
		owners[claim{v.Params[i].Command, variable}] = &v.Params[i]
	}
	for i, variable := range variables {
		p := &v.Params[i]
		for _, ancestor := range p.Command.Lineage()[1:] {
			if other := owners[claim{ancestor, variable}]; other != nil && variable != "" && !v.problems.Full() {
				v.problems.Add(diag.Errorf(p.Pos, "%q and %q would share the variable %s", other.Name, p.Name, variable).
					WithHint("%q is defined at %s; rename one, or leave it out of DEFENVIRONMENT's names", other.Name, other.Pos))
			}
		}
	}
}

func (v *validator) checkEnvironment(e *Environment) {
	if !ValidSymbol(e.Prefix) || !ValidName(e.Prefix) {
		v.problems.Add(diag.Errorf(e.Pos, "%.140q cannot start the name of a variable", e.Prefix).WithHint("use letters, digits and '_', as in PICK"))
	}
	for _, name := range e.Options {
		v.option(e.Pos, name)
		v.refuseOperand(e.Pos, name)
	}
}
