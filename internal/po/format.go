package po

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// lineWidth is where GNU gettext wraps.
const lineWidth = 79

func formatComments(m Message) string {
	var out strings.Builder
	write := func(mark, text string) {
		out.WriteString(mark)
		if text != "" {
			out.WriteByte(' ')
			out.WriteString(text)
		}
		if strings.HasSuffix(text, `\`) {
			out.WriteByte(' ') // or msgfmt would join the next line to the comment
		}
		out.WriteByte('\n')
	}
	for _, line := range m.Comments {
		write("#", line)
	}
	for _, line := range m.Extracted {
		write("#.", line)
	}
	if len(m.References) > 0 {
		write("#:", strings.Join(m.References, " "))
	}
	flags := m.Flags
	if m.Fuzzy {
		flags = append([]string{fuzzyFlag}, flags...)
	}
	if len(flags) > 0 {
		write("#,", strings.Join(flags, ", "))
	}
	return out.String()
}

func formatBody(m Message) string {
	var out strings.Builder
	prefix, previousPrefix := "", "#| "
	if m.Obsolete {
		prefix, previousPrefix = "#~ ", "#~| "
	}
	if m.Previous != nil {
		writeKey(&out, previousPrefix, *m.Previous)
	}
	writeKey(&out, prefix, m.Key)
	writeString(&out, prefix, "msgstr", m.Text)
	return out.String()
}

func writeKey(out *strings.Builder, prefix string, key Key) {
	if key.HasContext {
		writeString(out, prefix, "msgctxt", key.Context)
	}
	writeString(out, prefix, "msgid", key.ID)
}

// writeString puts text on the keyword's line if it fits, and otherwise under
// it, breaking after spaces and newlines.
func writeString(out *strings.Builder, prefix, keyword, text string) {
	writeLine := func(start, content string) {
		for _, s := range [...]string{prefix, start, `"`, content, "\"\n"} {
			out.WriteString(s)
		}
	}
	room := lineWidth - len(prefix) - len(`""`)
	oneLine := !strings.Contains(strings.TrimSuffix(text, "\n"), "\n")
	if escaped := escape(text); oneLine && len(keyword+" ")+utf8.RuneCountInString(escaped) <= room {
		writeLine(keyword+" ", escaped)
		return
	}
	writeLine(keyword+" ", "")
	for paragraph := range strings.Lines(text) {
		rest, size, width := escape(paragraph), 0, 0
		for word := range strings.SplitAfterSeq(rest, " ") {
			wordWidth := utf8.RuneCountInString(word)
			if width > 0 && width+wordWidth > room && word != "" {
				writeLine("", rest[:size])
				rest, size, width = rest[size:], 0, 0
			}
			size, width = size+len(word), width+wordWidth
		}
		writeLine("", rest)
	}
}

func escape(text string) string {
	const special, letters = "\\\"\n\t\r\a\b\f\v", `\"ntrabfv`
	var out []byte
	copied := 0
	for i := range len(text) {
		c := text[i]
		if c >= ' ' && c != '"' && c != '\\' {
			continue
		}
		out, copied = append(out, text[copied:i]...), i+1
		if at := strings.IndexByte(special, c); at >= 0 {
			out = append(out, '\\', letters[at])
		} else {
			out = fmt.Appendf(out, `\%03o`, c)
		}
	}
	if out == nil {
		return text
	}
	return string(append(out, text[copied:]...))
}
