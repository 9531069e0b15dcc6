package gen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/translate"
)

// An Input is what a model is made from.
type Input struct {
	Catalog  *catalog.Catalog
	Features messages.Feature
	Retired  map[string]string // old names, and their new names or ""
	// Views has the languages. A nil view has only the messages that ship with paramcat.
	Views map[locale.Tag]*translate.View
}

// A Model is a command line with everything worked out, in every language.
type Model struct {
	Catalog  *catalog.Catalog
	Options  []*Option
	Messages []*Message
	Table    parser.Table // what generated code carries, and what preview and vet run on

	byName   map[string]*Option
	texts    []wordFor // by their parser.TextID
	wordings map[locale.Tag]*wording
}

// An Option is what the source says of an option, and its row of the table.
type Option struct {
	*catalog.Param
	Index int
	Row   *parser.Option
	Doc   []string // its help in English, wrapped for a comment
}

// Owner returns the option as one that needs identifiers.
func (o *Option) Owner() Owner { return Owner{o.Name, o.Pos} }

// Constants returns the words that need a constant: the choices and, for an
// enum that starts with none of them, one more.
func (o *Option) Constants() []string {
	if o.Row.Kind == parser.EnumOption && o.Default == catalog.Unset {
		return append(slices.Clip(o.Row.Choices), "not-set")
	}
	return o.Row.Choices
}

// A Message is one of the program's, which becomes a function.
type Message struct {
	*catalog.Message
	Text         parser.TextID
	Placeholders []string
}

// Build makes the model of a valid catalog.
func Build(in Input) *Model {
	m := &Model{Catalog: in.Catalog, byName: make(map[string]*Option), wordings: newWordings(in.Views)}
	m.addParserTexts(in.Features)
	m.addMessages()
	m.addProgram(in.Features)
	m.addOptions()
	m.addSections()
	m.addSpellings()
	m.addRules()
	m.addRetired(in.Retired)
	m.addLocales()
	return m
}

// Option returns the option with a name, or nil.
func (m *Model) Option(name string) *Option { return m.byName[name] }

func (m *Model) addMessages() {
	m.Table.FirstMessage = parser.TextID(len(m.texts))
	for i := range m.Catalog.Messages {
		message := &m.Catalog.Messages[i]
		placeholders, _ := prose.Placeholders(message.Text) // it has been validated
		id := m.addText(func(w *wording) string { return w.message(message) })
		m.Messages = append(m.Messages, &Message{message, id, placeholders})
	}
	m.Table.EndMessage = parser.TextID(len(m.texts))
}

func (m *Model) addOptions() {
	m.Table.Options = make([]parser.Option, len(m.Catalog.Params))
	english := m.wordings[""]
	for i := range m.Catalog.Params {
		o := &Option{Param: &m.Catalog.Params[i], Index: i, Row: &m.Table.Options[i]}
		*o.Row = rowOf(o.Param)
		o.Row.Text = m.addRow(o.Param)
		o.Doc = slices.Concat(CommentLines(o.Help), CommentLines(english.details(o.Param)))
		m.Options = append(m.Options, o)
		m.byName[o.Name] = o
		if o.Row.Kind == parser.ListOption {
			m.Table.Lists = append(m.Table.Lists, i)
		}
	}
	for _, o := range m.Options { // -r and -R cannot both be PREFIX_R
		lower := m.byName[strings.ToLower(o.Name)]
		upper := m.byName[strings.ToUpper(o.Name)]
		if lower != nil && upper != nil && lower != upper {
			o.Row.Variable = o.Identifier()
		}
	}
}

// addSections puts the options that name no group first, and such parameters last.
func (m *Model) addSections() {
	rows := make(map[string][]parser.TextID)
	for _, o := range m.Options {
		if !o.Undocumented {
			rows[o.GroupName()] = append(rows[o.GroupName()], o.Row.Text)
		}
	}
	headings := map[string]wordFor{catalog.OptionsGroup: phrase(messages.OptionsHeading), catalog.ParamsGroup: phrase(messages.Heading)}
	order := []string{catalog.OptionsGroup}
	for i := range m.Catalog.Groups {
		g := &m.Catalog.Groups[i]
		headings[g.Name] = func(w *wording) string { return w.heading(g) }
		if g.Name != catalog.OptionsGroup && g.Name != catalog.ParamsGroup {
			order = append(order, g.Name)
		}
	}
	order = slices.DeleteFunc(append(order, catalog.ParamsGroup), func(name string) bool {
		return rows[name] == nil && (name != catalog.OptionsGroup || m.Catalog.Program == nil)
	})
	if m.Catalog.Program != nil {
		rows[catalog.OptionsGroup] = append(rows[catalog.OptionsGroup], m.addHelpRow(order))
	}
	for _, name := range order {
		m.Table.Sections = append(m.Table.Sections, parser.Section{Group: name, Heading: m.addText(headings[name]), Rows: rows[name]})
	}
}

func (m *Model) addRules() {
	for _, o := range m.Options {
		for _, link := range o.Links {
			rule := parser.Rule{Trigger: o.Index, Then: m.assignment(link.Sets)}
			if link.When != catalog.Unset {
				rule.When = []parser.Assignment{m.assignment(catalog.Setting{Name: o.Name, Text: string(link.When)})}
			}
			m.Table.Links = append(m.Table.Links, rule)
		}
	}
	for _, preset := range m.Catalog.Presets {
		var conditions []parser.Assignment
		for _, s := range preset.When {
			conditions = append(conditions, m.assignment(s))
		}
		for _, s := range preset.Sets {
			m.Table.Presets = append(m.Table.Presets, parser.Rule{When: conditions, Then: m.assignment(s)})
		}
	}
	order, _ := m.Catalog.PresetOrder() // it has been validated
	rank := make(map[int]int, len(order))
	for i, name := range order {
		rank[m.byName[name].Index] = i
	}
	slices.SortStableFunc(m.Table.Presets, func(a, b parser.Rule) int { return cmp.Compare(rank[a.Then.Option], rank[b.Then.Option]) })
}

func (m *Model) assignment(s catalog.Setting) parser.Assignment {
	o := m.byName[s.Name]
	value, _ := o.Accept(s.Text) // it has been validated
	return parser.Assignment{Option: o.Index, Value: o.Row.Read(string(value))}
}
