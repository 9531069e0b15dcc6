package layout

import "unicode/utf8"

// The marks of a shape.
const (
	// MarkJoined continues the character before it, as an accent does.
	MarkJoined = '-'
	// MarkCell, plus a width, starts a character.
	MarkCell = '0'
	// MarkBreak, plus a width, starts a character that may start a line.
	MarkBreak = 'a'
)

func cellsOf(mark byte) int {
	if mark >= MarkBreak {
		return int(mark - MarkBreak)
	}
	return int(mark - MarkCell)
}

// shapedLineEnd is lineEnd for a text that has a shape.
func (t Text) shapedLineEnd(room int) place {
	var here, lastBreak place
	for offset, c := range t.Chars {
		here.bytes = offset
		mark := t.Shape[here.runes]
		if mark != MarkJoined {
			if c == ' ' || mark >= MarkBreak {
				lastBreak = here
			}
			overflows := here.cells+cellsOf(mark) > room
			if overflows && lastBreak.bytes > 0 {
				return lastBreak
			}
			if overflows && offset > 0 && c >= utf8.RuneSelf {
				return here
			}
			here.cells += cellsOf(mark)
		}
		here.runes++
	}
	here.bytes = len(t.Chars)
	return here
}
