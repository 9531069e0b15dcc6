package catalog

import (
	"slices"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A ConstraintRule says what a [Constraint] asks of its options.
type ConstraintRule string

// The rules.
const (
	Required  ConstraintRule = "required"  // each must be given
	Exclusive ConstraintRule = "exclusive" // at most one may be given
)

// A Constraint is checked after every source has been applied. An option of a
// command counts only if that command was chosen.
type Constraint struct {
	Rule    ConstraintRule
	Options []string
	Pos     diag.Position
}

func (v *validator) checkConstraint(c *Constraint) {
	switch distinct := slices.Compact(slices.Sorted(slices.Values(c.Options))); {
	case c.Rule != Required && c.Rule != Exclusive:
		v.problems.Add(diag.Errorf(c.Pos, "unknown rule %.60q; the rules are %s and %s", c.Rule, Required, Exclusive))
	case len(distinct) < len(c.Options):
		v.problems.Add(diag.Errorf(c.Pos, "an option is named twice"))
	case len(distinct) == 0 || len(distinct) == 1 && c.Rule == Exclusive:
		v.problems.Add(diag.Errorf(c.Pos, "too few options are named to be %s", c.Rule))
	}
	for _, name := range c.Options {
		v.option(c.Pos, name)
	}
}
