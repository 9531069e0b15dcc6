package numeral

import (
	"strconv"
	"strings"
)

// Scientific reads an integer that may have a plus, or an exponent as 1e5 and 2.5e6 do.
// It is exact, which a detour through a float would not be.
func Scientific(text string) (int64, error) {
	if !strings.HasPrefix(text, "+-") && !strings.HasPrefix(text, "++") {
		text = strings.TrimPrefix(text, "+")
	}
	if n, err := Integer(text); err == nil {
		return n, nil
	}
	d, valid := splitDecimal(text)
	if !valid || d.whole == "" || d.exponent == "" || d.exponentSign != "" {
		return Integer(text)
	}
	zeros, err := strconv.ParseUint(d.exponent, 10, 8)
	if err != nil {
		return 0, err
	}
	if len(d.fraction) > int(zeros) {
		return 0, strconv.ErrSyntax
	}
	return Integer(d.sign + d.whole + d.fraction + strings.Repeat("0", int(zeros)-len(d.fraction)))
}
