package catalog

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A claim is a flag's text or some other name, in the command that has it.
type claim struct {
	command Path
	text    string
}

type claimant struct {
	Flag
	option *Param
}

// checkFlags finds two things that a user would type alike.
func (v *validator) checkFlags() {
	var own, shortcuts []claimant
	first := make(map[claim]claimant, len(v.Params))
	for i, flags := range v.Flags() {
		p := &v.Params[i]
		first[claim{"", p.Name}] = claimant{Flag{Place: Place{Pos: p.Pos}}, p}
		for _, f := range flags {
			if f.Shortcut == nil {
				own = append(own, claimant{f, p})
			} else {
				shortcuts = append(shortcuts, claimant{f, p})
			}
		}
	}
	all := slices.Concat(own, shortcuts)
	checkEach(v, all, func(c *claimant) { v.checkImplied(c.option, c.Flag) })
	for i := range v.Shortcuts {
		if s := &v.Shortcuts[i]; s.BuiltIn != "" {
			for _, f := range v.FlagsOf(s) {
				all = append(all, claimant{f, &Param{Name: string(s.BuiltIn)}})
			}
		}
	}
	checkEach(v, all, func(c *claimant) { v.claim(first, *c) })
	v.checkVariables()
}

func (v *validator) claim(first map[claim]claimant, c claimant) {
	key := claim{c.Command, c.Text}
	switch other, isTaken := first[key]; {
	case v.isBuiltIn(key):
		v.problems.Add(diag.Errorf(c.Pos, "the generated parser has its own %s", c.Text).WithHint("remove this definition, or spell it otherwise"))
	case !isTaken || other.option == c.option && other.Text == "": // a parameter is spelt as its name
		first[key] = c
	case other.option == c.option:
		v.problems.Add(diag.Errorf(c.Pos, "%q has the spelling %s twice", c.option.Name, c.Text))
	default:
		v.problems.Add(spelledAlike(other, c))
	}
}

// isBuiltIn lets a command give --help and --version a meaning of its own, as with any spelling of an ancestor's.
func (v *validator) isBuiltIn(c claim) bool {
	isRoots := c.text == v.BuiltInFlag(HelpOption) && v.Program != nil || c.text == v.BuiltInFlag(VersionOption) && v.Version != nil
	return c.text == "--param" || isRoots && c.command == ""
}

func spelledAlike(first, second claimant) error {
	return diag.Errorf(second.Pos, "%q and %q are both spelt %s", first.option.Name, second.option.Name, strings.TrimSuffix(second.Text, "=")).
		WithHint("%q is defined at %s; change one", first.option.Name, first.Pos)
}

// checkImplied requires that a flag with no value stands for one that its option takes.
func (v *validator) checkImplied(p *Param, f Flag) {
	if f.Takes == NeededValue || f.Implies != Unset {
		return
	}
	if _, err := p.Accept(""); err == nil {
		return
	}
	if !f.LeavesOut {
		v.problems.Add(diag.Errorf(f.Pos, "%s stands for 0, which is not a value of %q", f.Text, p.Name).WithHint("remove the [no-], or let the range start at 0"))
		return
	}
	v.problems.Add(diag.Errorf(f.Pos, "the value of %s may be left out, but nothing says what it is then", f.Text).
		WithHint(`add DEFSHORTCUT ("%s", "", "%s=VALUE")`, f.Text, p.Name))
}
