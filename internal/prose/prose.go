// Package prose compares and tidies the sentences that people write as help.
package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Reflow returns text on one line: each run of white space becomes one space,
// and the ends are trimmed. No-break and ideographic spaces stay.
func Reflow(text string) string {
	if isReflowed(text) {
		return text
	}
	var line strings.Builder
	line.Grow(len(text))
	for word := range strings.FieldsFuncSeq(text, isBlank) {
		if line.Len() > 0 {
			line.WriteByte(' ')
		}
		line.WriteString(word)
	}
	return line.String()
}

func isReflowed(text string) bool {
	previous := ' '
	for _, c := range text {
		if (c < ' ' || c > '~') && isBlank(c) || c == ' ' && previous == ' ' {
			return false
		}
		previous = c
	}
	return previous != ' '
}

func isBlank(c rune) bool {
	return c == ' ' || '\t' <= c && c <= '\r' || c == '\u0085' || c == '\u2028' || c == '\u2029'
}

// WithEdgesOf returns text with the white space that a model starts and ends
// with. Its only white space is spaces, tabs and newlines.
func WithEdgesOf(model, text string) string {
	start := len(model) - len(strings.TrimLeftFunc(model, isBlank))
	end := max(len(strings.TrimRightFunc(model, isBlank)), start)
	joined := model[:start] + strings.TrimFunc(text, isBlank) + model[end:]
	return strings.Map(plainBlank, strings.ReplaceAll(joined, "\r\n", "\n"))
}

func plainBlank(c rune) rune {
	if isBlank(c) && c != '\n' && c != '\t' {
		return ' '
	}
	return c
}

// Gist returns help text without what a cosmetic edit changes: white space,
// the case of the first letter and a final period. Texts with the same gist
// can share a translation.
func Gist(help string) string {
	help = strings.TrimSuffix(strings.TrimSuffix(Reflow(help), "."), " ")
	first, size := utf8.DecodeRuneInString(help)
	if lower := unicode.ToLower(first); lower != first {
		return string(lower) + help[size:]
	}
	return help
}

// FindControl returns the first control character in text that is not white
// space. Such a character would be an instruction to a terminal.
func FindControl(text string) (c rune, found bool) {
	for _, c := range text {
		if unicode.IsControl(c) && !isBlank(c) {
			return c, true
		}
	}
	return 0, false
}
