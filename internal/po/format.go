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
		writeEnglish(&out, previousPrefix, *m.Previous, m.Previous.Plural != "")
	}
	isPlural := m.Plural != "" || len(m.Forms) > 1 // gettext allows an empty msgid_plural
	writeEnglish(&out, prefix, m.English, isPlural)
	if !isPlural {
		writeString(&out, prefix, "msgstr", m.Forms.At(0))
		return out.String()
	}
	for i, form := range m.Forms {
		writeString(&out, prefix, fmt.Sprintf("msgstr[%d]", i), form)
	}
	return out.String()
}

func writeEnglish(out *strings.Builder, prefix string, english English, isPlural bool) {
	if english.HasContext {
		writeString(out, prefix, "msgctxt", english.Context)
	}
	writeString(out, prefix, "msgid", english.ID)
	if isPlural {
		writeString(out, prefix, "msgid_plural", english.Plural)
	}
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
