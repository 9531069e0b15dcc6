package numeral

import (
	"strconv"
	"strings"
)

// Truth reads true, yes, on or 1, or their opposites, in any case.
func Truth(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	default:
		return false, strconv.ErrSyntax
	}
}
