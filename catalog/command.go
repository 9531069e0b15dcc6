package catalog

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// MaxCommandDepth is the greatest number of words in a [Path].
const MaxCommandDepth = 8

// A Command is a subcommand. The Command of its [Place] is its own path.
type Command struct {
	Place
	Aliases []string `json:"aliases,omitempty"` // further names for its last word
	Group   string   `json:"group,omitempty"`   // of its parent's, which lists it
	Usage   string   `json:"usage"`
	Summary string   `json:"summary"`
	Advice  string   `json:"translators,omitempty"`
	Hidden  bool     `json:"hidden,omitempty"`
}

// In returns the command as if it were a program, with a name such as "git remote add".
func (c *Command) In(p *Program) *Program {
	return &Program{Name: p.Name + " " + string(c.Command), Usage: c.Usage, Summary: c.Summary, Advice: c.Advice, Pos: c.Pos}
}

// Words returns the command's last word, and then its aliases.
func (c *Command) Words() []string { return append([]string{c.Command.Word()}, c.Aliases...) }

func (v *validator) checkCommands() {
	claimed := make(map[claim]*Command)
	checkEach(v, v.Commands, func(c *Command) {
		for _, word := range c.Words() {
			key := claim{c.Command.Parent(), word}
			if first := claimed[key]; first != nil {
				v.problems.Add(diag.Errorf(c.Pos, "the command %.140q is defined already, at %s", key.command.typed(word), first.Pos))
			}
			claimed[key] = c
		}
		v.commands[c.Command] = c
	})
	checkEach(v, v.Commands, v.checkCommand)
}

func isBadWord(word string) bool { return !ValidName(strings.TrimLeft(word, "_")) }

func (v *validator) checkCommand(c *Command) {
	v.needProgram(c.Pos, "a command")
	v.checkTexts(c.Pos, "the command's text", c.Usage, c.Summary, c.Advice)
	switch words := strings.Split(string(c.Command), " "); {
	case slices.ContainsFunc(c.Aliases, func(alias string) bool { return !isToken(alias) || alias[0] == '-' }):
		v.problems.Add(diag.Errorf(c.Pos, "each further name of a command must be one word, with no dash before it"))
	case slices.ContainsFunc(words, isBadWord):
		v.problems.Add(badName(c.Pos, "%.140q is not a command's name, or several with one space between them", c.Command))
	case len(words) > MaxCommandDepth:
		v.problems.Add(diag.Errorf(c.Pos, "commands nest no deeper than the limit of %d", MaxCommandDepth))
	default:
		v.checkPlace(Place{c.Command.Parent(), c.Pos})
		v.checkInGroup(Place{c.Command.Parent(), c.Pos}, c.Group)
	}
}

func (v *validator) needProgram(pos diag.Position, what string) {
	if v.Program == nil {
		v.problems.Add(diag.Errorf(pos, "%s needs a DEFPROGRAM, since the parser must own the whole command line", what))
	}
}
