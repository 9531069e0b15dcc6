package parser

// A table holds all that is known about a command line. It is never changed.
type table struct {
	// Program is the command's name, or "" if other code shares its arguments.
	Program   string
	HasParams bool
	Options   []option
	Spellings []spelling
	// Slots is a hash table of the spellings. Each holds an index plus 1, or 0.
	Slots []int32
	// Prefixes has the spellings that a value is joined to, longest first.
	Prefixes []int
	// Words has the spellings with one dash and several letters.
	Words   []int
	Lists   []int
	Retired []retired
	// Presets has those for one option together, after those that set their conditions.
	Presets []rule
	Links   []rule

	// The program's own messages are the texts from FirstMessage up to EndMessage.
	FirstMessage, EndMessage textID

	Intro    []textID
	Sections []section
	// Locales starts with English, which has every text.
	Locales []locale
}

type option struct {
	Name string
	// Variable takes the place of the name in the environment, unless it is "".
	Variable string
	Kind     OptionKind
	// Offset is where its field is in the struct Params.
	Offset uintptr
	// Text is the first of three: its usage, its help and its details.
	Text              textID
	Group             string
	Default, Min, Max value
	// Interval describes a range that is not just "from Min to Max".
	Interval                 string
	MinExcluded, MaxExcluded bool
	Choices                  []string
	Synonyms                 []synonym
	// Rivals has, for each choice of a set, the bits of those that exclude each other.
	Rivals     []int64
	IgnoreCase bool
	ByteSize   bool
	// Exponents lets an integer that is set by name be written as 1e5.
	Exponents bool
	// Hidden options are accepted, but neither listed nor suggested.
	Hidden bool
}

type synonym struct {
	Word   string
	Choice int
}

// A spelling is something that a user can type.
type spelling struct {
	Text   string
	Form   form
	Option int
	// Implies is the value if none is written.
	Implies string
	// Removes takes words out of a set.
	Removes bool
	Alias   bool
}

// helpOption stands in a spelling for --help, which has no field.
const helpOption = -1

// A form says how a spelling takes its value.
type form uint8

const (
	formName   form = iota // only in Set, the environment and settings
	formParam              // --param name=VALUE
	formBare               // -v, --no-elim
	formSwitch             // --verbose, --verbose=VALUE
	formLong               // --output VALUE, --output=VALUE
	formShort              // -o VALUE, -oVALUE
	formWord               // -rfirst=VALUE
	formJoined             // -wordVALUE
	formSuffix             // -O, -OVALUE
)

type retired struct {
	Name      string
	Successor string // "" if the option was removed
}

// A rule sets an option while some others have certain values.
type rule struct {
	When []assignment
	Then assignment
	// Trigger is the option whose setting makes a link act.
	Trigger int
}

type assignment struct {
	Option int
	Value  value
}

// A section is a group as help lists it.
type section struct {
	Group   string
	Heading textID
	Rows    []textID
}

// find returns the spelling or the name with a text, or nil.
func (t *table) find(text string) *spelling {
	index := t.Slots[t.slotOf(text)]
	if index == 0 {
		return nil
	}
	return &t.Spellings[index-1]
}

// slotOf returns the slot that has a text, or else the empty one that would.
func (t *table) slotOf(text string) int {
	hash := uint32(2166136261) // FNV-1a
	for i := 0; i < len(text); i++ {
		hash = (hash ^ uint32(text[i])) * 16777619
	}
	mask := uint32(len(t.Slots) - 1)
	slot := hash & mask
	for t.Slots[slot] != 0 && t.Spellings[t.Slots[slot]-1].Text != text {
		slot = (slot + 1) & mask
	}
	return int(slot)
}

// named is find for names only.
func (t *table) named(name string) *spelling {
	if s := t.find(name); s != nil && (s.Form == formName || s.Form == formParam) {
		return s
	}
	return nil
}
