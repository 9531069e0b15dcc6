// Package messages lists the text that generated code and pages say in their
// own right, and finds the translations of it that ship with paramcat.
package messages

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/feature"
)

// Context is the msgctxt of these messages. No option can have this name.
const Context = "paramcat parser"

// A Message is a text with {placeholders}.
type Message struct {
	Name    string // lets a translation follow a rewording, and names its constant
	English string
	Note    string // for translators
	Needs   feature.Condition
}

// The messages of help.
var (
	Heading = Message{"heading", "Parameters, set with --param NAME=VALUE:", "the heading above the parameters in help", "params|cobra"}
	Range   = Message{"range", "(default: {default}, range: {min} to {max})", "follows the help of an integer", numbers}
	Minimum = Message{"minimum", "(default: {default}, minimum: {min})", "follows the help of an integer with no maximum", numbers}
	Choices = Message{"choices", "(default: {default}, choices: {choices})", "follows the help of an enum", "enums|sets"}

	Interval    = Message{"interval", "(default: {default}, range: {range})", "follows the help of a number; a range is such as 0 < x <= 1", "floats|unbounded"}
	Default     = Message{"default", "(default: {default})", "follows the help of an option", "intervals|unbounded|bools|strings|cobra"}
	OnlyChoices = Message{"only-choices", "(choices: {choices})", "follows the help of an enum with no default", "unset-choices|option-choices|param-choices unset-choices|required|named-operands"}
	OnlyRange   = Message{"only-range", "(range: {range})", "follows the help of a number with no default; a range is such as 1 <= x <= 64", "numbers required|named-operands"}
	IsRequired  = Message{"is-required", "(required)", "follows the help of an option", "required"}
	Repeatable  = Message{"repeatable", "(may be repeated)", "follows the help of a list", "lists|counts"}

	Usage           = Message{"usage", "Usage: {usage}", "the first line of help", "program"}
	OptionsHeading  = Message{"options", "Options:", "a heading in help", "options|cobra"}
	OperandsHeading = Message{"arguments", "Arguments:", "a heading in help", "named-operands"}
	AnyOptions      = Message{"any-options", "[OPTION...]", "stands for any options in a usage line", "named-operands|commands|cobra"}
	GroupHeading    = Message{"group", "{heading}:", "how the heading of a group is punctuated", "groups|sections"}
	ShowHelp        = Message{"show-help", "Show this help.", "the help of --help", "program|cobra"}
	ShowVersion     = Message{"show-version", "Show the version.", "the help of --version", "version|cobra"}
	HelpGroups      = Message{"help-groups", "(--help=GROUP shows one of: {groups})", "follows the help of --help", "program"}
)

// What other statements say of an option, in its own help and on reference pages.
var (
	PresetDefault = Message{"preset-default", "With {condition}, the default is {default}.", "about an option; a condition is such as optimize=3", "presets"}
	NotWith       = Message{"not-with", "Not with {names}.", "about an option that excludes others", "exclusive"}
	Variable      = Message{"variable", "Variable: {name}", "about an option that a variable of the environment sets", "environment"}
)

// The headings of a program with commands.
var (
	CommandsHeading = Message{"commands", "Commands:", "a heading in help", "commands|cobra"}
	GlobalHeading   = Message{"global-options", "Global options:", "a heading in help", "commands|cobra"}
	AnyCommand      = Message{"command", "COMMAND", "stands for a command's name in a usage line", "commands|cobra"}
	ParentHeading   = Message{"parent-options", "Options of '{command}':", "a heading in the help of a command under this one", "nesting"}
)

const numbers = "param-numbers|option-numbers"

// The messages of reference pages.
var (
	ManName        = Message{"man-name", "NAME", "a man page's first heading", ""}
	ManDescription = Message{"man-description", "DESCRIPTION", "a man page's second heading", ""}
	Summary        = Message{"summary", "tunable parameters", "what a reference page is about", "shared"}

	ManSynopsis    = Message{"man-synopsis", "SYNOPSIS", "a man page's heading", "program"}
	ManOptions     = Message{"man-options", "OPTIONS", "a man page's heading", "program"}
	ManEnvironment = Message{"man-environment", "ENVIRONMENT", "a man page's heading", "program"}
	ManLanguage    = Message{"man-language", "These choose the language of help and of errors.", "about LANGUAGE, LANG and their like", "program"}
	ManPresets     = Message{"man-presets", "PRESETS", "a man page's heading, above sets of defaults", "presets"}
	ManVariable    = Message{"man-variable", "Sets {option}.", "about a variable of the environment", "environment"}
)

// Remarks are what the parsers say besides the messages of [Errors]. Each gets a
// constant in Go and in C.
var Remarks = []Message{
	{"suggestion", "(did you mean '{suggestion}'?)", "follows an error", ""},
	{"line", "line {line}:", "comes before an error in a file of settings", "settings"},
	{"bad-quotes", "the value of '{name}' has a stray quote or backslash", "an error in a file of settings", "settings"},
	{"bad-value", "'{value}' is not valid for '{name}'", "an error", "program|shared|cobra"},
	{"see-help", "Run '{command} --help' for usage.", "follows an error", "program|cobra"},
	{"outside-interval", "'{name}' must be in the range {range}, not {value}", "an error; a range is such as 0 < x <= 1", "intervals"},
	{"too-large", "{value} is too large for '{name}'", "an error", "intervals"},
	{"set-parameter", "Set a parameter.", "describes --param in a shell's completion", "completion|cobra params|cobra"},
	{"missing-after", "an argument is missing after '{value}'", "an error", "operands"},
	{"missing-named", "the argument {name} is missing", "an error; a name is such as <FILE>", "named-operands"},
	{"use-instead", "'{name}' is deprecated; use '{suggestion}' instead", "a warning about an old name that still works", "deprecated"},
	{"one-required", "one of these options is required: {names}", "an error", "alternatives|cobra"},
}

var cobraMessages = []Message{
	{"usage-heading", "Usage:", "a heading in help", "cobra"},
	{"examples", "Examples:", "a heading in help", "cobra"},
	{"aliases", "Other names:", "a heading in help", "cobra"},
	{"value", "VALUE", "stands for an option's value in help", "cobra"},
	{"help-command", "Show the help of a command.", "a command", "cobra"},
	{"completion-command", "Write the completion script for a shell.", "a command", "cobra"},
	{"completion-shell", "Write the completion script for {shell}.", "a command", "cobra"},
	{"no-descriptions", "Leave descriptions out of the completions.", "the help of an option", "cobra"},
	{"version", "{name} version {version}", "what --version prints", "cobra"},
	{"deprecated", "'{name}' is deprecated: {reason}", "a warning about a command or an option", "cobra"},
	{"required", "these options are required: {names}", "an error", "cobra"},
	{"required-together", "these options must be given together: {names}; missing: {missing}", "an error", "cobra"},
	{"exclusive", "only one of these options may be given: {names}; given: {given}", "an error", "cobra"},
	{"unknown-subcommand", "unknown command '{name}' for '{command}'", "an error", "cobra"},
	{"too-few", "too few arguments: {count} given, at least {min} needed", "an error", "cobra"},
	{"too-many-arguments", "too many arguments: {count} given, at most {max} allowed", "an error", "cobra"},
	{"not-between", "wrong number of arguments: {count} given, {min} to {max} needed", "an error", "cobra"},
	{"not-exactly", "wrong number of arguments: {count} given, {wanted} needed", "an error", "cobra"},
	{"error-prefix", "Error:", "comes before an error", "cobra"},
	{"did-you-mean", "Did you mean this?", "comes before a list of commands", "cobra"},
	{"more-commands", "Other commands:", "a heading in help", "cobra"},
	{"topics", "Other help topics:", "a heading in help", "cobra"},
	{"same-as", "The same as {setting}.", "the help of an option's further spelling", "cobra"},
}

// All returns every message, in the order of a template.
func All() []Message {
	return slices.Concat(
		[]Message{Usage, AnyOptions, AnyCommand, OperandsHeading, OptionsHeading, GroupHeading, Heading, ShowHelp, ShowVersion, HelpGroups},
		[]Message{CommandsHeading, GlobalHeading, ParentHeading},
		[]Message{Default, Range, Minimum, Interval, Choices, OnlyChoices, OnlyRange, IsRequired, Repeatable, PresetDefault, NotWith, Variable},
		OfErrors(), Remarks,
		[]Message{ManName, ManSynopsis, ManDescription, ManOptions, ManPresets, ManEnvironment, ManLanguage, ManVariable, Summary},
		cobraMessages,
	)
}

// UsedBy returns those of some messages that some features need.
func UsedBy(features feature.Set, among []Message) []Message {
	return slices.DeleteFunc(slices.Clone(among), func(m Message) bool { return !features.Meets(m.Needs) })
}

// OfBridge returns what the bridge to cobra says. Each gets a constant there.
func OfBridge() []Message {
	return slices.DeleteFunc(All(), func(m Message) bool { return !strings.Contains(string(m.Needs), string(feature.Cobra)) })
}
