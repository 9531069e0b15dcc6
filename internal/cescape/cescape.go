// Package cescape reads the backslash escapes of C strings, which .po files
// share.
package cescape

import (
	"strconv"
	"strings"
)

// A Dialect is a set of escapes.
type Dialect int

// The dialects.
const (
	Gettext Dialect = iota // \n \t \r \a \b \f \v \\ \", octal and hexadecimal
	C                      // also \' \? \u and \U
)

// Unescape returns s with its escapes replaced, and the offset in s of the
// first escape that is not valid, or else -1.
func Unescape(s string, dialect Dialect) (text string, bad int) {
	if !strings.Contains(s, `\`) {
		return s, -1
	}
	var out strings.Builder
	for rest := s; ; {
		before, after, found := strings.Cut(rest, `\`)
		out.WriteString(before)
		if !found {
			return out.String(), -1
		}
		meaning, size := decodeEscape(after, dialect)
		if size == 0 {
			return out.String(), len(s) - len(after) - 1
		}
		out.WriteString(meaning)
		rest = after[size:]
	}
}

// decodeEscape decodes what follows a backslash. The size is 0 for an invalid escape.
func decodeEscape(s string, dialect Dialect) (meaning string, size int) {
	const letters = `ntrabfv\"'?`
	const meanings = "\n\t\r\a\b\f\v\\\"'?"
	if s == "" || dialect == Gettext && strings.IndexByte(`'?uU`, s[0]) >= 0 {
		return "", 0
	}
	if i := strings.IndexByte(letters, s[0]); i >= 0 {
		return meanings[i : i+1], 1
	}
	switch s[0] {
	case 'u', 'U':
		return decodeUniversal(s[:min(len(s), len("U0010FFFF"))])
	case 'x':
		return decodeByte(s, len("x"), "0123456789abcdefABCDEF", 16)
	default:
		return decodeByte(s[:min(len(s), 3)], 0, "01234567", 8)
	}
}

func decodeUniversal(s string) (meaning string, size int) {
	c, _, tail, err := strconv.UnquoteChar(`\`+s, 0)
	if err != nil {
		return "", 0
	}
	return string(c), len(s) - len(tail)
}

func decodeByte(s string, start int, digits string, base int) (meaning string, size int) {
	end := len(s) - len(strings.TrimLeft(s[start:], digits))
	n, err := strconv.ParseUint(s[start:end], base, 8)
	if err != nil {
		return "", 0
	}
	return string([]byte{byte(n)}), end
}
