package po

import (
	"fmt"
	"strings"
)

func formatComments(m Message) string {
	var out strings.Builder
	for _, line := range m.Comments {
		writeComment(&out, "#", line)
	}
	for _, line := range m.Extracted {
		writeComment(&out, "#.", line)
	}
	if len(m.References) > 0 {
		writeComment(&out, "#:", strings.Join(m.References, " "))
	}
	flags := m.Flags
	if m.Fuzzy {
		flags = append([]string{fuzzyFlag}, flags...)
	}
	if len(flags) > 0 {
		writeComment(&out, "#,", strings.Join(flags, ", "))
	}
	return out.String()
}

func writeComment(out *strings.Builder, mark, text string) {
	out.WriteString(mark)
	if text != "" {
		out.WriteString(" " + text)
	}
	if strings.HasSuffix(text, `\`) {
		out.WriteByte(' ') // msgfmt joins the next line to a comment that ends in a backslash
	}
	out.WriteByte('\n')
}

func formatBody(m Message) string {
	var out strings.Builder
	prefix := ""
	previousPrefix := "#| "
	if m.Obsolete {
		prefix = "#~ "
		previousPrefix = "#~| "
	}
	if m.Previous != nil {
		writeKey(&out, previousPrefix, *m.Previous)
	}
	writeKey(&out, prefix, m.Key)
	if m.Plural == nil {
		writeString(&out, prefix, "msgstr", m.Text)
		return out.String()
	}
	writeString(&out, prefix, "msgid_plural", m.Plural.ID)
	for i, text := range m.Plural.Texts {
		writeString(&out, prefix, fmt.Sprintf("msgstr[%d]", i), text)
	}
	return out.String()
}

func writeKey(out *strings.Builder, prefix string, key Key) {
	if key.HasContext {
		writeString(out, prefix, "msgctxt", key.Context)
	}
	writeString(out, prefix, "msgid", key.ID)
}

// writeString puts text on the keyword's line if it can, and otherwise under it.
func writeString(out *strings.Builder, prefix, keyword, text string) {
	room := lineWidth - len(prefix) - len(`""`)
	keyword += " "
	var paragraphs [][]piece
	for paragraph := range strings.Lines(text) {
		paragraphs = append(paragraphs, piecesOf(Escape(paragraph), room-len(keyword)))
	}
	if len(paragraphs) == 1 && fitting(paragraphs[0], room-len(keyword)) == len(paragraphs[0]) {
		writeWrapped(out, prefix+keyword, paragraphs[0], room)
		return
	}
	out.WriteString(prefix + keyword + `""` + "\n")
	for _, pieces := range paragraphs {
		writeWrapped(out, prefix, pieces, room)
	}
}

// Escape returns text as it is written between a .po file's quotes.
func Escape(text string) string {
	const special = "\\\"\n\t\r\a\b\f\v"
	const letters = `\"ntrabfv`
	var out strings.Builder
	out.Grow(len(text))
	for _, c := range []byte(text) {
		switch {
		case c >= ' ' && c != '"' && c != '\\':
			out.WriteByte(c)
		case strings.IndexByte(special, c) >= 0:
			out.WriteByte('\\')
			out.WriteByte(letters[strings.IndexByte(special, c)])
		default:
			fmt.Fprintf(&out, `\%03o`, c)
		}
	}
	return out.String()
}
