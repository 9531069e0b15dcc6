package po

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Strings are wrapped where GNU gettext wraps them, by the Unicode rules and
// in terminal cells, so that saving a file in an editor changes no other line.

const lineWidth = 79

// A piece is part of an escaped string that cannot be broken, and its width.
type piece struct {
	text  string
	cells int
}

// piecesOf splits a string where a line may break. A string whose bytes fit
// stays whole, since no character has more cells than bytes.
func piecesOf(escaped string, room int) []piece {
	if len(escaped) <= room {
		return []piece{{escaped, len(escaped)}}
	}
	var pieces []piece
	start := 0
	end := 0
	state := -1
	for end < len(escaped) {
		var segment string
		segment, _, _, state = uniseg.FirstLineSegmentInString(escaped[end:], state)
		end += len(segment)
		// Unlike the rules, gettext keeps an escape whole, and a final newline with its line.
		if end == len(escaped) || !endsInEscape(escaped[:end]) && escaped[end:] != `\n` {
			pieces = append(pieces, piece{escaped[start:end], uniseg.StringWidth(escaped[start:end])})
			start = end
		}
	}
	return pieces
}

// fitting counts the pieces of the first line. A piece wider than room stays whole.
func fitting(pieces []piece, room int) int {
	used := 0
	for i, p := range pieces {
		if used > 0 && used+p.cells > room {
			return i
		}
		used += p.cells
	}
	return len(pieces)
}

func writeWrapped(out *strings.Builder, prefix string, pieces []piece, room int) {
	for len(pieces) > 0 {
		count := fitting(pieces, room)
		out.WriteString(prefix + `"`)
		for _, p := range pieces[:count] {
			out.WriteString(p.text)
		}
		out.WriteString("\"\n")
		pieces = pieces[count:]
	}
}
