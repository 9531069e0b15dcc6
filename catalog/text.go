package catalog

import (
	"strings"
	"unicode"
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
