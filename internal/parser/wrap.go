package parser

import (
	"math"
	"strings"
	"unicode/utf8"
)

// A text is a reflowed string, measured when the code was generated.
type text struct {
	Chars string
	// Shape has one mark for each rune. It is empty in the usual case that
	// every rune takes one cell and lines break at spaces only.
	Shape string
}

// The marks of a shape.
const (
	shapeJoined = '-' // continues the character before it, as an accent does
	shapeCell   = '0' // plus its width: starts a character
	shapeBreak  = 'a' // plus its width: starts a character that may start a line
)

// first returns the size in bytes and the mark of the first rune.
func (t text) first() (size int, mark byte) {
	_, size = utf8.DecodeRuneInString(t.Chars)
	if t.Shape == "" {
		return size, shapeCell + 1
	}
	return size, t.Shape[0]
}

// skip returns the text without its first rune, which has the given size.
func (t text) skip(size int) text {
	return text{t.Chars[size:], t.Shape[min(1, len(t.Shape)):]}
}

func cells(mark byte) int {
	switch {
	case mark >= shapeBreak:
		return int(mark - shapeBreak)
	case mark >= shapeCell:
		return int(mark - shapeCell)
	default:
		return 0
	}
}

// cut splits off whole characters, up to a width of room but at least one. If
// atBreak is set it also stops where a line may break.
func (t text) cut(room int, atBreak bool) (width int, rest text) {
	for rest = t; rest.Chars != ""; {
		size, mark := rest.first()
		if len(rest.Chars) < len(t.Chars) && mark != shapeJoined {
			if width+cells(mark) > room || atBreak && (mark >= shapeBreak || rest.Chars[0] == ' ') {
				break
			}
		}
		width += cells(mark)
		rest = rest.skip(size)
	}
	return width, rest
}

func (t text) cutSpace() (rest text, width int) {
	if strings.HasPrefix(t.Chars, " ") {
		return t.skip(1), 1
	}
	return t, 0
}

const (
	defaultWidth = 80
	minWidth     = 10
	termIndent   = 2  // before a term
	termGap      = 2  // between a term and its text
	underIndent  = 6  // before a text, on a page too narrow for two columns
	maxColumn    = 32 // longer terms have their text under them
	minTextWidth = 36 // a second column is not worth having if it is narrower
)

// A page collects lines no wider than its width in terminal cells.
type page struct {
	out    strings.Builder
	width  int
	column int // where the text of each row starts
	indent int // where the lines being written start
	used   int // cells taken in the current line
}

func newPage(width int) *page {
	if width <= 0 {
		width = defaultWidth
	}
	return &page{width: max(width, minWidth), column: underIndent}
}

// fitColumn moves the second column to the right of term, if there is room.
func (p *page) fitColumn(term string) {
	if p.width >= maxColumn+minTextWidth {
		p.column = max(p.column, min(termIndent+len(term)+termGap, maxColumn))
	}
}

func (p *page) row(term string, help, details text) {
	p.indent = termIndent
	p.write(text{Chars: term})
	if p.used+termGap > p.column {
		p.endLine()
	}
	p.indent = p.column
	p.write(help)
	// The details read best in one piece.
	if width, _ := details.cut(math.MaxInt, false); p.midLine() && p.used+1+width > p.width {
		p.endLine()
	}
	p.write(details)
	p.endLine()
}

// write adds a text after a space, breaking lines as needed.
func (p *page) write(t text) {
	for space := 1; t.Chars != ""; {
		width, rest := t.cut(p.width-p.indent, true)
		if p.midLine() && p.used+space+width > p.width {
			p.endLine()
		}
		if !p.midLine() {
			space = p.indent - p.used
		}
		for i := 0; i < space; i++ {
			p.out.WriteByte(' ')
		}
		p.out.WriteString(t.Chars[:len(t.Chars)-len(rest.Chars)])
		p.used += space + width
		t, space = rest.cutSpace()
	}
}

// midLine reports whether the current line has text at or past the indent.
func (p *page) midLine() bool { return p.used > 0 && p.used >= p.indent }

func (p *page) endLine() {
	if p.used > 0 {
		p.out.WriteByte('\n')
		p.used = 0
	}
}
