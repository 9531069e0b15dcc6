package parser

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/paramcat/paramcat/internal/runtime/layout"
)

// A locale holds one language's texts.
type locale struct {
	Name string
	// Lines has a line for each text: its characters and, after a tab, any
	// shape. The line of a text that the language lacks is empty.
	Lines string
}

// A textID is the number of a text's line, from 0.
type textID int

// The parser's own messages come first.
const (
	messageMissingArgument textID = iota
	messageMissingValue
	messageUnknownName
	messageNotInteger
	messageOutOfRange
	messageUnknownValue
	messageRenamed
	messageRemoved
	messageTooLong
	messageSuggestion
	messageUnknownOption
	messageOptionMissingValue
	messageOptionNotInteger
	messageOptionOutOfRange
	messageOptionUnknownValue
	messageOptionRenamed
	messageOptionRemoved
	messageUnwantedValue
	messageNotNumber
	messageOutsideInterval
	messageNotBool
	messageNotText
	messageNotExact
	messageRivalChoices
	messageTooMany
	messageUnknownGroup
	messageSeeHelp
	messageCount
)

// A chain is the locales to try for each text, ending with English.
type chain []*locale

// Chain returns the locales that serve a language.
func (t *table) Chain(lang Language) chain {
	var c chain
	for _, name := range lang.Names() {
		for i := 1; i < len(t.Locales); i++ {
			if l := &t.Locales[i]; strings.EqualFold(l.Name, name) && !slices.Contains(c, l) {
				c = append(c, l)
			}
		}
	}
	return append(c, &t.Locales[0])
}

func textIn(line string) layout.Text {
	chars, shape, _ := strings.Cut(line, "\t")
	return layout.Text{Chars: chars, Shape: shape}
}

func cutLine(lines string) (first, rest string) {
	first, rest, _ = strings.Cut(lines, "\n")
	return first, rest
}

func (c chain) text(id textID) layout.Text {
	for _, l := range c {
		line, rest := cutLine(l.Lines)
		for i := textID(0); i < id; i++ {
			line, rest = cutLine(rest)
		}
		if line != "" {
			return textIn(line)
		}
	}
	return layout.Text{}
}

// all returns every text, by its textID.
func (c chain) all() []layout.Text {
	texts := make([]layout.Text, strings.Count(c[0].Lines, "\n"))
	for _, l := range c {
		rest := l.Lines
		for id := range texts {
			var line string
			line, rest = cutLine(rest)
			if texts[id].Chars == "" && line != "" {
				texts[id] = textIn(line)
			}
		}
	}
	return texts
}

// say returns a message, given pairs of a placeholder's name and its value.
func (t *table) say(id textID, lang Language, pairs ...string) string {
	for i := 1; i < len(pairs); i += 2 {
		pairs[i] = printable(pairs[i])
	}
	return fill(t.Chain(lang).text(id).Chars, pairs...)
}

// translate returns the English itself if it is none of the texts.
func (t *table) translate(english string, lang Language) string {
	wanted := oneLine(english)
	rest := t.Locales[0].Lines
	for id := textID(0); rest != "" && wanted != ""; id++ {
		var line string
		line, rest = cutLine(rest)
		stored := textIn(line).Chars
		isMessage := t.FirstMessage <= id && id < t.EndMessage
		if stored != wanted && (!isMessage || oneLine(unescaped(stored)) != wanted) {
			continue
		}
		switch text := t.Chain(lang).text(id).Chars; {
		case text == stored:
		case isMessage:
			return unescaped(text)
		default:
			return text
		}
	}
	return english
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// A message has these in place of the two characters that part the texts of a locale.
const (
	newlineEscape = `{\n}`
	tabEscape     = `{\t}`
)

// unescaped is fill for a message that is to keep its placeholders.
func unescaped(message string) string {
	if !strings.Contains(message, "{{") && !strings.Contains(message, "}}") && !strings.Contains(message, `{\`) {
		return message
	}
	return strings.NewReplacer("{{", "{", "}}", "}", newlineEscape, "\n", tabEscape, "\t").Replace(message)
}

// fill replaces each {name} in message, given pairs of name and value. A brace
// that is doubled stands for itself.
func fill(message string, pairs ...string) string {
	var out strings.Builder
	for {
		brace := strings.IndexAny(message, "{}")
		if brace < 0 || brace == len(message)-1 {
			return out.String() + message
		}
		out.WriteString(message[:brace])
		if message[brace+1] == message[brace] {
			out.WriteByte(message[brace])
			message = message[brace+2:]
			continue
		}
		name, rest, _ := strings.Cut(message[brace+1:], "}")
		out.WriteString(valueOf(name, pairs))
		message = rest
	}
}

func valueOf(placeholder string, pairs []string) string {
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i] == placeholder {
			return pairs[i+1]
		}
	}
	switch "{" + placeholder + "}" {
	case newlineEscape:
		return "\n"
	case tabEscape:
		return "\t"
	default:
		return ""
	}
}

// maxNameLength is the length in bytes of the longest name.
const maxNameLength = 128

// shortened is printable for what a user typed, which may be very long.
func shortened(s string) string {
	for offset := range s {
		if offset >= maxNameLength {
			return printable(s[:offset]) + "..."
		}
	}
	return printable(s)
}

// printable escapes what a terminal would obey.
func printable(s string) string {
	const hex = "0123456789abcdef"
	var out strings.Builder
	for s != "" {
		c, size := utf8.DecodeRuneInString(s)
		if unicode.IsControl(c) || c == utf8.RuneError && size == 1 {
			for _, b := range []byte(s[:size]) {
				out.Write([]byte{'\\', 'x', hex[b>>4], hex[b&15]})
			}
		} else {
			out.WriteString(s[:size])
		}
		s = s[size:]
	}
	return out.String()
}
