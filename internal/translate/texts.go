package translate

import (
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// Texts returns what there is to translate in a project: its own texts, and
// then the parser's messages. reference gives the name to cite for a source file.
func Texts(c *catalog.Catalog, features feature.Set, reference func(file string) string) []Text {
	texts := slices.DeleteFunc(ownTexts(c), func(t Text) bool { return strings.TrimSpace(t.Key.ID) == "" })
	for i := range texts {
		texts[i].Source = reference(texts[i].Pos.File)
	}
	return append(texts, lists.Map(messages.UsedBy(features, messages.All()), ParserText)...)
}

func ownTexts(c *catalog.Catalog) []Text {
	var texts []Text
	if c.Program != nil {
		texts = append(texts, UsageText(c.Program), SummaryText(c.Program))
	}
	for i := range c.Commands {
		if command := c.Commands[i].In(c.Program); !c.Commands[i].Hidden {
			texts = append(texts, UsageText(command), SummaryText(command))
		}
	}
	inGroup, withWord := optionsByUse(c)
	for i := range c.Groups {
		heading := HeadingText(&c.Groups[i])
		heading.Note += mention(", above ", inGroup[c.Groups[i].Name])
		texts = append(texts, heading)
	}
	placeholders := make(map[string]bool)
	for i := range c.Params {
		p := &c.Params[i]
		if p.Undocumented {
			continue
		}
		help := HelpText(p)
		help.Note = Describe(p)
		help.Flags = flagsOf(p.Spellings)
		texts = append(texts, help)
		for _, s := range p.Spellings {
			// One letter, as in --depth=N, is the same in every language.
			if len(s.Placeholder) > 1 && !placeholders[s.Placeholder] {
				placeholders[s.Placeholder] = true
				word := PlaceholderText(s.Placeholder, p.Pos)
				word.Note = mention("stands for the value of ", slices.Compact(withWord[s.Placeholder])) + "; use the same word in the help"
				texts = append(texts, word)
			}
		}
	}
	for i := range c.Shortcuts {
		help := ShortcutText(&c.Shortcuts[i])
		help.Flags = flagsOf(c.Shortcuts[i].Spellings)
		texts = append(texts, help)
	}
	for _, s := range SectionTexts(c) {
		texts = append(texts, s.Heading, s.Body)
	}
	for i := range c.Messages {
		texts = append(texts, MessageText(&c.Messages[i]))
	}
	return texts
}

// optionsByUse names the listed options in each group, and those with each word for a value.
func optionsByUse(c *catalog.Catalog) (inGroup, withWord map[string][]string) {
	inGroup = make(map[string][]string)
	withWord = make(map[string][]string)
	for i := range c.Params {
		p := &c.Params[i]
		if p.Undocumented {
			continue
		}
		name := p.Name
		if !p.IsParameter() {
			name = p.Spellings[len(p.Spellings)-1].Dashed()
		}
		inGroup[p.GroupName()] = append(inGroup[p.GroupName()], name)
		for _, s := range p.Spellings {
			withWord[s.Placeholder] = append(withWord[s.Placeholder], name)
		}
	}
	return inGroup, withWord
}

// mention names only the first few, so that most new options leave the note as it is.
func mention(lead string, names []string) string {
	const most = 3
	switch {
	case len(names) == 0:
		return ""
	case len(names) > most:
		return lead + strings.Join(names[:most], ", ") + " and others"
	default:
		return lead + strings.Join(names, ", ")
	}
}

func flagsOf(spellings []catalog.Spelling) string {
	return strings.Join(lists.Map(spellings, catalog.Spelling.Dashed), " ")
}

// HelpText returns the text of an option's help.
func HelpText(p *catalog.Param) Text {
	return Text{Name: p.Name, Role: Help, Key: po.In("", p.Help), Advice: prose.Reflow(p.Advice), Pos: p.Pos}
}

// ShortcutText returns the text of a shortcut's help.
func ShortcutText(s *catalog.Shortcut) Text {
	note := s.Usage() + ", which stands for " + s.Meaning()
	return Text{Name: "shortcut:" + inMarker.Replace(s.Name()), Key: po.In("", s.Help), Note: note, Advice: prose.Reflow(s.Advice), Pos: s.Pos}
}

const (
	usageSuffix       = ":usage"
	placeholderPrefix = "value:"
	messagePrefix     = "text:"
	parserPrefix      = "message:"
)

// roleOf returns the role of the text with a name. An option's name has no colon.
func roleOf(name string) Role {
	switch {
	case strings.HasPrefix(name, messagePrefix), strings.HasPrefix(name, parserPrefix):
		return Message
	case strings.Contains(name, ":"):
		return Label
	default:
		return Help
	}
}

// IsMessage reports whether the text with a name is one of the program's or the parser's messages.
func IsMessage(name string) bool { return roleOf(name) == Message }

// IsInCapitals reports whether the text with a name has plain words such as FILE.
func IsInCapitals(name string) bool {
	return strings.HasSuffix(name, usageSuffix) && roleOf(name) == Label || strings.HasPrefix(name, placeholderPrefix)
}

// levelName starts the names of the texts of a program, or of one of its commands.
func levelName(p *catalog.Program) string {
	if _, words, isCommand := strings.Cut(p.Name, " "); isCommand {
		return "command:" + strings.ReplaceAll(words, " ", ":")
	}
	return "program"
}

// UsageText returns the text of what follows a program's name.
func UsageText(p *catalog.Program) Text {
	return Text{Name: levelName(p) + usageSuffix, Key: po.In("", p.Usage), Note: "follows " + p.Name + " in the usage line", Advice: prose.Reflow(p.Advice), Pos: p.Pos}
}

// SummaryText returns the text that says what a program does.
func SummaryText(p *catalog.Program) Text {
	return Text{Name: levelName(p) + ":summary", Key: po.In("", p.Summary), Note: "what " + p.Name + " does", Advice: prose.Reflow(p.Advice), Pos: p.Pos}
}

// HeadingText returns the text of a group's heading.
func HeadingText(g *catalog.Group) Text {
	return Text{Name: "group:" + g.Command.Qualify(g.Name), Key: po.In("", g.Heading), Note: "a heading in help", Advice: prose.Reflow(g.Advice), Pos: g.Pos}
}

// A Section is the two texts of a section of prose.
type Section struct {
	Heading, Body Text
}

// SectionTexts returns those of each of a catalog's sections.
func SectionTexts(c *catalog.Catalog) []Section {
	var sections []Section
	uses := make(map[string]int)
	for _, s := range c.Sections {
		words := strings.FieldsFunc(strings.ToLower(s.Heading), func(c rune) bool { return c < 'a' || c > 'z' })
		name := "section:" + s.Command.Qualify(strings.Join(words, "-"))
		uses[name]++
		if uses[name] > 1 {
			name += strconv.Itoa(uses[name])
		}
		heading := Text{Name: name + ":heading", Key: po.In("", s.Heading), Note: "a heading in help", Pos: s.Pos}
		body := Text{Name: name + ":text", Key: po.In("", s.Text), Advice: prose.Reflow(s.Advice), Pos: s.Pos}
		body.Note = "follows the options in help; a blank line parts paragraphs, and an indented line is kept as it is"
		sections = append(sections, Section{heading, body})
	}
	return sections
}

// PlaceholderText returns the text of a word such as FILE.
func PlaceholderText(word string, pos diag.Position) Text {
	return Text{Name: placeholderPrefix + inMarker.Replace(word), Key: po.In("", word), Pos: pos}
}

// inMarker replaces what would end a marker's name.
var inMarker = strings.NewReplacer("(", "{", ")", "}")

// MessageText returns the text of one of a program's messages.
func MessageText(m *catalog.Message) Text {
	return Text{
		Name: messagePrefix + m.Symbol, Role: Message, Key: po.In("", m.Text), Plural: m.Plural,
		Note: "a message of the program's", Advice: prose.Reflow(m.Advice), Pos: m.Pos,
	}
}

// ParserText returns the text of one of the parser's messages.
func ParserText(m messages.Message) Text {
	return Text{Name: parserPrefix + m.Name, Role: Message, Key: po.In(messages.Context, m.English), Note: m.Note}
}

// IsParsers tells the parser's messages from a project's own texts.
func (t Text) IsParsers() bool { return t.Key.Context == messages.Context }

// Describe returns an option's spellings, default, and range or choices, for translators.
func Describe(p *catalog.Param) string {
	var facts []string
	if !p.IsParameter() {
		facts = append(facts, p.Usage())
	}
	if p.Default != catalog.Unset {
		facts = append(facts, "default "+prose.Reflow(p.DefaultText()))
	}
	switch d := p.Kind.Domain(); {
	case p.Unknown.Domain() || d.String() == "":
	case !d.IsNumber():
		facts = append(facts, "choices "+d.String())
	case d.Plain() && d.Open():
		facts = append(facts, "minimum "+string(d.Min))
	default:
		facts = append(facts, "range "+d.String())
	}
	return strings.Join(facts, ", ")
}
