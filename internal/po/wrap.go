package po

import (
	"github.com/rivo/uniseg"
)

// Strings are wrapped where GNU gettext wraps them, by the Unicode rules and
// in terminal cells, so that saving a file in an editor changes no other line.

const lineWidth = 79

func needsWrapping(escaped string, room int) bool { return len(wrap(escaped, room)) > 1 }

// wrap returns the lines of an escaped string. A word wider than room stays whole.
func wrap(escaped string, room int) []string {
	if len(escaped) <= room { // no character has more cells than bytes
		return []string{escaped}
	}
	var lines []string
	start := 0
	end := 0
	used := 0
	for _, piece := range unbreakablePieces(escaped) {
		width := uniseg.StringWidth(piece)
		if used > 0 && used+width > room {
			lines = append(lines, escaped[start:end])
			start = end
			used = 0
		}
		end += len(piece)
		used += width
	}
	return append(lines, escaped[start:])
}

func unbreakablePieces(escaped string) []string {
	var pieces []string
	start := 0
	end := 0
	state := -1
	for end < len(escaped) {
		var segment string
		segment, _, _, state = uniseg.FirstLineSegmentInString(escaped[end:], state)
		end += len(segment)
		if end == len(escaped) || gettextMayBreak(escaped[:end], escaped[end:]) {
			pieces = append(pieces, escaped[start:end])
			start = end
		}
	}
	return pieces
}

// gettextMayBreak has gettext's exceptions to the rules: it keeps an escape
// whole, and a final newline with its line.
func gettextMayBreak(before, after string) bool {
	return !endsInEscape(before) && after != `\n`
}
