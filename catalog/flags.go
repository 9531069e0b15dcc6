package catalog

import (
	"slices"
	"strings"
)

// Takes says whether a value is written after a flag.
type Takes int

// The ways to take a value.
const (
	NeededValue   Takes = iota
	OptionalValue       // only in the same argument
	NoValue
)

// A Flag is a spelling with nothing left to work out: exactly what a user types.
type Flag struct {
	// Text is such as "-o", "--no-elim" or "-ffp-contract=". It is the bare
	// word for --param.
	Text  string
	Name  string // that it spells: its option's, or a deprecated one. A shortcut has none
	Form  Form
	Takes Takes
	// Implies is what the flag stands for if no value follows.
	Implies Value
	// Shortcut is nil for the option's own flags. Implies is its first setting.
	Shortcut *Shortcut
	// LeavesOut says that the flag may go without a value, though its option is no switch.
	LeavesOut  bool
	Counts     bool // with no value, it adds one to a [Count]
	IsNegation bool // it is the [no-] form
	Removes    bool // see [Alias]
	Alias      bool
	Place

	hasShortcut bool // one that is spelt just so has given it its Implies
}

// Flags returns everything that a user can type, for each of a valid catalog's
// Params in turn. A shortcut goes with the first option that it sets.
func (c *Catalog) Flags() [][]Flag {
	flags := make([][]Flag, len(c.Params))
	isGo := c.Follows(GoFlag, "")
	hasBareSwitches := c.Follows(BareSwitches, "")
	shortcuts := make(map[string][]*Shortcut)
	for i := range c.Shortcuts {
		if s := &c.Shortcuts[i]; s.BuiltIn == "" {
			shortcuts[s.Sets[0].Name] = append(shortcuts[s.Sets[0].Name], s)
		}
	}
	predecessors := c.predecessors()
	for i := range c.Params {
		p := &c.Params[i]
		flags[i] = p.Flags()
		for _, old := range predecessors[p.Name] {
			flags[i] = append(flags[i], old.flagsOf(Alias{Spelling: old.Spellings[0]}, true)...)
		}
		for _, s := range shortcuts[p.Name] {
			flags[i] = s.addTo(flags[i], p)
		}
		for j, f := range flags[i] {
			switch {
			case isGo:
				flags[i][j] = f.inGoSyntax(p)
			case hasBareSwitches && f.Takes == OptionalValue && p.Kind.Domain().Switch:
				flags[i][j].Takes = NoValue
			}
		}
	}
	return flags
}

// Flags returns what a user can type to set the option, but for a catalog's shortcuts.
func (p *Param) Flags() []Flag {
	if p.IsOperand() {
		return nil
	}
	var flags []Flag
	for _, s := range p.Shown() {
		flags = append(flags, p.flagsOf(Alias{Spelling: s}, false)...)
	}
	for _, a := range p.Aliases {
		flags = append(flags, p.flagsOf(a, true)...)
	}
	return flags
}

func (p *Param) flagsOf(a Alias, isAlias bool) []Flag {
	on := Flag{Name: p.Name, Form: a.Form, Takes: p.takes(a), Implies: a.Implies, Removes: a.Removes, Alias: isAlias, Place: Place{p.Command, p.Pos}}
	on.Text = flagText(a.Form, a.Positive(), on.Takes)
	if d := p.Kind.Domain(); a.Implies == Unset && on.Takes != NeededValue {
		on.Counts = d.Switch && d.IsNumber()
		on.LeavesOut = !d.Switch
		if d.Switch || d.IsNumber() {
			on.Implies, _ = p.Accept("1") // validation finds an option that refuses it
		}
	}
	if a.Negative() == "" {
		return []Flag{on}
	}
	off := Flag{Text: flagText(a.Form, a.Negative(), NoValue), Name: p.Name, Form: a.Form, Takes: NoValue, IsNegation: true, Alias: isAlias, Place: on.Place}
	off.Implies, _ = p.Accept("0")
	return []Flag{on, off}
}

func (p *Param) takes(a Alias) Takes {
	isSwitch := p.Kind.Domain().Switch
	switch {
	case a.Form == ParamForm:
		return NeededValue
	case a.IsOptional(), a.Form == LongForm && (a.Implies == True || a.Implies == Unset && isSwitch):
		return OptionalValue
	case a.Implies != Unset || isSwitch:
		return NoValue
	case a.Form == ShortForm && a.Placeholder == "" && slices.ContainsFunc(p.Spellings, Spelling.IsOptional):
		return NoValue // as GNU programs have it in "-c, --color[=WHEN]"
	default:
		return NeededValue
	}
}

func flagText(form Form, word string, takes Takes) string {
	switch {
	case form == ParamForm:
		return word
	case form == OperandForm:
		return strings.ToUpper(word)
	case form == LongForm:
		return "--" + word
	case form == WordForm && takes == NeededValue:
		return "-" + word + "="
	default:
		return "-" + word
	}
}
