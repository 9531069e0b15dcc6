// Package message is the optimizer's gettext domain: its help, its usage
// errors and its report. The parameters' text is in package params.
package message

import "github.com/paramcat/paramcat/internal/messages"

// A Message is a text with {placeholders}.
type Message = messages.Message

// Domain lists the messages in the order of their template.
var Domain []Message

func define(name, english, note string) Message {
	Domain = append(Domain, Message{Name: name, English: english, Note: note})
	return Domain[len(Domain)-1]
}

// The help.
var (
	About           = define("about", "Optimize a core Bril program, in its text or JSON form. With no FILE, read standard input.", "a command")
	AboutRun        = define("about-run", "Run a Bril program.", "a command")
	AboutCompletion = define("about-completion", "Write the completion script for a shell.", "a command")
	AboutHelp       = define("about-help", "Show the help of a command.", "a command")

	Usage    = define("usage", "Usage:", "a heading")
	Commands = define("commands", "Commands:", "a heading")
	Options  = define("options", "Options:", "a heading")

	LevelFlag       = define("level", "Choose a preset: 0 changes nothing, 1 copies no code, and 2 is the default.", "an option")
	ParamFlag       = define("param", "Set a parameter. This option may be repeated.", "an option")
	ParamsFileFlag  = define("params-file", "Read parameters from a TOML file.", "an option")
	PrintParamsFlag = define("print-params", "Show the values of the parameters, and exit.", "an option")
	ProfileFlag     = define("profile", "Use a profile written by --profile-out.", "an option")
	TimeReportFlag  = define("time-report", "Report the time of each pass, and the limits that were reached.", "an option")
	CountFlag       = define("count", "Report how many instructions were executed.", "an option")
	ProfileOutFlag  = define("profile-out", "Record how often each block ran.", "an option")
	LangFlag        = define("lang", "Choose the language of messages.", "an option")
	HelpFlag        = define("help", "Show this help. With --help=params, list only the parameters.", "an option")
	VersionFlag     = define("version", "Show the version.", "an option")
)

// The usage errors.
var (
	UnknownOption = define("unknown-option", "unknown option '{option}'", "an error")
	NeedsValue    = define("needs-value", "option '{option}' needs a value", "an error")
	BadValue      = define("bad-value", "'{value}' is not valid for '{option}'", "an error")
	ExtraArgument = define("extra-argument", "unexpected argument '{value}'", "an error")
	NeedsArgument = define("needs-argument", "'{command}' needs an argument", "an error")
	SeeHelp       = define("see-help", "Run '{command} --help' for usage.", "follows an error")
)

// The time report.
var (
	ValueNumbering  = define("value-numbering", "value numbering", "a pass")
	DeadCode        = define("dead-code", "dead-code removal", "a pass")
	Inlining        = define("inlining", "inlining", "a pass")
	InvariantMotion = define("invariant-motion", "invariant motion", "a pass")
	TailDuplication = define("tail-duplication", "tail duplication", "a pass")
	BlockLayout     = define("block-layout", "block layout", "a pass")
	Total           = define("total", "total", "the last row of passes")

	Pass         = define("pass", "Pass", "a column")
	Milliseconds = define("milliseconds", "Time (ms)", "a column")
	Before       = define("before", "Instructions before", "a column")
	After        = define("after", "After", "a column of instructions")
	Slowest      = define("slowest", "Slowest function", "a column")
	Limit        = define("limit", "Limit reached", "a column")
	Hits         = define("hits", "Times", "a column: how often")
	FirstIn      = define("first-in", "First at", "a column of functions")
	Raise        = define("raise", "To raise it", "a column of options")
	AtMaximum    = define("at-maximum", "already at its maximum", "about a limit")
	NoLimits     = define("no-limits", "No limit was reached.", "ends the report")
)
