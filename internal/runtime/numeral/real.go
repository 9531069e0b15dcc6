//paramcat:only floats

package numeral

import "strconv"

// Real reads a finite decimal number, with '.' as its point.
func Real(text string) (float64, error) {
	if _, valid := splitDecimal(text); !valid {
		return 0, strconv.ErrSyntax
	}
	return strconv.ParseFloat(text, 64)
}

// FormatReal writes a number so that it reads back exactly, in a way that C can match.
func FormatReal(x float64) string {
	for digits := 15; ; digits++ {
		text := strconv.FormatFloat(x, 'g', digits, 64)
		if again, _ := strconv.ParseFloat(text, 64); again == x || digits == 17 {
			return text
		}
	}
}
