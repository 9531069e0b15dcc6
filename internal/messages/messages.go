// Package messages lists the text that generated code and pages say in their
// own right, and finds the translations of it that ship with paramcat.
package messages

import (
	"slices"

	"github.com/paramcat/paramcat/internal/parser"
)

// Context is the msgctxt of these messages. No parameter can have this name.
const Context = "paramcat parser"

// A Message is a text with {placeholders}.
type Message struct {
	Name    string // lets a translation follow a rewording
	English string
	Note    string // for translators
}

// The messages of help and of reference pages.
var (
	Heading = Message{"heading", "Parameters, set with --param NAME=VALUE:", "the first line of help"}
	Range   = Message{"range", "(default: {default}, range: {min} to {max})", "follows the help of an integer"}
	Minimum = Message{"minimum", "(default: {default}, minimum: {min})", "follows the help of an integer with no maximum"}
	Choices = Message{"choices", "(default: {default}, choices: {choices})", "follows the help of an enum"}

	ManName        = Message{"man-name", "NAME", "a man page's first heading"}
	ManDescription = Message{"man-description", "DESCRIPTION", "a man page's second heading"}
	Summary        = Message{"summary", "tunable parameters", "what a reference page is about"}
)

// Errors holds the reasons for refusing a setting.
var Errors = [parser.MessageCount]Message{
	parser.MessageMissingArgument: {"missing-argument", "--param needs a setting in the form NAME=VALUE", "an error"},
	parser.MessageMissingValue:    {"missing-value", "parameter '{name}' needs a value, as in {name}=VALUE", "an error"},
	parser.MessageUnknownName:     {"unknown-name", "unknown parameter '{name}'", "an error"},
	parser.MessageNotInteger:      {"not-integer", "parameter '{name}' takes an integer, not '{value}'", "an error"},
	parser.MessageOutOfRange:      {"out-of-range", "parameter '{name}' must be between {min} and {max}, not {value}", "an error"},
	parser.MessageUnknownValue:    {"unknown-value", "parameter '{name}' cannot be '{value}'; the choices are {choices}", "an error"},
	parser.MessageRenamed:         {"renamed", "parameter '{name}' has been renamed to '{suggestion}'", "an error"},
	parser.MessageRemoved:         {"removed", "parameter '{name}' has been removed", "an error"},
	parser.MessageTooLong:         {"too-long", "the setting of '{name}' is longer than {limit} bytes", "an error"},
	parser.MessageSuggestion:      {"suggestion", "(did you mean '{suggestion}'?)", "follows an error"},
}

// All returns every message, in the order of a template.
func All() []Message {
	return slices.Concat([]Message{Heading, Range, Minimum, Choices}, Errors[:], []Message{ManName, ManDescription, Summary})
}
