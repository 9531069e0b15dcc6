package numeral

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

const sizeLetters = "KMGTPE"

// Size reads bytes with GNU's suffixes: K and KiB are 1024, and KB is 1000.
func Size(text string) (int64, error) {
	digits, suffix := cutDigits(strings.TrimPrefix(text, "+"))
	factor := factorOf(suffix)
	if factor == 0 || digits == "" {
		return 0, strconv.ErrSyntax
	}
	count, err := strconv.ParseInt(digits, 10, 64)
	if err != nil || count > math.MaxInt64/factor {
		return 0, strconv.ErrRange
	}
	return count * factor, nil
}

// ByteSize reads an integer that may have a unit, as 64kB and 2GiB do. As in
// GCC, KB is 1024, and a size that is too great becomes the greatest.
func ByteSize(text string) (int64, error) {
	digits, unit := cutDigits(text)
	if unit == "KB" {
		unit = "KiB"
	}
	if digits == "" || !slices.Contains(gccUnits, unit) {
		return Integer(text)
	}
	count, _ := strconv.ParseInt(digits, 10, 64) // past its range, it gives the greatest
	if count > math.MaxInt64/factorOf(unit) {
		return math.MaxInt64, nil
	}
	return count * factorOf(unit), nil
}

var gccUnits = []string{"", "kB", "KiB", "MB", "MiB", "GB", "GiB", "TB", "TiB", "PB", "PiB", "EB", "EiB"}

// factorOf returns 0 for a suffix that is no unit.
func factorOf(suffix string) int64 {
	if suffix == "" {
		return 1
	}
	power := strings.Index(sizeLetters, strings.ToUpper(suffix[:1])) + 1
	switch {
	case power == 0:
		return 0
	case suffix[1:] == "" || suffix[1:] == "iB":
		return 1 << (10 * power)
	case suffix[1:] == "B":
		return int64(math.Pow10(3 * power))
	default:
		return 0
	}
}

// FormatSize writes bytes in the greatest unit that holds them exactly.
func FormatSize(bytes int64) string {
	for i := len(sizeLetters) - 1; i >= 0 && bytes != 0; i-- {
		for _, suffix := range []string{sizeLetters[i : i+1], sizeLetters[i:i+1] + "B"} {
			if factor := factorOf(suffix); bytes%factor == 0 {
				return strconv.FormatInt(bytes/factor, 10) + suffix
			}
		}
	}
	return strconv.FormatInt(bytes, 10)
}
