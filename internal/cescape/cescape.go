// Package cescape reads the backslash escapes of C strings, which .po files
// share.
package cescape

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Dialect is a set of escapes.
type Dialect int

// The dialects.
const (
	Gettext Dialect = iota // \n \t \r \a \b \f \v \\ \", octal and hexadecimal
	C                      // also \' \? \u and \U
)

// Append appends s to dst with its escapes replaced. It returns the offset in
// s of the first escape that is not valid, or else -1.
func Append(dst []byte, s string, dialect Dialect) (out []byte, bad int) {
	for rest := s; ; {
		before, after, found := strings.Cut(rest, `\`)
		dst = append(dst, before...)
		if !found {
			return dst, -1
		}
		var size int
		if dst, size = appendEscape(dst, after, dialect); size == 0 {
			return dst, len(s) - len(after) - 1
		}
		rest = after[size:]
	}
}

// appendEscape decodes what follows a backslash, and returns its size, or 0.
func appendEscape(dst []byte, s string, dialect Dialect) (out []byte, size int) {
	const letters, meanings = `ntrabfv\"'?`, "\n\t\r\a\b\f\v\\\"'?"
	if s == "" || dialect == Gettext && strings.IndexByte(`'?uU`, s[0]) >= 0 {
		return dst, 0
	}
	if i := strings.IndexByte(letters, s[0]); i >= 0 {
		return append(dst, meanings[i]), 1
	}
	if s[0] == 'u' || s[0] == 'U' {
		c, _, tail, err := strconv.UnquoteChar(`\`+s[:min(len(s), len("U0010FFFF"))], 0)
		if err != nil {
			return dst, 0
		}
		return utf8.AppendRune(dst, c), min(len(s), len("U0010FFFF")) - len(tail)
	}

	start, end, base, digits := 0, min(len(s), 3), 8, "01234567"
	if s[0] == 'x' {
		start, end, base, digits = 1, len(s), 16, "0123456789abcdefABCDEF"
	}
	end -= len(strings.TrimLeft(s[start:end], digits))
	n, err := strconv.ParseUint(s[start:end], base, 8)
	if err != nil {
		return dst, 0
	}
	return append(dst, byte(n)), end
}
