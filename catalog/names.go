package catalog

import (
	"strings"
	"unicode"

	"github.com/paramcat/paramcat/catalog/diag"
)

// MaxNameLength is the length in bytes of the longest name or enum value.
const MaxNameLength = 128

// ValidName reports whether s may name an option, a group or an enum value:
// ASCII letters and digits, and after the first of them also '-', '_' and '.'.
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

func isToken(s string) bool {
	return s != "" && len(s) <= MaxNameLength && !strings.ContainsFunc(s, func(c rune) bool { return c <= ' ' || c > '~' })
}

func badName(pos diag.Position, format string, args ...any) diag.Diagnostic {
	return diag.Errorf(pos, format, args...).
		WithHint("use up to %d ASCII letters, digits, '-', '_' and '.', starting with a letter or digit", MaxNameLength)
}
