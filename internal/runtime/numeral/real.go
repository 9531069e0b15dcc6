package numeral

import (
	"math"
	"strconv"
	"strings"
)

// Real reads a decimal number with '.' as its point, or inf or infinity in any case.
func Real(text string) (float64, error) {
	_, unsigned := cutSign(text)
	if _, valid := splitDecimal(text); !valid && !strings.EqualFold(unsigned, "inf") && !strings.EqualFold(unsigned, "infinity") {
		return 0, strconv.ErrSyntax
	}
	return strconv.ParseFloat(text, 64)
}

// FormatReal writes a number so that it reads back exactly, in a way that C can match.
func FormatReal(x float64) string {
	if math.IsInf(x, 0) {
		return strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(x, 'g', -1, 64), "+"))
	}
	for digits := 15; ; digits++ {
		text := strconv.FormatFloat(x, 'g', digits, 64)
		if again, _ := strconv.ParseFloat(text, 64); again == x || digits == 17 {
			return text
		}
	}
}
