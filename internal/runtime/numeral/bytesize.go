package numeral

import (
	"math"
	"strconv"
)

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
