package bridge

import "strings"

// A phrase is something that the bridge says in its own right, in English.
type phrase string

const (
	sayUsage          phrase = "Usage:"
	sayCommands       phrase = "Commands:"
	sayOptions        phrase = "Options:"
	sayGlobalOptions  phrase = "Global options:"
	sayExamples       phrase = "Examples:"
	sayAliases        phrase = "Other names:"
	sayCommand        phrase = "COMMAND"
	sayValue          phrase = "VALUE"
	sayDefault        phrase = "(default: {default})"
	sayShowHelp       phrase = "Show this help."
	sayHelpGroups     phrase = "(--help=GROUP shows one of: {groups})"
	sayShowVersion    phrase = "Show the version."
	sayHelpCommand    phrase = "Show the help of a command."
	sayCompletion     phrase = "Write the completion script for a shell."
	sayShell          phrase = "Write the completion script for {shell}."
	sayNoDescriptions phrase = "Leave descriptions out of the completions."
	saySetParameter   phrase = "Set a parameter."
	sayVersion        phrase = "{name} version {version}"
	sayDeprecated     phrase = "'{name}' is deprecated: {reason}"

	sayUnknownOption  phrase = "unknown option '{name}'"
	sayMissingValue   phrase = "option '{name}' needs a value"
	sayBadValue       phrase = "'{value}' is not valid for '{name}'"
	sayUnknownCommand phrase = "unknown command '{name}'"
	sayUnknownGroup   phrase = "there is no help on '{value}'; the groups are {choices}"
	sayExtraArgument  phrase = "unexpected argument '{value}'"
	sayMissingOperand phrase = "'{command}' needs an argument"
	sayRequired       phrase = "these options are required: {names}"
	sayTogether       phrase = "these options must be given together: {names}"
	sayOneRequired    phrase = "one of these options is required: {names}"
	sayExclusive      phrase = "only one of these options may be given: {names}"
	saySuggestion     phrase = "(did you mean '{suggestion}'?)"
	saySeeHelp        phrase = "Run '{command} --help' for usage."
)

// A speaker talks in one user's language.
type speaker struct {
	// Translate returns the English itself if it has no translation.
	Translate func(english string) string
	// Explain words an error that is not cobra's or pflag's.
	Explain func(error) string
	// Retirement says that an option was renamed or removed, or else returns "".
	Retirement func(option string) string
}

// say takes pairs of a placeholder, with its braces, and a value.
func (s speaker) say(p phrase, pairs ...string) string {
	return strings.NewReplacer(pairs...).Replace(s.Translate(string(p)))
}
