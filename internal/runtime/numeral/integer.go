// Package numeral reads and writes values as a command line has them. Sources
// and generated parsers share it, so that they agree. Each error is
// strconv.ErrSyntax or strconv.ErrRange, or wraps one.
package numeral

import (
	"strconv"
	"strings"
)

// Integer reads decimal or 0x digits after an optional minus, as GCC does.
func Integer(text string) (int64, error) {
	digits := strings.TrimPrefix(text, "-")
	switch {
	case !strings.ContainsFunc(digits, func(c rune) bool { return c < '0' || c > '9' }):
		return strconv.ParseInt(text, 10, 64)
	case strings.EqualFold(digits[:min(len(digits), 2)], "0x") && strings.TrimLeft(digits[2:], "0123456789abcdefABCDEF") == "":
		return strconv.ParseInt(strings.TrimSuffix(text, digits)+digits[2:], 16, 64)
	default:
		return 0, strconv.ErrSyntax
	}
}
