package vet

import (
	"bytes"
	"strings"
)

// commentAt returns the length of the comment that starts at an offset, or 0.
func (d dialect) commentAt(text string, offset int) int {
	startsWord := offset == 0 || strings.IndexByte(" \t\n;@", text[offset-1]) >= 0
	for _, style := range d.comments {
		if rest := text[offset:]; strings.HasPrefix(rest, style.start) && (startsWord || style.midWord) {
			comment, _, _ := strings.Cut(rest, style.end)
			return len(comment)
		}
	}
	return 0
}

// withoutComments overwrites comments with spaces, but for cgo's directives.
func (d dialect) withoutComments(text string) string {
	out := []byte(text)
	var quote byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\n' || c == quote:
			quote = 0
		case c == '\\':
			i++
		case quote != 0:
		case c == '"' || c == '\'':
			quote = c
		default:
			size := d.commentAt(text, i)
			blankOut(out[i : i+size])
			i += max(size-1, 0)
		}
	}
	return string(out)
}

func blankOut(comment []byte) {
	for line := range bytes.Lines(comment) {
		before, _, _ := bytes.Cut(bytes.TrimSuffix(line, []byte("\n")), []byte("#cgo "))
		copy(line, bytes.Repeat([]byte(" "), len(before)))
	}
}

// ignoreMark silences the flags on its line or, if that line has no code, on the next.
const ignoreMark = "paramcat:ignore"

type span struct {
	start, end int
}

// ignoredSpans returns the lines that ignoreMark silences. Lines that a backslash joins count as one.
func ignoredSpans(text, code string) []span {
	if !strings.Contains(text, ignoreMark) {
		return nil
	}
	var spans []span
	var current span
	markedAbove := false
	for line := range strings.Lines(text) {
		current.end += len(line)
		if strings.HasSuffix(line, "\\\n") {
			continue
		}
		marked := strings.Contains(text[current.start:current.end], ignoreMark)
		if marked || markedAbove {
			spans = append(spans, current)
		}
		markedAbove = marked && strings.TrimSpace(code[current.start:current.end]) == ""
		current.start = current.end
	}
	return spans
}
