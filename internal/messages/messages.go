// Package messages lists the text that generated code and pages say in their
// own right, and finds the translations of it that ship with paramcat.
package messages

import "slices"

// Context is the msgctxt of these messages. No option can have this name.
const Context = "paramcat parser"

// A Message is a text with {placeholders}.
type Message struct {
	Name    string // lets a translation follow a rewording
	English string
	Note    string  // for translators
	UsedBy  Feature // any of these
}

// The messages of help.
var (
	Heading = Message{"heading", "Parameters, set with --param NAME=VALUE:", "the first line of help", Params}
	Range   = Message{"range", "(default: {default}, range: {min} to {max})", "follows the help of an integer", Always}
	Minimum = Message{"minimum", "(default: {default}, minimum: {min})", "follows the help of an integer with no maximum", Always}
	Choices = Message{"choices", "(default: {default}, choices: {choices})", "follows the help of an enum", Always}

	Interval    = Message{"interval", "(default: {default}, range: {range})", "follows the help of a number; a range is such as 0 < x <= 1", Floats}
	Default     = Message{"default", "(default: {default})", "follows the help of an option", Floats | Bools | Strings | Cobra}
	OnlyChoices = Message{"only-choices", "(choices: {choices})", "follows the help of an enum with no default", UnsetChoices}
	Repeatable  = Message{"repeatable", "(may be repeated)", "follows the help of a list", Lists}

	Usage          = Message{"usage", "Usage: {usage}", "the first line of help", Program}
	OptionsHeading = Message{"options", "Options:", "a heading in help", Options | Cobra}
	GroupHeading   = Message{"group", "{heading}:", "how the heading of a group is punctuated", Groups}
	ShowHelp       = Message{"show-help", "Show this help.", "the help of --help", Program | Cobra}
	HelpGroups     = Message{"help-groups", "(--help=GROUP shows one of: {groups})", "follows the help of --help", Program | Cobra}
)

// The messages of reference pages.
var (
	ManName        = Message{"man-name", "NAME", "a man page's first heading", Always}
	ManDescription = Message{"man-description", "DESCRIPTION", "a man page's second heading", Always}
	Summary        = Message{"summary", "tunable parameters", "what a reference page is about", Shared}

	ManSynopsis    = Message{"man-synopsis", "SYNOPSIS", "a man page's heading", Program}
	ManOptions     = Message{"man-options", "OPTIONS", "a man page's heading", Program}
	ManEnvironment = Message{"man-environment", "ENVIRONMENT", "a man page's heading", Program}
	ManLanguage    = Message{"man-language", "These choose the language of help and of errors.", "about LANGUAGE, LANG and their like", Program}
)

var parameterErrors = []Message{
	{"missing-argument", "--param needs a setting in the form NAME=VALUE", "an error", Params},
	{"missing-value", "parameter '{name}' needs a value, as in {name}=VALUE", "an error", Params},
	{"unknown-name", "unknown parameter '{name}'", "an error", Params},
	{"not-integer", "parameter '{name}' takes an integer, not '{value}'", "an error", Params},
	{"out-of-range", "parameter '{name}' must be between {min} and {max}, not {value}", "an error", Params},
	{"unknown-value", "parameter '{name}' cannot be '{value}'; the choices are {choices}", "an error", Params},
	{"renamed", "parameter '{name}' has been renamed to '{suggestion}'", "an error", Params},
	{"removed", "parameter '{name}' has been removed", "an error", Params},
	{"too-long", "the setting of '{name}' is longer than {limit} bytes", "an error", Always},
	{"suggestion", "(did you mean '{suggestion}'?)", "follows an error", Always | Cobra},
}

var optionErrors = []Message{
	{"unknown-option", "unknown option '{name}'", "an error", Options | Cobra},
	{"option-missing-value", "option '{name}' needs a value", "an error", Options | Cobra},
	{"option-not-integer", "option '{name}' takes an integer, not '{value}'", "an error", Options},
	{"option-out-of-range", "option '{name}' must be between {min} and {max}, not {value}", "an error", Options},
	{"option-unknown-value", "option '{name}' cannot be '{value}'; the choices are {choices}", "an error", Options},
	{"option-renamed", "option '{name}' has been renamed to '{suggestion}'", "an error", Options},
	{"option-removed", "option '{name}' has been removed", "an error", Options},
	{"unwanted-value", "option '{name}' takes no value", "an error", Options},
	{"not-number", "'{name}' takes a number, not '{value}'", "an error", Floats},
	{"outside-interval", "'{name}' must be in the range {range}, not {value}", "an error; a range is such as 0 < x <= 1", Floats},
	{"not-bool", "'{name}' takes true or false, not '{value}'", "an error; true and false are what users type", Bools},
	{"not-text", "'{name}' takes text, not {value}", "an error in a file of settings", Strings | Lists},
	{"not-exact", "the value of '{name}' cannot be read exactly; put it in quotes", "an error in a file of settings", Strings | Lists | Inexact},
	{"rival-choices", "'{name}' cannot be '{value}', since those choices exclude each other", "an error", Sets},
	{"too-many", "'{name}' cannot be given more than {limit} times", "an error", Lists},
	{"unknown-group", "there is no help on '{value}'; the groups are {choices}", "an error", Program | Cobra},
	{"see-help", "Run '{command} --help' for usage.", "follows an error", Program | Cobra},
}

// cobraMessages are those that only the bridge to cobra says.
var cobraMessages = []Message{
	{"usage-heading", "Usage:", "a heading in help", Cobra},
	{"commands", "Commands:", "a heading in help", Cobra},
	{"global-options", "Global options:", "a heading in help", Cobra},
	{"examples", "Examples:", "a heading in help", Cobra},
	{"aliases", "Other names:", "a heading in help", Cobra},
	{"command", "COMMAND", "stands for a command's name in a usage line", Cobra},
	{"value", "VALUE", "stands for an option's value in help", Cobra},
	{"show-version", "Show the version.", "the help of --version", Cobra},
	{"help-command", "Show the help of a command.", "a command", Cobra},
	{"completion-command", "Write the completion script for a shell.", "a command", Cobra},
	{"completion-shell", "Write the completion script for {shell}.", "a command", Cobra},
	{"no-descriptions", "Leave descriptions out of the completions.", "the help of an option", Cobra},
	{"set-parameter", "Set a parameter.", "describes --param in a shell's completion", Cobra},
	{"version", "{name} version {version}", "what --version prints", Cobra},
	{"deprecated", "'{name}' is deprecated: {reason}", "a warning about a command or an option", Cobra},
	{"bad-value", "'{value}' is not valid for '{name}'", "an error", Cobra},
	{"unknown-command", "unknown command '{name}'", "an error", Cobra},
	{"extra-argument", "unexpected argument '{value}'", "an error", Cobra},
	{"missing-operand", "'{command}' needs an argument", "an error", Cobra},
	{"required", "these options are required: {names}", "an error", Cobra},
	{"required-together", "these options must be given together: {names}", "an error", Cobra},
	{"one-required", "one of these options is required: {names}", "an error", Cobra},
	{"exclusive", "only one of these options may be given: {names}", "an error", Cobra},
}

// All returns every message, in the order of a template.
func All() []Message {
	return slices.Concat(
		[]Message{Heading, Range, Minimum, Choices},
		parameterErrors,
		[]Message{ManName, ManDescription, Summary},
		[]Message{Usage, OptionsHeading, GroupHeading, ShowHelp, HelpGroups, Interval, Default, OnlyChoices, Repeatable},
		optionErrors,
		[]Message{ManSynopsis, ManOptions, ManEnvironment, ManLanguage},
		cobraMessages,
	)
}

// UsedBy returns the messages that some features use.
func UsedBy(features Feature) []Message {
	return slices.DeleteFunc(All(), func(m Message) bool { return m.UsedBy&features == 0 })
}
