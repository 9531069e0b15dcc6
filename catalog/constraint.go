package catalog

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A ConstraintRule says what a [Constraint] asks of its options.
type ConstraintRule string

// The rules.
const (
	Required  ConstraintRule = "required"  // each must be given
	Exclusive ConstraintRule = "exclusive" // at most one may be given
)

// A Constraint is checked after every source has been applied. It holds only if its
// command was chosen, or one under it, and so it is for each option of a command.
type Constraint struct {
	Rule ConstraintRule `json:"rule"`
	// Options has names. Among those that are required, "a|b" stands for at least one of two.
	Options []string `json:"options"`
	Place
}

// Alternatives returns the names in one of a constraint's Options.
func Alternatives(item string) []string { return strings.Split(item, "|") }

// Names returns all the options that a constraint names.
func (c *Constraint) Names() []string { return Alternatives(strings.Join(c.Options, "|")) }

// HasAlternatives reports whether any of its Options is such as "a|b".
func (c *Constraint) HasAlternatives() bool { return len(c.Names()) > len(c.Options) }

func (v *validator) checkConstraint(c *Constraint) {
	switch distinct := slices.Compact(slices.Sorted(slices.Values(c.Options))); {
	case c.Rule != Required && c.Rule != Exclusive:
		v.problems.Add(diag.Errorf(c.Pos, "unknown rule %.60q; the rules are %s and %s", c.Rule, Required, Exclusive))
	case len(distinct) < len(c.Options):
		v.problems.Add(diag.Errorf(c.Pos, "an option is named twice"))
	case len(distinct) == 0 || len(distinct) == 1 && c.Rule == Exclusive:
		v.problems.Add(diag.Errorf(c.Pos, "too few options are named to be %s", c.Rule))
	case c.Rule == Exclusive && c.HasAlternatives():
		v.problems.Add(diag.Errorf(c.Pos, "only required options have alternatives").WithHint("put spaces between the names"))
	}
	for _, item := range c.Options {
		v.checkAlternatives(c.Place, Alternatives(item))
	}
}

// checkAlternatives requires that some command has all of them, and that the statement holds there.
func (v *validator) checkAlternatives(place Place, names []string) {
	deepest := place.Command
	for _, name := range names {
		p := v.option(place.Pos, name)
		switch {
		case p == nil || deepest.IsWithin(p.Command):
		case p.Command.IsWithin(deepest):
			deepest = p.Command
		case len(names) > 1:
			v.problems.Add(diag.Errorf(place.Pos, "the command %q does not have %q", deepest, name))
		}
	}
}
