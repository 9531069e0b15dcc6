package gen

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/measure"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/parallel"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/translate"
)

// A wordFor gives one text in any language, or "" to leave it to the next language.
type wordFor func(*wording) string

func own(text translate.Text) wordFor { return func(w *wording) string { return w.own(text) } }

func phrase(message messages.Message) wordFor {
	return func(w *wording) string { return w.phrases[message.English] }
}

// filled gives a message with its placeholders replaced, given pairs of name and value.
func filled(message messages.Message, pairs ...string) wordFor {
	return func(w *wording) string { return parser.Fill(w.phrases[message.English], pairs...) }
}

func inEnglishOnly(english string) wordFor {
	return func(w *wording) string {
		if w.isEnglish() {
			return english
		}
		return ""
	}
}

// A rowFor gives a row of help in any language. A text that it lacks is nil.
type rowFor struct {
	usage, help, details wordFor
}

// without leaves out the spellings to which a command has given another meaning.
func (r rowFor) without(flags []string) rowFor {
	isLost := func(spelling string) bool {
		words := strings.FieldsFunc(strings.Replace(spelling, "[no-]", "", 1), func(c rune) bool { return strings.ContainsRune(" =[<", c) })
		return slices.ContainsFunc(flags, func(flag string) bool {
			return len(words) > 0 && strings.Trim(flag, "-=") == strings.Trim(words[0], "-")
		})
	}
	whole := r.usage
	r.usage = func(w *wording) string {
		return strings.Join(slices.DeleteFunc(strings.Split(whole(w), ", "), isLost), ", ")
	}
	return r
}

// A phraseFor gives a text that generated code finds by its English.
type phraseFor struct {
	english string
	text    wordFor
	// An error is not laid out, so it needs no shape.
	isError bool
	// A part is only for a program that asks for its translation.
	isPart bool
}

func (m *Model) english() *wording { return m.wordings[""] }

func (m *Model) addExtraRow(name string, r rowFor) parser.Option {
	m.ExtraRows = append(m.ExtraRows, m.rowNames.unique(name))
	m.rows = append(m.rows, r)
	return parser.Option(len(m.rows) - 1)
}

func optionRow(o *Option) rowFor {
	r := rowFor{usage: func(w *wording) string { return w.term(o.Param) }}
	if !o.Undocumented {
		r.help = own(translate.HelpText(o.Param))
		r.details = func(w *wording) string { return w.details(o) }
	}
	return r
}

// addPart adds by itself a text that help has only inside another.
func (m *Model) addPart(text wordFor) {
	m.phrases = append(m.phrases, phraseFor{english: text(m.english()), text: text, isPart: true})
}

// addPhrase returns the English of a text, by which it is found.
func (m *Model) addPhrase(text wordFor) string {
	english := text(m.english())
	m.phrases = append(m.phrases, phraseFor{english: english, text: text})
	return english
}

// addParserPhrases adds what the parser and the bridge to cobra say by themselves.
func (m *Model) addParserPhrases() {
	said := slices.Concat(messages.OfErrors(), messages.Remarks)
	if m.Features[feature.Cobra] {
		said = append(said, messages.OfBridge()...)
	}
	for _, message := range messages.UsedBy(m.Features, said) {
		m.phrases = append(m.phrases, phraseFor{english: message.English, text: phrase(message), isError: true})
	}
}

func (m *Model) addLocales() {
	type key struct {
		english string
		isPart  bool
	}
	isAdded := make(map[key]bool)
	m.phrases = slices.DeleteFunc(m.phrases, func(p phraseFor) bool {
		isRepeat := isAdded[key{p.english, p.isPart}]
		isAdded[key{p.english, p.isPart}] = true
		return isRepeat || p.english == ""
	})
	m.Table.Locales = parallel.Map(slices.Sorted(maps.Keys(m.wordings)), m.localeOf)
	m.noteFeaturesOfTexts()
}

func (m *Model) localeOf(lang locale.Tag) parser.Locale {
	w := m.wordings[lang]
	l := parser.Locale{Name: string(lang), Rows: make([]string, len(m.rows))}
	for id, r := range m.rows {
		l.Rows[id] = w.measured(r.usage) + "\n" + w.measured(r.help) + "\n" + w.measured(r.details)
	}
	for _, p := range m.phrases {
		text := p.text(w)
		if !p.isError && !p.isPart {
			text = w.measured(p.text)
		}
		switch {
		case text == "" || text == p.english && w.isEnglish():
		case p.isPart:
			l.Parts = append(l.Parts, parser.Translation{English: p.english, Text: text})
		default:
			l.Phrases = append(l.Phrases, parser.Translation{English: p.english, Text: text})
		}
	}
	for _, message := range m.Messages {
		if text := w.message(message.Message); text != "" && !w.isEnglish() {
			l.Messages = append(l.Messages, parser.Translation{English: message.English, Text: text})
		}
	}
	return l
}

// measured returns a text of help as a locale stores it: each line has any shape after a tab.
func (w *wording) measured(text wordFor) string {
	if text == nil {
		return ""
	}
	lines := strings.Split(text(w), "\n")
	for i, line := range lines {
		if shape := measure.Line(line).Shape; shape != "" && !prose.IsVerbatim(line) {
			lines[i] += "\t" + shape
		}
	}
	return strings.Join(lines, "\n")
}

func (m *Model) noteFeaturesOfTexts() {
	note := func(texts ...string) {
		for _, text := range texts {
			m.Features.AddIf(strings.Contains(text, "\t"), feature.Shapes)
			m.Features.AddIf(utf8.RuneCountInString(text) < len(text), feature.Unicode)
		}
	}
	for _, l := range m.Table.Locales {
		m.Features.AddIf(l.Name != "", feature.Languages)
		m.Features.AddIf(strings.Contains(l.Name, "@") || strings.HasPrefix(l.Name, "zh_"), feature.Scripts)
		note(l.Rows...)
		for _, t := range slices.Concat(l.Phrases, l.Messages) {
			note(t.Text)
		}
	}
	for _, p := range m.phrases {
		note(p.english)
	}
	for _, message := range m.Messages {
		note(message.English)
	}
}
