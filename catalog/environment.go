package catalog

import "github.com/paramcat/paramcat/catalog/diag"

// An Environment says which variables set a program's options.
type Environment struct {
	Prefix  string
	Options []string // those that have a variable; nil for all
	Pos     diag.Position
}

func (v *validator) checkEnvironment() {
	e := v.Environment
	if e == nil {
		return
	}
	if !ValidSymbol(e.Prefix) || !ValidName(e.Prefix) {
		v.problems.Add(diag.Errorf(e.Pos, "%.140q cannot start the name of a variable", e.Prefix).WithHint("use letters, digits and '_', as in PICK"))
	}
	for _, name := range e.Options {
		v.option(e.Pos, name)
	}
}
