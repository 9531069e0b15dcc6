package catalog

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxNameLength is the length in bytes of the longest name or enum value.
const MaxNameLength = 128

// ValidName reports whether s may name a parameter or an enum value: ASCII
// letters and digits, and after the first of them also '-', '_' and '.'.
func ValidName(s string) bool {
	for i, c := range s {
		if !isAlphanumeric(c) && (i == 0 || !strings.ContainsRune("-_.", c)) {
			return false
		}
	}
	return s != "" && len(s) <= MaxNameLength
}

// ValidSymbol reports whether s is a C identifier, or empty.
func ValidSymbol(s string) bool {
	for i, c := range s {
		if !isAlphanumeric(c) && c != '_' || i == 0 && unicode.IsDigit(c) {
			return false
		}
	}
	return true
}

func isAlphanumeric(c rune) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
}

func words(s string) []string {
	return strings.FieldsFunc(s, func(c rune) bool { return !isAlphanumeric(c) })
}

// CamelCase returns a valid name as Go spells it: "max-depth" is "MaxDepth".
func CamelCase(name string) string {
	var b strings.Builder
	for _, word := range words(name) {
		b.WriteString(strings.ToUpper(word[:1]))
		b.WriteString(word[1:])
	}
	return b.String()
}

// Reflow returns text on one line: each run of white space becomes one space,
// and the ends are trimmed. No-break and ideographic spaces stay.
func Reflow(text string) string {
	if isReflowed(text) {
		return text
	}
	return strings.Join(strings.FieldsFunc(text, isBlank), " ")
}

func isReflowed(text string) bool {
	previous := ' '
	for _, c := range text {
		if isBlank(c) && (c != ' ' || previous == ' ') {
			return false
		}
		previous = c
	}
	return previous != ' '
}

func isBlank(c rune) bool {
	return c == ' ' || '\t' <= c && c <= '\r' || c == '\u0085' || c == '\u2028' || c == '\u2029'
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
