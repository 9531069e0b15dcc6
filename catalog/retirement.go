package catalog

import (
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A Retirement is a name on its way out. Its use is an error that says what became of it.
type Retirement struct {
	Name      string        `json:"name"`
	Successor string        `json:"successor,omitempty"` // the option's new name, or ""
	Pos       diag.Position `json:"-"`
}

// Successors returns the new name, or "", for each name that an option once had.
func (c *Catalog) Successors() map[string]string {
	successors := make(map[string]string, len(c.Retirements))
	for _, r := range c.Retirements {
		successors[r.Name] = r.Successor
	}
	return successors
}

// OwnerOf returns the command that a full name starts with, and the rest of the name.
func (c *Catalog) OwnerOf(name string) (owner Path, rest string) {
	for _, command := range c.Commands {
		if len(command.Command) > len(owner) && strings.HasPrefix(name, command.Command.Qualify("")) {
			owner = command.Command
		}
	}
	return owner, strings.TrimPrefix(name, owner.Qualify(""))
}

func (v *validator) checkRetirement(r *Retirement) {
	switch first, current := v.retirements[r.Name], v.params[r.Name]; {
	case !ValidName(r.Name):
		v.problems.Add(badName(r.Pos, "%.140q is not a valid parameter name", r.Name))
	case first != nil:
		v.problems.Add(diag.Errorf(r.Pos, "%q is on its way out already, at %s", r.Name, first.Pos).WithHint("remove one or the other"))
	case current != nil:
		v.problems.Add(diag.Errorf(r.Pos, "%q is an old name, but is still defined at %s", r.Name, current.Pos).WithHint("remove one or the other"))
	case r.Successor != "":
		v.option(r.Pos, r.Successor)
	}
	v.retirements[r.Name] = r
}
