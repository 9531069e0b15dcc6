package messages

import (
	"strings"

	"github.com/paramcat/paramcat/internal/feature"
)

// An Error is one reason for a generated parser to stop. Its constant and its
// words in Go and in C are generated from this.
type Error struct {
	Name    string // the constant is this in camel case or in capitals
	Meaning string
	// Needs says which parsers have the constant.
	Needs feature.Condition
	// Words has one message, or one for a parameter and one for any other option.
	Words []Message
}

// Errors is numbered from 1, among those that a parser has.
var Errors = []Error{
	{"missing-argument", "nothing follows --param", "params", []Message{
		{"missing-argument", "--param needs a setting in the form NAME=VALUE", "an error", "params"},
	}},
	{"missing-value", "an option with no value", "", []Message{
		{"missing-value", "parameter '{name}' needs a value, as in {name}=VALUE", "an error", "params"},
		{"option-missing-value", "option '{name}' needs a value", "an error", "options|cobra"},
	}},
	{"unknown-name", "no such parameter", "params", []Message{
		{"unknown-name", "unknown parameter '{name}'", "an error", "params"},
	}},
	{"not-integer", "not decimal or 0x digits", "integers", []Message{
		{"not-integer", "parameter '{name}' takes an integer, not '{value}'", "an error", "param-numbers integers"},
		{"option-not-integer", "option '{name}' takes an integer, not '{value}'", "an error", "option-numbers integers"},
	}},
	{"out-of-range", "neither in the range nor the default", "numbers", []Message{
		{"out-of-range", "parameter '{name}' must be between {min} and {max}, not {value}", "an error", "param-numbers"},
		{"option-out-of-range", "option '{name}' must be between {min} and {max}, not {value}", "an error", "option-numbers"},
	}},
	{"unknown-value", "not one of the choices", "enums|sets", []Message{
		{"unknown-value", "parameter '{name}' cannot be '{value}'; the choices are {choices}", "an error", "param-choices"},
		{"option-unknown-value", "option '{name}' cannot be '{value}'; the choices are {choices}", "an error", "option-choices"},
	}},
	{"renamed", "the suggestion is the new name", "retired|cobra", []Message{
		{"renamed", "parameter '{name}' has been renamed to '{suggestion}'", "an error", "retired params"},
		{"option-renamed", "option '{name}' has been renamed to '{suggestion}'", "an error", "retired options"},
	}},
	{"removed", "the option is gone for good", "retired|cobra", []Message{
		{"removed", "parameter '{name}' has been removed", "an error", "retired params"},
		{"option-removed", "option '{name}' has been removed", "an error", "retired options"},
	}},
	{"too-long", "the setting is over 4096 bytes", "", []Message{
		{"too-long", "the setting of '{name}' is longer than {limit} bytes", "an error", ""},
	}},
	{"unknown-option", "no such option", "", []Message{
		{"unknown-option", "unknown option '{name}'", "an error", "options|cobra"},
	}},
	{"unwanted-value", "a value for an option that takes none", "", []Message{
		{"unwanted-value", "option '{name}' takes no value", "an error", "options"},
	}},
	{"not-number", "not a decimal number", "floats", []Message{
		{"not-number", "'{name}' takes a number, not '{value}'", "an error", "floats"},
	}},
	{"not-bool", "neither true nor false", "bools", []Message{
		{"not-bool", "'{name}' takes true or false, not '{value}'", "an error; true and false are what users type", "bools"},
	}},
	{"not-text", "a table or a list for a string, which happens only in Go", "settings", []Message{
		{"not-text", "'{name}' takes text, not {value}", "an error in a file of settings", "strings|lists"},
	}},
	{"rival-choices", "two words of a set that exclude each other", "sets", []Message{
		{"rival-choices", "'{name}' cannot be '{value}', since those choices exclude each other", "an error", "sets"},
	}},
	{"too-many", "a list is full, which happens only in C", "lists", []Message{
		{"too-many", "'{name}' cannot be given more than {limit} times", "an error", "lists"},
	}},
	{"unknown-group", "help on a group that does not exist", "", []Message{
		{"unknown-group", "there is no help on '{value}'; the groups are {choices}", "an error", "program|groups"},
	}},
	{"help-wanted", "not a fault: --help, with any group or option as the value", "", nil},
	{"refused", "the program has refused the value", "", nil},
	{"not-exact", "a value that needs quotes", "settings", []Message{
		{"not-exact", "the value of '{name}' cannot be read exactly; put it in quotes", "an error in a file of settings", "strings|lists|wide|fractions"},
	}},
	{"bad-line", "a line of settings that is not understood", "settings", []Message{
		{"bad-line", "expected name = value, or [section]", "an error in a file of settings", ""},
	}},
	{"not-size", "not a number of bytes", "sizes", []Message{
		{"not-size", "'{name}' takes a size such as 512, 64K or 2GB, not '{value}'", "an error; the examples are what users type", "sizes"},
	}},
	{"not-duration", "not a length of time", "durations", []Message{
		{"not-duration", "'{name}' takes a duration such as 90s or 1h30m, not '{value}'", "an error; the examples are what users type", "durations"},
	}},
	{"missing-operand", "too few operands; the value is the last", "operands", []Message{
		{"missing-operand", "'{command}' needs an argument", "an error", "operands"},
	}},
	{"extra-operand", "too many operands; the value is the first of those", "operands", []Message{
		{"extra-argument", "unexpected argument '{value}'", "an error", "operands"},
	}},
	{"unknown-command", "no such command", "commands", []Message{
		{"unknown-command", "unknown command '{name}'", "an error", "commands"},
	}},
	{"missing-command", "a command is needed", "commands", []Message{
		{"missing-command", "'{command}' needs one of these commands: {choices}", "an error", "commands"},
	}},
	{"ambiguous-option", "an abbreviation of several options", "abbreviations", []Message{
		{"ambiguous-option", "option '{name}' is ambiguous; it could be {candidates}", "an error", "abbreviations"},
	}},
	{"missing-option", "a required option was not given", "required", []Message{
		{"missing-option", "option '{name}' is required", "an error", "required"},
	}},
	{"rival-options", "the name and the value are options that exclude each other", "exclusive", []Message{
		{"rival-options", "options '{name}' and '{value}' cannot be used together", "an error", "exclusive"},
	}},
	{"unreadable", "the name is a file of settings that cannot be read", "settings-file", []Message{
		{"unreadable", "cannot read '{name}'", "an error about a file; the reason follows it", ""},
	}},
	{"deprecated", "only a warning; any suggestion is the new name", "deprecated", []Message{
		{"is-deprecated", "'{name}' is deprecated", "a warning about an option that still works", ""},
	}},
	{"completion-wanted", "not a fault: a shell asks what to offer", "completion", nil},
	{"version-wanted", "not a fault: --version", "version", nil},
}

// OfErrors returns the messages of [Errors].
func OfErrors() []Message {
	var all []Message
	for _, e := range Errors {
		for _, m := range e.Words {
			m.Needs = feature.Condition(strings.TrimSpace(string(e.Needs + " " + m.Needs)))
			all = append(all, m)
		}
	}
	return all
}
