package catalog

import (
	"fmt"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/prose"
)

// A Param is one option.
type Param struct {
	Name   string
	Symbol string // the C identifier in the source, if it has one
	Kind   Kind
	// Default is accepted even if it is outside the range. It is [Unset] for a
	// list, and may be so for an enum or a bool.
	Default Value
	// Spellings are those that help shows. With none, it is --param NAME=VALUE.
	Spellings []Spelling
	Command   Path // that owns it; its Name then starts with the same words
	Group     string
	Help      string // English, and never a format string
	Advice    string // for translators

	Aliases      []Alias
	Links        []Link
	Warning      string // what a compiler says to those who use the option
	Undocumented bool   // accepted, but left out of help
	Local        bool   // the commands under its own do not inherit it
	Secret       bool   // its value is in no error, listing or written settings
	Unknown      Unknown
	Pos          diag.Position
}

// Unknown marks the facts that a source, such as a compiler, did not give.
type Unknown struct {
	Default, Range, Values bool
}

// Domain reports whether it is unknown which values are accepted.
func (u Unknown) Domain() bool { return u.Range || u.Values }

// An Alias is a further spelling, which help does not show.
type Alias struct {
	Spelling
	Implies Value // if it is set, the alias takes no value and stands for this one
	Removes bool  // its words are taken out of a [Set]
}

// A Link says that setting an option sets another too, as with two of GCC's
// that share a variable.
type Link struct {
	When Value // [Unset] stands for any value
	Sets Setting
}

// DefaultText returns the default as it is written on a command line, or ""
// if it is unknown or unset.
func (p *Param) DefaultText() string { return string(p.Default) }

// Shown returns the spellings that help shows.
func (p *Param) Shown() []Spelling {
	if len(p.Spellings) == 0 {
		return []Spelling{{Form: ParamForm, Word: p.ShortName()}}
	}
	return p.Spellings
}

// ShortName returns the name without its command's.
func (p *Param) ShortName() string { return strings.TrimPrefix(p.Name, p.Command.Qualify("")) }

// Identifier returns the words that the option's constants are named after. That is
// its name, unless it has only short spellings: then its symbol says more, and
// tells -r from -R.
func (p *Param) Identifier() string {
	if slices.ContainsFunc(p.Shown(), Spelling.isWord) || !ValidName(p.SymbolWords()) {
		return p.Name
	}
	return p.SymbolWords()
}

// SymbolWords returns the symbol in lower case, without any OPT_ or its like.
func (p *Param) SymbolWords() string {
	words := strings.ToLower(p.Symbol)
	for _, prefix := range []string{"opt_", "option_", "param_"} {
		words = strings.TrimPrefix(words, prefix)
	}
	return words
}

// Member returns the words that its field is named after, in its command's struct.
func (p *Param) Member() string {
	if p.Identifier() == p.Name {
		return p.ShortName()
	}
	if rest, found := strings.CutPrefix(p.Identifier(), prose.SnakeCase(p.Command.Qualify(""))+"_"); found && ValidName(rest) {
		return rest
	}
	return p.Identifier()
}

// TakesExponent reports whether the option is an integer that may be written as
// 1e5. GCC's own forms, --param and one-dash words, do not allow that.
func (p *Param) TakesExponent() bool {
	_, isFloat := p.Kind.(Float)
	d := p.Kind.Domain()
	return d.IsNumber() && !isFloat && !d.ByteSize && !d.HasUnits &&
		slices.ContainsFunc(p.Spellings, func(s Spelling) bool { return s.Form == LongForm || s.Form == ShortForm || s.Form == OperandForm })
}

// IsParameter reports whether help shows the option as set with --param only.
func (p *Param) IsParameter() bool {
	return !slices.ContainsFunc(p.Spellings, func(s Spelling) bool { return s.Form != ParamForm })
}

// GroupName returns the group that the option is in, even if it names none.
func (p *Param) GroupName() string {
	switch {
	case p.IsOperand():
		return OperandsGroup
	case p.Group != "":
		return p.Group
	case p.IsParameter():
		return ParamsGroup
	default:
		return OptionsGroup
	}
}

// Accept returns a written value in its one form, or why the option refuses it.
func (p *Param) Accept(text string) (Value, error) {
	value, err := p.Kind.Parse(text)
	if err != nil {
		return Unset, err
	}
	if value != p.Default && !p.Unknown.Domain() && !p.Kind.Contains(value) {
		return Unset, fmt.Errorf("%.140q is not among %s", text, p.Kind.Domain())
	}
	return value, nil
}
