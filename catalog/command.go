package catalog

import (
	"math"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// MaxCommandDepth is the greatest number of words in a [Path].
const MaxCommandDepth = 8

// A Command is a subcommand. The Command of its [Place] is its own path.
type Command struct {
	Place
	Usage   string `json:"usage"`
	Summary string `json:"summary"`
	Advice  string `json:"translators,omitempty"`
	Hidden  bool   `json:"hidden,omitempty"`
}

// In returns the command as if it were a program, with a name such as "git remote add".
func (c *Command) In(p *Program) *Program {
	return &Program{Name: p.Name + " " + string(c.Command), Usage: c.Usage, Summary: c.Summary, Advice: c.Advice, Pos: c.Pos}
}

// Operands says how many arguments the program or a command takes, besides its options.
type Operands struct {
	Place
	Min int `json:"min"`
	Max int `json:"max"`
}

// AnyNumber is the Max of [Operands] that have no limit.
const AnyNumber = math.MaxInt32

func (v *validator) checkCommands() {
	checkEach(v, v.Commands, func(c *Command) {
		if first := v.commands[c.Command]; first != nil {
			v.problems.Add(diag.Errorf(c.Pos, "the command %.140q is defined already, at %s", c.Command, first.Pos))
		}
		v.commands[c.Command] = c
	})
	checkEach(v, v.Commands, v.checkCommand)
	limited := make(map[Path]*Operands)
	checkEach(v, v.Operands, func(o *Operands) {
		v.checkOperands(o, limited[o.Command])
		limited[o.Command] = o
	})
}

func (v *validator) checkCommand(c *Command) {
	v.needProgram(c.Pos, "a command")
	v.checkTexts(c.Pos, "the command's text", c.Usage, c.Summary, c.Advice)
	switch words := strings.Split(string(c.Command), " "); {
	case slices.ContainsFunc(words, func(word string) bool { return !ValidName(word) }):
		v.problems.Add(badName(c.Pos, "%.140q is not a command's name, or several with one space between them", c.Command))
	case len(words) > MaxCommandDepth:
		v.problems.Add(diag.Errorf(c.Pos, "commands nest no deeper than the limit of %d", MaxCommandDepth))
	default:
		v.checkPlace(Place{c.Command.Parent(), c.Pos})
	}
}

func (v *validator) checkOperands(o, first *Operands) {
	v.needProgram(o.Pos, "a limit on operands")
	v.checkPlace(o.Place)
	switch {
	case first != nil:
		v.problems.Add(diag.Errorf(o.Pos, "these operands are limited already, at %s", first.Pos))
	case o.Min < 0 || o.Max < o.Min || o.Max > AnyNumber:
		v.problems.Add(diag.Errorf(o.Pos, "there cannot be from %d to %d operands", o.Min, o.Max).WithHint("write INT_MAX for no limit"))
	}
}

func (v *validator) needProgram(pos diag.Position, what string) {
	if v.Program == nil {
		v.problems.Add(diag.Errorf(pos, "%s needs a DEFPROGRAM, since the parser must own the whole command line", what))
	}
}
