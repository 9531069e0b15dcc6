package parser

// A table holds all that is known about a command line. It is never changed.
type table struct {
	// Options is indexed by Option.
	Options []optionRow
	// Nodes is indexed by nodeID.
	Nodes []node
	// Locales starts with English.
	Locales []locale

	HasParams bool

	Lists []Option

	Retired []retired

	// Presets has those for one option together, after those that set their conditions.
	Presets []rule

	Links []link

	Version *string

	SettingsFile *settingsFile

	// Prefix starts the name of each variable of the environment.
	Prefix string

	Abbreviations bool

	GoFlag bool
}

type nodeID int

const root nodeID = 0

// A node is what the program, or one of its commands, has to itself.
type node struct {
	// Program is the words that run it, or "" if other code shares its arguments.
	Program string
	Parent  nodeID
	// Flags has what a user can type for its own options. The root also has every option's name.
	Flags index
	// Intro is the English of the paragraphs that help starts with.
	Intro []string
	// Sections is what help goes on with, the ancestors' last.
	Sections []section

	// Outro is what help ends with.
	Outro []passage

	// Commands has the words for those right under it.
	Commands index

	NeedsCommand bool

	MinOperands, MaxOperands int

	// Operands has those with names.
	Operands []spelling

	// Trailing counts the required operands that follow those whose number varies.
	Trailing int

	OptionsFirst bool

	Required, Exclusive []constraint
}

// An Option stands for one of the program's options, or for an operand that has a name.
type Option int

// Operand is an argument that is no option, and has no name.
const Operand Option = -1

// These stand for no option at all, and for those that have no field.
const (
	noOption      Option = -1
	helpOption    Option = -2
	versionOption Option = -3
)

type optionRow struct {
	Name    string
	Kind    *kind
	Choices []string
	// Hidden options are accepted, but neither listed nor suggested.
	Hidden bool

	Default, Min, Max value

	Group string

	// Notes is the English of what its own help adds to its row.
	Notes string

	// Node owns the option.
	Node nodeID

	// Variable sets it, after a prefix. It is "" if none does.
	Variable string

	// Flag is how a user types it.
	Flag string

	// IsOperand keeps it out of settings.
	IsOperand bool

	// OnlyIfGiven says that to pin any other value would break or meet a constraint, or draw an error or a warning.
	OnlyIfGiven bool

	Secret bool

	// TakesFolder has a shell offer no other files for it.
	TakesFolder bool

	// Exponents lets an integer be written as 1e5.
	Exponents bool

	// GoLiterals has an integer or a bool read as by Go's package flag.
	GoLiterals bool

	// Interval describes a range that is not just "from Min to Max".
	Interval string

	MinExcluded, MaxExcluded bool

	Synonyms []synonym

	IgnoreCase bool

	// Rivals has, for each choice of a set, the bits of those that exclude each other.
	Rivals []int64
}

// A spelling is an option's name, something that a user can type to set it, or a command's word.
type spelling struct {
	Text   string
	Form   form
	Option Option
	// Implies is the value if none is written.
	Implies string
	// An Alias is never suggested.
	Alias bool

	// Node is the command that a word chooses.
	Node nodeID

	// Row has its help.
	Row Option

	// Local spellings are not inherited.
	Local bool

	// Removes takes words out of a set.
	Removes bool

	// Counts adds one to a counter, unless a value is written.
	Counts bool

	// Deprecated is the name that its use warns of, or "".
	Deprecated string

	// Next is a shortcut's next setting, or nil.
	Next *spelling
}

type form uint8

const (
	nameForm    form = iota // only in Set, the environment and settings
	paramForm               // --param name=VALUE
	bareForm                // -v, --no-elim
	switchForm              // --verbose, --verbose=VALUE
	longForm                // --output VALUE, --output=VALUE
	shortForm               // -o VALUE, -oVALUE
	wordForm                // -rfirst=VALUE
	joinedForm              // -wordVALUE
	suffixForm              // -word, -wordVALUE
	operandForm             // VALUE
)

// A section is a group as help lists it. The rows that belong to no option are numbered after the options.
type section struct {
	Group, Heading string
	Rows           []Option
}

// A passage is the English of a section of prose. Its heading may be "".
type passage struct {
	Heading, Text string
}
