// Package escape makes text safe for a terminal.
package escape

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Controls writes as \x1b each byte that a terminal would obey, or that is not UTF-8.
func Controls(text string) string {
	var out strings.Builder
	for text != "" {
		c, size := utf8.DecodeRuneInString(text)
		if unicode.IsControl(c) || c == utf8.RuneError && size == 1 {
			for _, b := range []byte(text[:size]) {
				fmt.Fprintf(&out, `\x%02x`, b)
			}
		} else {
			out.WriteString(text[:size])
		}
		text = text[size:]
	}
	return out.String()
}
