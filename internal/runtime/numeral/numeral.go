package numeral

import (
	"math"
	"strconv"
	"strings"
)

// Integer reads decimal or 0x digits after an optional minus, as GCC does. Its
// error is strconv.ErrSyntax or strconv.ErrRange, or wraps one.
func Integer(text string) (int64, error) {
	digits, negative := strings.CutPrefix(text, "-")
	base := 10
	if isHexadecimal(digits) {
		digits = digits[len("0x"):]
		base = 16
	}
	magnitude, err := strconv.ParseUint(digits, base, 64)
	if err != nil {
		return 0, err
	}
	return withSign(magnitude, negative)
}

func isHexadecimal(digits string) bool {
	return strings.HasPrefix(digits, "0x") || strings.HasPrefix(digits, "0X")
}

func withSign(magnitude uint64, negative bool) (int64, error) {
	switch {
	case negative && magnitude <= -math.MinInt64:
		return -int64(magnitude), nil
	case !negative && magnitude <= math.MaxInt64:
		return int64(magnitude), nil
	default:
		return 0, strconv.ErrRange
	}
}

// A decimal is the parts of a number such as -1.25e+3.
type decimal struct {
	negative, negativeExponent bool
	whole, fraction, exponent  string
}

func splitDecimal(text string) (d decimal, valid bool) {
	text, d.negative = strings.CutPrefix(text, "-")
	d.whole, text = cutDigits(text)
	if strings.HasPrefix(text, ".") {
		d.fraction, text = cutDigits(text[1:])
	}
	if d.whole == "" && d.fraction == "" {
		return d, false
	}
	if text == "" || text[0] != 'e' && text[0] != 'E' {
		return d, text == ""
	}
	text, d.negativeExponent = strings.CutPrefix(text[1:], "-")
	if !d.negativeExponent {
		text = strings.TrimPrefix(text, "+")
	}
	d.exponent, text = cutDigits(text)
	return d, d.exponent != "" && text == ""
}

func cutDigits(text string) (digits, rest string) {
	end := 0
	for end < len(text) && '0' <= text[end] && text[end] <= '9' {
		end++
	}
	return text[:end], text[end:]
}

// Scientific reads an integer that may have an exponent, as 1e5 and 2.5e6 do.
// It is exact, which a detour through a float would not be.
func Scientific(text string) (int64, error) {
	d, valid := splitDecimal(text)
	if !valid || d.whole == "" || d.exponent == "" || d.negativeExponent {
		return Integer(text)
	}
	zeros, err := strconv.ParseUint(d.exponent, 10, 8)
	if err != nil {
		return 0, err
	}
	if len(d.fraction) > int(zeros) {
		return 0, strconv.ErrSyntax
	}
	magnitude, err := strconv.ParseUint(d.whole, 10, 64)
	if err != nil {
		return 0, err
	}
	for place := 0; place < int(zeros); place++ {
		if magnitude > math.MaxInt64/10 {
			return 0, strconv.ErrRange
		}
		magnitude *= 10
		if place < len(d.fraction) {
			magnitude += uint64(d.fraction[place] - '0')
		}
	}
	return withSign(magnitude, d.negative)
}

// ByteSize reads an integer that may have a unit, as 64kB and 2GiB do. As in
// GCC, a size that is too great becomes the greatest.
func ByteSize(text string) (int64, error) {
	digits, unit := cutDigits(text)
	bytes, known := bytesIn(unit)
	if digits == "" || !known {
		return Integer(text)
	}
	count, _ := strconv.ParseInt(digits, 10, 64) // past its range, it gives the greatest
	if count > math.MaxInt64/bytes {
		return math.MaxInt64, nil
	}
	return count * bytes, nil
}

func bytesIn(unit string) (bytes int64, known bool) {
	units := [...]struct{ decimal, binary string }{
		{"", ""}, {"kB", "KiB"}, {"MB", "MiB"}, {"GB", "GiB"}, {"TB", "TiB"}, {"PB", "PiB"}, {"EB", "EiB"},
	}
	if unit == "KB" {
		return 1024, true
	}
	thousands := int64(1)
	for power, u := range units {
		switch unit {
		case u.decimal:
			return thousands, true
		case u.binary:
			return 1 << (10 * power), true
		}
		thousands *= 1000
	}
	return 0, false
}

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

// Truth reads true, false, 1 or 0.
func Truth(text string) (bool, error) {
	switch text {
	case "true", "1":
		return true, nil
	case "false", "0":
		return false, nil
	default:
		return false, strconv.ErrSyntax
	}
}
