package numeral

import (
	"math"
	"strconv"
	"strings"
)

// sizeLetters has the units, each 1024 or 1000 times the one before.
const sizeLetters = "KMGTPE"

// Size reads bytes with GNU's suffixes: K and KiB are 1024, and KB is 1000.
func Size(text string) (int64, error) {
	text = strings.TrimPrefix(text, "+")
	suffix := strings.TrimLeft(text, "0123456789")
	factor := factorOf(suffix)
	if factor == 0 || suffix == text {
		return 0, strconv.ErrSyntax
	}
	count, err := strconv.ParseInt(strings.TrimSuffix(text, suffix), 10, 64)
	if err != nil || count > math.MaxInt64/factor {
		return 0, strconv.ErrRange
	}
	return count * factor, nil
}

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
