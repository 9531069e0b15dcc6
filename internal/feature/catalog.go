package feature

import (
	"math"
	"slices"
	"strconv"

	"github.com/paramcat/paramcat/catalog"
)

// ofKind has the features that hold each kind's code.
var ofKind = map[catalog.KindName][]Feature{
	"int": {Ints, Integers}, "int64": {Int64s, Integers, Wide}, ByteSizeKind: {Integers, Wide}, "float": {Floats, Intervals},
	"count": {Counts, Integers}, "size": {Sizes, Wide, Intervals}, "duration": {Durations, Wide, Intervals},
	"bool": {Bools}, "string": {Strings}, "list": {Lists}, "enum": {Enums}, "set": {Sets, Wide},
}

// ByteSizeKind is an int64 with GCC's units, which the parsers take for a kind of its own.
const ByteSizeKind catalog.KindName = "byte-size"

// KindOf returns the name that the parsers have for an option's kind.
func KindOf(p *catalog.Param) catalog.KindName {
	if p.Kind.Domain().ByteSize {
		return ByteSizeKind
	}
	return p.Kind.Name()
}

// Of returns the features that a catalog uses.
func Of(c *catalog.Catalog) Set {
	s := Set{Settings: true, Variables: true, Listing: true}
	for i, flags := range c.Flags() {
		s.addOption(&c.Params[i], flags)
	}
	s.AddIf(c.Program != nil, Program)
	s.AddIf(c.Program == nil, Shared)
	s.AddIf(c.Program != nil || !s[Params], Options)
	s.AddIf(len(c.Groups) > 0, Groups)
	s.AddIf(len(c.Commands) > 0, Commands)
	s.AddIf(slices.ContainsFunc(c.Commands, func(c catalog.Command) bool { return c.Command.Parent() != "" }), Nesting)
	s.AddIf(len(c.Commands)+len(c.Operands) > 0 || s[NamedOperands], Operands)
	s.AddIf(c.Version != nil, Version)
	s.AddIf(c.Environment != nil, Environment)
	s.AddIf(c.SettingsFile != nil, SettingsFile)
	s.AddIf(len(c.Sections) > 0, Sections)
	for _, r := range c.Retirements {
		s.AddIf(r.Deprecated, Deprecated)
		s.AddIf(!r.Deprecated, Retired)
	}
	for _, syntax := range c.Syntax {
		s[Feature(syntax.Rule)] = true
	}
	for _, constraint := range c.Constraints {
		s[Feature(constraint.Rule)] = true
		s.AddIf(constraint.HasAlternatives(), Alternatives)
	}
	for _, shortcut := range c.Shortcuts {
		s.AddIf(slices.ContainsFunc(shortcut.Spellings, func(s catalog.Spelling) bool { return s.Form == catalog.WordForm }) && !s[GoFlag], Words)
	}
	s.AddIf(s.Meets("exclusive|deprecated|settings-file|environment"), Places)
	s.AddIf(s[GoFlag], OptionsFirst)
	s[Exponents] = s[Exponents] && !s[GoFlag]
	s.AddIf(len(c.Presets) > 0, Presets)
	s.AddIf(len(c.Messages) > 0, Messages)
	s.AddIf(slices.ContainsFunc(c.Messages, func(m catalog.Message) bool { return m.Plural != "" }), Plurals)
	return s
}

func (s Set) addOption(p *catalog.Param, flags []catalog.Flag) {
	d := p.Kind.Domain()
	for _, f := range ofKind[KindOf(p)] {
		s[f] = true
	}
	s.AddIf(p.IsOperand(), NamedOperands)
	s.AddIf(d.IsNumber(), Numbers)
	s.AddIf(d.IsNumber() && d.LacksMinimum(), Unbounded)
	s.AddIf(p.TakesExponent(), Exponents)
	s.AddIf(d.IgnoreCase || len(d.Synonyms) > 0, Synonyms)
	s.AddIf(slices.ContainsFunc(d.Choices, isFraction), Fractions)
	s.AddIf(d.Choices != nil && p.Default == catalog.Unset && !p.Unknown.Default, UnsetChoices)
	s.AddIf(len(p.Links) > 0, Links)
	s.AddIf(p.Secret, Secrets)
	if p.IsOperand() {
		flags = []catalog.Flag{{Form: catalog.LongForm}} // Set speaks of it as of an option
	}
	for _, f := range flags {
		s.AddIf(f.Form == catalog.DigitsForm, Digits)
		s.AddIf(f.Shortcut != nil && len(f.Shortcut.Sets) > 1, Bundles)
		isParam := f.Form == catalog.ParamForm
		s.AddIf(isParam, Params)
		s.AddIf(isParam && d.IsNumber(), ParamNumbers)
		s.AddIf(isParam && d.Choices != nil, ParamChoices)
		s.AddIf(!isParam, Options)
		s.AddIf(!isParam && d.IsNumber(), OptionNumbers)
		s.AddIf(!isParam && d.Choices != nil, OptionChoices)
		s.AddIf(!isParam && f.Form != catalog.ShortForm && f.Form != catalog.LongForm && f.Form != catalog.DigitsForm, Words)
	}
}

func isFraction(word string) bool {
	x, err := strconv.ParseFloat(word, 64)
	return err == nil && x != math.Trunc(x)
}
