package gen

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/runtime/measure"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/translate"
)

// A wordFor gives one text in any language, or "" to leave it to the next language.
type wordFor func(*wording) string

func (m *Model) addText(text wordFor) parser.TextID {
	m.texts = append(m.texts, text)
	return parser.TextID(len(m.texts) - 1)
}

func (m *Model) addOwn(text translate.Text) parser.TextID {
	return m.addText(func(w *wording) string { return w.own(text) })
}

func phrase(message messages.Message) wordFor {
	return func(w *wording) string { return w.phrases[message.English] }
}

func inEnglishOnly(english string) wordFor {
	return func(w *wording) string {
		if w.isEnglish() {
			return english
		}
		return ""
	}
}

// addParserTexts starts with the messages that the runtime knows by number. The
// bridge to cobra finds the others by their English.
func (m *Model) addParserTexts(features messages.Feature) {
	all := messages.All()
	numbered := parser.MessageNames()
	for _, name := range numbered {
		message := all[slices.IndexFunc(all, func(message messages.Message) bool { return message.Name == name })]
		if message.UsedBy&features == 0 {
			m.addText(inEnglishOnly(message.English))
			continue
		}
		m.addText(phrase(message))
	}
	for _, message := range messages.UsedBy(features & messages.Cobra) {
		if !slices.Contains(numbered, message.Name) {
			m.addText(phrase(message))
		}
	}
}

func (m *Model) addProgram(features messages.Feature) {
	if features&messages.Cobra != 0 {
		m.addCobraTexts()
	}
	p := m.Catalog.Program
	if p == nil {
		return
	}
	m.Table.Program = p.Name
	m.Table.Intro = []parser.TextID{m.addText(func(w *wording) string { return w.usageLine(p) }), m.addOwn(translate.SummaryText(p))}
}

// addCobraTexts adds by themselves the texts that help otherwise has only inside others.
func (m *Model) addCobraTexts() {
	if p := m.Catalog.Program; p != nil {
		m.addOwn(translate.UsageText(p))
	}
	added := map[string]bool{"": true}
	for _, p := range m.Catalog.Params {
		for _, s := range p.Spellings {
			if !added[s.Placeholder] {
				added[s.Placeholder] = true
				m.addOwn(translate.PlaceholderText(s.Placeholder, p.Pos))
			}
		}
	}
}

// addRow adds the three texts of an option's row in help.
func (m *Model) addRow(p *catalog.Param) parser.TextID {
	first := m.addText(func(w *wording) string { return w.term(p) })
	if p.Undocumented {
		m.addText(inEnglishOnly(""))
		m.addText(inEnglishOnly(""))
		return first
	}
	m.addOwn(translate.HelpText(p))
	m.addText(func(w *wording) string { return w.details(p) })
	return first
}

func (m *Model) addHelpRow(groups []string) parser.TextID {
	term := "--help"
	if m.hasShortHelp() {
		term = "-h, --help"
	}
	first := m.addText(inEnglishOnly(term))
	m.addText(phrase(messages.ShowHelp))
	m.addText(func(w *wording) string {
		if len(groups) < 2 {
			return ""
		}
		return parser.Fill(w.phrases[messages.HelpGroups.English], "groups", strings.Join(groups, ", "))
	})
	return first
}

func (m *Model) addLocales() {
	languages := slices.Sorted(maps.Keys(m.wordings))
	m.Table.Locales = make([]parser.Locale, len(languages))
	var group sync.WaitGroup
	for i, lang := range languages {
		group.Go(func() { m.Table.Locales[i] = parser.Locale{Name: string(lang), Lines: m.linesIn(lang)} })
	}
	group.Wait()
}

func (m *Model) linesIn(lang locale.Tag) string {
	var lines strings.Builder
	for _, text := range m.texts {
		measured := measure.Line(text(m.wordings[lang]))
		lines.WriteString(measured.Chars)
		if measured.Shape != "" {
			lines.WriteString("\t" + measured.Shape)
		}
		lines.WriteByte('\n')
	}
	return lines.String()
}
