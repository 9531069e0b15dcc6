// Package feature names what a project may use. Users get only the code, and
// translators only the messages, that its features need.
package feature

import (
	"slices"
	"strings"
)

// A Feature is something that a project may use.
type Feature string

// The shape of the command line.
const (
	Program Feature = "program" // a whole command line
	Shared  Feature = "shared"  // a part of one
	Params  Feature = "params"  // options that are set with --param
	Options Feature = "options" // any others
	Words   Feature = "words"   // spellings with one dash and several letters
	Groups  Feature = "groups"
	Cobra   Feature = "cobra"

	Completion Feature = "completion"

	Commands      Feature = "commands"
	Version       Feature = "version"
	Environment   Feature = "environment" // a prefix for the variables
	SettingsFile  Feature = "settings-file"
	Nesting       Feature = "nesting"  // commands that have commands
	Operands      Feature = "operands" // limits on their number
	NamedOperands Feature = "named-operands"
	Sections      Feature = "sections"
	Digits        Feature = "digits" // a number as an option, as in -12
)

// The parts of the API that a project may omit.
const (
	Settings  Feature = "settings"
	Variables Feature = "variables"
	Listing   Feature = "listing"
)

// Omissible has those parts under the words that paramcat.toml has for them.
var Omissible = map[string]Feature{"settings": Settings, "environment": Variables, "listing": Listing}

// The rules of syntax.
const (
	Abbreviations Feature = "abbreviations"
	OptionsFirst  Feature = "options-first"
	GoFlag        Feature = "go-flag"
)

// The kinds of option, and their variations.
const (
	Ints      Feature = "ints"
	Int64s    Feature = "int64s"
	Floats    Feature = "floats"
	Bools     Feature = "bools"
	Strings   Feature = "strings"
	Lists     Feature = "lists"
	Enums     Feature = "enums"
	Sets      Feature = "sets"
	Counts    Feature = "counts"
	Sizes     Feature = "sizes"
	Durations Feature = "durations"

	Integers     Feature = "integers"  // any kind that is read as one
	Numbers      Feature = "numbers"   // any kind that has a range
	Unbounded    Feature = "unbounded" // integers that have no minimum
	Wide         Feature = "wide"      // any kind that is held in 64 bits
	Exponents    Feature = "exponents" // integers that may be written as +5 or 1e5
	Intervals    Feature = "intervals" // any kind whose range may have no maximum to show
	Synonyms     Feature = "synonyms"  // other words for a choice, or other cases
	Fractions    Feature = "fractions" // choices such as 3.10
	UnsetChoices Feature = "unset-choices"

	// An error speaks of a parameter in other words than of an option.
	ParamNumbers  Feature = "param-numbers"
	ParamChoices  Feature = "param-choices"
	OptionNumbers Feature = "option-numbers"
	OptionChoices Feature = "option-choices"
)

// The other definitions.
const (
	Presets      Feature = "presets"
	Links        Feature = "links"
	Bundles      Feature = "bundles" // shortcuts with several settings
	Required     Feature = "required"
	Exclusive    Feature = "exclusive"
	Retired      Feature = "retired"
	Deprecated   Feature = "deprecated"
	Secrets      Feature = "secrets"
	Places       Feature = "places" // errors that come after a setting, and still say where it was
	Messages     Feature = "messages"
	Plurals      Feature = "plurals"
	Alternatives Feature = "alternatives" // required options of which one will do
)

// The texts.
const (
	Languages Feature = "languages"
	Scripts   Feature = "scripts" // languages such as zh_TW and sr@latin
	Shapes    Feature = "shapes"  // characters that are not one cell wide, or breaks with no space
	Unicode   Feature = "unicode" // anything but ASCII
)

var all = []Feature{
	Program, Shared, Params, Options, Words, Groups, Cobra, Completion,
	Commands, Nesting, Version, Environment, SettingsFile, Operands, NamedOperands, Sections, Digits, Settings, Variables, Listing, Abbreviations, OptionsFirst, GoFlag,
	Ints, Int64s, Floats, Bools, Strings, Lists, Enums, Sets, Counts, Sizes, Durations, Intervals,
	Integers, Numbers, Unbounded, Wide, Exponents, Synonyms, Fractions, UnsetChoices, ParamNumbers, ParamChoices, OptionNumbers, OptionChoices,
	Presets, Links, Bundles, Required, Exclusive, Retired, Deprecated, Secrets, Places, Messages, Plurals, Alternatives, Languages, Scripts, Shapes, Unicode,
}

// A Set is some features.
type Set map[Feature]bool

// All returns every feature.
func All() Set {
	s := Set{}
	for _, f := range all {
		s[f] = true
	}
	return s
}

// AddIf adds a feature if it is used.
func (s Set) AddIf(used bool, f Feature) {
	if used {
		s[f] = true
	}
}

// A Condition is features with spaces between them, all of which are needed.
// "a|b" stands for either of two, and "" always holds.
type Condition string

// Meets reports whether the set has what a condition needs.
func (s Set) Meets(c Condition) bool {
	for alternatives := range strings.FieldsSeq(string(c)) {
		if !slices.ContainsFunc(strings.Split(alternatives, "|"), s.has) {
			return false
		}
	}
	return true
}

func (s Set) has(name string) bool {
	if !slices.Contains(all, Feature(name)) {
		panic("there is no feature named " + name) // conditions are in paramcat's own source
	}
	return s[Feature(name)]
}
