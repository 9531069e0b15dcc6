package gen

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/plural"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/translate"
)

// An Input is what a model is made from.
type Input struct {
	Catalog  *catalog.Catalog
	Features feature.Set       // those that the configuration adds to the catalog's
	Retired  map[string]string // old names, and their new names or ""
	// Sheets has the languages. A nil sheet has only the messages that ship with paramcat.
	Sheets map[locale.Tag]*translate.Sheet
}

// A Model is a command line with everything worked out, in every language.
type Model struct {
	Catalog  *catalog.Catalog
	Features feature.Set
	Options  []*Option
	// Levels has the program, and then its commands.
	Levels []*Level
	// ExtraRows names the rows of help that belong to no option. They are numbered after the options.
	ExtraRows []string
	Messages  []*Message
	Table     parser.Table // what generated code carries, and what preview and vet run on

	byName   map[string]*Option
	byPath   map[catalog.Path]*Level
	rows     []rowFor // by their parser.OptionID
	rowNames nameSet
	phrases  []phraseFor
	wordings map[locale.Tag]*wording
}

// An Option is what the source says of an option, and its row of the table.
type Option struct {
	*catalog.Param
	ID  parser.OptionID
	Row *parser.Option
	// Flags includes the shortcuts that set the option first.
	Flags []catalog.Flag
	// Details is its default and its range or choices, in English.
	Details string
}

// Owner returns the option as one that needs identifiers.
func (o *Option) Owner() Owner { return Owner{o.Name, o.Pos} }

// KindName returns the words that its kind's variable is named after, in Go and in C.
func (o *Option) KindName() string { return string(feature.KindOf(o.Param)) + "-kind" }

// Constants returns the words that need a constant: the choices and, for an
// enum that starts with none of them, one more.
func (o *Option) Constants() []string {
	if _, isEnum := o.Kind.(catalog.Enum); isEnum && o.Default == catalog.Unset {
		return append(slices.Clip(o.Row.Choices), "not-set")
	}
	return o.Row.Choices
}

// A Message is one of the program's, which becomes a function.
type Message struct {
	*catalog.Message
	English      string   // as users see it, with all its forms
	Placeholders []string // but for a plural's count
}

// Shown returns the English for a comment.
func (m *Message) Shown() string { return strings.ReplaceAll(m.English, parser.FormSeparator, " / ") }

// Build makes the model of a valid catalog.
func Build(in Input) *Model {
	m := &Model{
		Catalog: in.Catalog, Features: feature.Of(in.Catalog), wordings: newWordings(in.Sheets),
		byName: make(map[string]*Option), byPath: make(map[catalog.Path]*Level), rowNames: nameSet{},
	}
	maps.Copy(m.Features, in.Features)
	m.addRetired(in.Retired)
	m.addLevels()
	m.addOptions()
	m.addMessages()
	m.addHelp()
	m.addPresets()
	m.addLinks()
	m.addConstraints()
	m.addParserPhrases()
	m.addLocales()
	m.Table.HasParams = m.Features[feature.Params]
	m.Table.Abbreviations = m.Features[feature.Abbreviations]
	m.Table.GoFlag = m.Features[feature.GoFlag]
	m.Table.Index()
	return m
}

// PluralRule returns the rule of a language, or nil if no message needs one or the file has none that is good.
func (m *Model) PluralRule(l parser.Locale) *plural.Rule {
	sheet := m.wordings[locale.Tag(l.Name)].sheet
	if !m.Features[feature.Plurals] || sheet == nil {
		return nil
	}
	rule, err := sheet.PluralRule()
	if err != nil {
		return nil // check reports it
	}
	return rule
}

// Option returns the option with a name, or nil.
func (m *Model) Option(name string) *Option { return m.byName[name] }

func (m *Model) addMessages() {
	for i := range m.Catalog.Messages {
		message := &m.Catalog.Messages[i]
		placeholders, _ := prose.Placeholders(message.Text) // it has been validated
		if message.Plural != "" {
			placeholders = slices.DeleteFunc(placeholders, func(name string) bool { return name == prose.CountPlaceholder })
		}
		m.Messages = append(m.Messages, &Message{message, m.english().message(message), placeholders})
	}
}

func (m *Model) addOptions() {
	m.Table.Options = make([]parser.Option, len(m.Catalog.Params))
	for i, flags := range m.Catalog.Flags() {
		p := &m.Catalog.Params[i]
		m.Table.Options[i] = rowOf(p, m.Features[feature.GoFlag])
		o := &Option{Param: p, ID: parser.OptionID(i), Row: &m.Table.Options[i], Flags: flags, Details: m.english().details(p)}
		m.Options = append(m.Options, o)
		m.byName[o.Name] = o
		if o.Kind.Domain().Repeated {
			m.Table.Lists = append(m.Table.Lists, o.ID)
		}
	}
	for _, o := range m.Options {
		m.addRow(optionRow(o.Param), m.spellingsOf(o))
	}
	m.nameVariablesOfPairs()
	if e := m.Catalog.Environment; e != nil {
		m.addEnvironment(e)
	}
}

func (m *Model) addEnvironment(e *catalog.Environment) {
	m.Table.Prefix = strings.TrimSuffix(e.Prefix, "_") + "_"
	for _, o := range m.Options {
		o.Row.NoVariable = len(e.Options) > 0
	}
	for _, name := range e.Options {
		m.byName[name].Row.NoVariable = false
	}
}

// nameVariablesOfPairs keeps -r and -R from both being PREFIX_R.
func (m *Model) nameVariablesOfPairs() {
	users := make(map[string]int)
	for _, o := range m.Options {
		users[o.Row.VariableName()]++
	}
	for _, o := range m.Options {
		if users[o.Row.VariableName()] > 1 {
			o.Row.Variable = o.Identifier()
		}
	}
}

func (m *Model) addRetired(retired map[string]string) {
	for _, name := range slices.Sorted(maps.Keys(retired)) {
		m.Table.Retired = append(m.Table.Retired, parser.Retired{Name: name, Successor: retired[name]})
	}
	m.Features[feature.Retired] = len(retired) > 0
}

// A nameSet counts the uses of each name, as Go and C would see it.
type nameSet map[string]int

// unique numbers a name that would give the same identifier as an earlier one.
func (s nameSet) unique(name string) string {
	key := strings.ToLower(prose.CamelCase(name))
	s[key]++
	if s[key] > 1 {
		return s.unique(name + "-" + strconv.Itoa(s[key]))
	}
	return name
}
