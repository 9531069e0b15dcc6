package gen

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/plural"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/translate"
)

// An Input is what a model is made from.
type Input struct {
	Catalog  *catalog.Catalog
	Features feature.Set // those that the configuration adds to the catalog's
	// Sheets has the languages. A nil sheet has only the messages that ship with paramcat.
	Sheets map[locale.Tag]*translate.Sheet
}

// A Model is a command line with everything worked out, in every language.
type Model struct {
	Catalog  *catalog.Catalog
	Features feature.Set
	Options  []*Option
	// Nodes has the program, and then its commands.
	Nodes []*Node
	// RowLists has the rows of every section, each list once.
	RowLists []RowList
	// ExtraRows names the rows of help that belong to no option. They are numbered after the options.
	ExtraRows []string
	Messages  []*Message
	Table     parser.Table // what generated code carries, and what preview and vet run on

	byName     map[string]*Option
	deprecated map[string]string // has each name as its own value, so that any other gives ""
	byPath     map[catalog.Path]*Node
	rows       []rowFor // by their parser.Option
	listNames  map[string]string
	rowNames   nameSet
	phrases    []phraseFor
	wordings   map[locale.Tag]*wording
}

// An Option is what the source says of an option, and its row of the table.
type Option struct {
	*catalog.Param
	ID   parser.Option
	Row  *parser.OptionRow
	Node *Node
	// Words names its constants and its type. No other command's option has the same.
	Words string
	// IsRequired says that its command never runs without it.
	IsRequired bool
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
		Catalog: in.Catalog, Features: feature.Of(in.Catalog), wordings: newWordings(in.Sheets, in.Catalog.Follows(catalog.GoFlag, "")),
		byName: make(map[string]*Option), byPath: make(map[catalog.Path]*Node), rowNames: nameSet{}, listNames: make(map[string]string),
		deprecated: make(map[string]string),
	}
	for _, r := range lists.Filter(in.Catalog.Retirements, func(r catalog.Retirement) bool { return r.Deprecated }) {
		m.deprecated[r.Name] = r.Name
	}
	maps.Copy(m.Features, in.Features)
	m.addNodes()
	m.addOptions()
	m.nameEverything()
	m.addSpellings()
	m.addRetirements()
	m.addPresets()
	m.addLinks()
	m.addConstraints()
	m.addOptionRows()
	m.addMessages()
	m.addHelp()
	m.addNotes()
	m.addParserPhrases()
	m.addLocales()
	m.Table.HasParams = m.Features[feature.Params]
	m.Table.Abbreviations = m.Features[feature.Abbreviations]
	m.Table.GoFlag = m.Features[feature.GoFlag]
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

var copyrightLine = regexp.MustCompile(`(?i)(copyright|©).*\b\d{4}\b`)

// Copyrights returns the notices in the headers of some languages' files, each once.
func (m *Model) Copyrights(locales []parser.Locale) (notices []string) {
	for _, l := range locales {
		if sheet := m.wordings[locale.Tag(l.Name)].sheet; sheet != nil {
			notices = append(notices, sheet.File.Header().Comments...)
		}
	}
	notices = lists.Map(lists.Filter(notices, copyrightLine.MatchString), func(line string) string { return strings.Join(CommentLines(line), " ") })
	return slices.Compact(slices.Sorted(slices.Values(notices)))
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
	m.Table.Options = make([]parser.OptionRow, len(m.Catalog.Params))
	variables := m.Catalog.Variables()
	for i, flags := range m.Catalog.Flags() {
		p := &m.Catalog.Params[i]
		o := &Option{Param: p, ID: parser.Option(i), Row: &m.Table.Options[i], Node: m.byPath[p.Command], Flags: flags}
		o.IsRequired = p.IsOperand() && !p.Spellings[0].Optional
		*o.Row = rowOf(p, m.Features[feature.GoFlag])
		o.Row.Node = o.Node.ID
		o.Row.Variable = variables[i]
		o.Row.Flag = o.bestFlag()
		o.Node.Fields = append(o.Node.Fields, o)
		m.Options = append(m.Options, o)
		m.byName[o.Name] = o
		if o.Kind.Domain().Repeated {
			m.Table.Lists = append(m.Table.Lists, o.ID)
		}
	}
	if f := m.Catalog.SettingsFile; f != nil {
		o := m.byName[f.Option]
		m.Table.SettingsFile = &parser.SettingsFile{Option: o.ID, Node: deeper(m.byPath[f.Command], o.Node).ID}
	}
	if e := m.Catalog.Environment; e != nil {
		m.Table.Prefix = strings.TrimSuffix(e.Prefix, "_") + "_"
	}
}

func (m *Model) addOptionRows() {
	for _, o := range m.Options {
		o.Details = m.english().details(o)
		m.rows = append(m.rows, optionRow(o))
		for _, s := range o.Spellings {
			m.addPart(own(translate.PlaceholderText(s.Placeholder, o.Pos)))
		}
	}
}
