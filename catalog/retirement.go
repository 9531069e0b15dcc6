package catalog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/lists"
)

// A Retirement is a name on its way out. Its use is an error that says what became of it.
type Retirement struct {
	Name      string `json:"name"`
	Successor string `json:"successor,omitempty"` // the option's new name, or ""
	// Deprecated makes that a warning. The name then sets its successor, or else is still an option's.
	Deprecated bool          `json:"deprecated,omitempty"`
	Pos        diag.Position `json:"-"`
}

// IsOption reports whether an option still has the name.
func (r *Retirement) IsOption() bool { return r.Deprecated && r.Successor == "" }

// Successors returns the new name, or "", for each name that an option once had.
func (c *Catalog) Successors() map[string]string {
	successors := make(map[string]string, len(c.Retirements))
	for _, r := range c.Retirements {
		if !r.IsOption() {
			successors[r.Name] = r.Successor
		}
	}
	return successors
}

// Owners returns, for each of the Retirements in turn, the deepest command that its name starts with.
func (c *Catalog) Owners() []Path {
	byPrefix := make(map[string]Path)
	for _, command := range slices.Backward(c.Commands) {
		byPrefix[command.Command.Qualify("")] = command.Command
	}
	return lists.Map(c.Retirements, func(r Retirement) (owner Path) {
		for last := range len(r.Name) {
			owner = cmp.Or(byPrefix[r.Name[:last+1]], owner)
		}
		return owner
	})
}

// predecessors returns each option as it is spelt under its deprecated names, by its new name.
func (c *Catalog) predecessors() map[string][]*Param {
	options := c.ByName()
	all := make(map[string][]*Param)
	for i, owner := range c.Owners() {
		r := c.Retirements[i]
		if p := options[r.Successor]; p != nil && r.Deprecated {
			word := strings.TrimPrefix(r.Name, owner.Qualify(""))
			all[p.Name] = append(all[p.Name], &Param{Name: r.Name, Kind: p.Kind, Command: owner, Spellings: []Spelling{p.respelt(word)}, Pos: r.Pos})
		}
	}
	return all
}

// respelt returns the spelling that the option's name comes from, with another word in it.
func (p *Param) respelt(word string) Spelling {
	i := slices.IndexFunc(p.Shown(), func(s Spelling) bool { return s.isWord() && s.plainWord() == p.ShortName() })
	switch {
	case len(word) == 1 && !p.IsParameter():
		return Spelling{Form: ShortForm, Word: word}
	case i < 0:
		return Spelling{Form: LongForm, Word: word}
	}
	s := p.Shown()[i]
	family, _, isNegatable := strings.Cut(s.Word, negation)
	s.Word = strings.Replace(s.Positive(), p.ShortName(), word, 1)
	if rest, found := strings.CutPrefix(s.Word, family); found && isNegatable {
		s.Word = family + negation + rest
	}
	return s
}

func (v *validator) checkRetirement(r *Retirement) {
	switch first, current := v.retirements[r.Name], v.params[r.Name]; {
	case !ValidName(r.Name):
		v.problems.Add(badName(r.Pos, "%.140q is not a valid parameter name", r.Name))
	case first != nil:
		v.problems.Add(diag.Errorf(r.Pos, "%q is on its way out already, at %s", r.Name, first.Pos).WithHint("remove one or the other"))
	case current != nil && !r.IsOption():
		v.problems.Add(diag.Errorf(r.Pos, "%q is an old name, but is still defined at %s", r.Name, current.Pos).WithHint("remove one or the other"))
	case r.Deprecated:
		v.option(r.Pos, cmp.Or(r.Successor, r.Name))
		v.refuseOperand(r.Pos, cmp.Or(r.Successor, r.Name))
	case r.Successor != "":
		v.option(r.Pos, r.Successor)
	}
	v.retirements[r.Name] = r
}
