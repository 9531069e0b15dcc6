package parser

import (
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/layout"
)

// A locale holds one language's texts. One that it lacks is absent or "".
type locale struct {
	Name string
	// Rows is indexed by Option. Each is three lines: the usage, the help and the details.
	// One string costs a compiler much less memory than three.
	Rows []string

	// Phrases is the rest of help, and the errors.
	Phrases []translation

	// Parts has the texts that help shows only inside others, such as FILE.
	Parts []translation

	// Messages is the program's own.
	Messages []translation

	// PluralForm chooses among the forms of a plural. It is nil if the language has none.
	PluralForm func(n uint64) uint64
}

type translation struct {
	English, Text string
}

// A chain is the locales to try for each text, ending with English.
type chain []*locale

func (t *table) Chain(lang Language) (c chain) {
	//paramcat:only languages
	c = t.localesFor(lang)
	return append(c, &t.Locales[0])
}

func (c chain) phrase(english string) string {
	for _, l := range c {
		for _, p := range l.Phrases {
			if p.English == english {
				return p.Text
			}
		}
	}
	return english
}

func (c chain) Row(id Option) (usage, help, details layout.Text) {
	var texts [3]string
	for _, l := range c {
		rest := l.Rows[id]
		for i := range texts {
			line, after, _ := strings.Cut(rest, "\n")
			texts[i] = orElse(texts[i], line)
			rest = after
		}
	}
	return measured(texts[0]), measured(texts[1]), measured(texts[2])
}

// measured returns a text of help, ready to be laid out.
func measured(text string) layout.Text {
	//paramcat:only shapes
	if chars, shape, hasShape := strings.Cut(text, "\t"); hasShape {
		return layout.Text{Chars: chars, Shape: shape}
	}
	return layout.Text{Chars: text}
}

// TranslateText returns the translation of the help or message with some
// English, or else that English.
func TranslateText(lang Language, english string) string {
	//paramcat:only languages messages
	for _, l := range paramTable.Chain(lang) {
		for _, m := range l.Messages {
			if isSameMessage(m.English, english) {
				return fill(m.Text)
			}
		}
	}
	//paramcat:only languages
	if text := paramTable.Chain(lang).translationOf(english); text != "" && oneLine(text) != oneLine(english) {
		return text
	}
	return english
}

// fill replaces each {name} in message, given pairs of name and value. A brace
// that is doubled stands for itself.
func fill(message string, pairs ...string) string {
	var out strings.Builder
	for i := strings.IndexAny(message, "{}"); i >= 0; i = strings.IndexAny(message, "{}") {
		out.WriteString(message[:i])
		text, rest := cutBrace(message[i:], pairs)
		out.WriteString(text)
		message = rest
	}
	return out.String() + message
}

// cutBrace returns what the start of a message stands for, and the rest.
func cutBrace(message string, pairs []string) (text, rest string) {
	name, rest, isClosed := strings.Cut(message[1:], "}")
	for i := 0; i+1 < len(pairs) && isClosed && message[0] == '{'; i += 2 {
		if pairs[i] == name {
			return pairs[i+1], rest
		}
	}
	return message[:1], strings.TrimPrefix(message[1:], message[:1])
}
