package parser

import "slices"

// A table holds all that is known about a command line. It is never changed.
type table struct {
	level
	// Options is indexed by optionID.
	Options []option
	// Spellings has those of each row of help, by optionID.
	Spellings [][]spelling
	// index finds the row that has a spelling.
	index spellingIndex
	// Locales starts with English.
	Locales []locale

	HasParams bool

	Lists []optionID

	Retired []retired

	// Presets has those for one option together, after those that set their conditions.
	Presets []rule

	Links []link

	Version *string

	// Prefix starts the name of each variable of the environment.
	Prefix string

	Required []mention

	Exclusive [][]mention

	Abbreviations bool

	GoFlag bool

	// Commands is indexed by Command.
	Commands []level
}

// A level is what the program, or one of its commands, has to itself.
type level struct {
	// Program is the words that run it, or "" if other code shares its arguments.
	Program string
	// Intro is the English of the paragraphs that help starts with.
	Intro []string
	// Sections is what help goes on with.
	Sections []section

	// Outro is what help ends with.
	Outro []passage

	MinOperands, MaxOperands int

	Command, Parent Command

	HasCommands, Hidden bool

	OptionsFirst bool
}

// An optionID numbers an option, and its row of help. The rows that belong to no
// option are numbered after those.
type optionID int

const (
	noRow optionID = -1
	// helpOption stands in a spelling for --help, which has no field.
	helpOption optionID = -2
	// versionOption does so for --version.
	versionOption optionID = -3
)

type option struct {
	Name, Group string
	Kind        *kind
	Choices     []string
	// Hidden options are accepted, but neither listed nor suggested.
	Hidden bool

	Default, Min, Max value

	// Variable takes the place of the name in the environment, unless it is "".
	Variable string

	NoVariable bool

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

	// Placeholder is the English word for the value, such as FILE.
	Placeholder string
}

// A spelling is an option's name, or something that a user can type to set it.
type spelling struct {
	Text   string
	Form   SpellingForm
	Option optionID
	// Implies is the value if none is written.
	Implies string
	// An Alias is never suggested.
	Alias bool

	// Command has the spelling, and so have those under it.
	Command Command

	// Removes takes words out of a set.
	Removes bool

	// Counts adds one to a counter, unless a value is written.
	Counts bool

	// Next is a shortcut's next setting, or nil.
	Next *spelling
}

// A SpellingForm says how a spelling takes its value.
type SpellingForm uint8

// The forms.
const (
	nameSpelling   SpellingForm = iota // only in Set, the environment and settings
	ParamSpelling                      // --param name=VALUE
	BareSpelling                       // -v, --no-elim
	SwitchSpelling                     // --verbose, --verbose=VALUE
	LongSpelling                       // --output VALUE, --output=VALUE
	ShortSpelling                      // -o VALUE, -oVALUE
	WordSpelling                       // -rfirst=VALUE
	JoinedSpelling                     // -wordVALUE
	SuffixSpelling                     // -word, -wordVALUE
)

// A section is a group as help lists it.
type section struct {
	Group, Heading string
	Rows           []optionID

	// Inherited is its heading in the help of the commands under its own, or "" if they leave it out.
	Inherited string
}

// A passage is the English of a section of prose. Its heading may be "".
type passage struct {
	Heading, Text string
}

// find returns the spelling or the name with a text, or nil.
func (t *table) find(text string) *spelling {
	//paramcat:only commands
	if s := t.findInCommands(text); s != nil {
		return s
	}
	return t.spellingIn(t.index.rowOf(text), text)
}

func (t *table) spellingIn(id optionID, text string) *spelling {
	for i := 0; id != noRow && i < len(t.Spellings[id]); i++ {
		s := &t.Spellings[id][i]
		//paramcat:only commands
		if !t.isWithin(s.Command) {
			continue
		}
		if s.Text == text {
			return s
		}
	}
	return nil
}

// spellingsThat returns the texts of those that a filter takes, sorted.
func (t *table) spellingsThat(takes func(*spelling) bool) (texts []string) {
	for _, row := range t.Spellings {
		for i := range row {
			//paramcat:only commands
			if !t.isWithin(row[i].Command) {
				continue
			}
			if takes(&row[i]) {
				texts = append(texts, row[i].Text)
			}
		}
	}
	slices.Sort(texts)
	return texts
}

// named is find for names only.
func (t *table) named(name string) *spelling {
	if s := t.find(name); s != nil && s.Form <= ParamSpelling {
		return s
	}
	return nil
}
