//paramcat:only bools

package numeral

import "strconv"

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
