// Package layout wraps text that has been measured, in paragraphs and in two
// columns. It needs no Unicode tables; package measure has those.
package layout

import (
	"math"
	"strings"
	"unicode/utf8"
)

// Text is a string with single spaces and no line ends, and its measurements.
type Text struct {
	Chars string

	// Shape has one mark for each rune. It is empty in the usual case that
	// every rune takes one cell and lines break at spaces only.
	Shape string
}

// A place is a point between two characters of a text.
type place struct {
	bytes, runes, cells int
}

// lineEnd returns where the first line ends if it has room for so many cells.
// A word that is too wide is cut, but never before an ASCII character, so that
// a name or a URL stays whole.
func (t Text) lineEnd(room int) place {
	//paramcat:only shapes
	if t.Shape != "" {
		return t.shapedLineEnd(room)
	}
	var lastSpace place
	count := 0
	for offset, c := range t.Chars {
		if c == ' ' {
			lastSpace = place{offset, count, count}
		}
		if count >= room && lastSpace.bytes > 0 {
			return lastSpace
		}
		if count >= room && offset > 0 && c >= utf8.RuneSelf {
			return place{offset, count, count}
		}
		count++
	}
	return place{len(t.Chars), count, count}
}

// after returns the text from a place on, without the space that is there.
func (t Text) after(p place) Text {
	if strings.HasPrefix(t.Chars[p.bytes:], " ") {
		p.bytes++
		p.runes++
	}
	t.Chars = t.Chars[p.bytes:]
	//paramcat:only shapes
	t.Shape = t.Shape[min(p.runes, len(t.Shape)):]
	return t
}

// Width returns the terminal cells that the text takes on one line.
func (t Text) Width() int { return t.lineEnd(math.MaxInt).cells }

const (
	defaultWidth = 80
	minWidth     = 10
	// The spaces before a term, and between a term and its text.
	termIndent = 2
	termGap    = 2
	// The indent of a text, on a page too narrow for two columns.
	underIndent = 6
	// Longer terms have their text under them.
	maxColumn = 32
	// A second column is not worth having if it is narrower.
	minTextWidth = 36
)

// Page collects lines no wider than its width in terminal cells.
type Page struct {
	Out    []byte
	width  int
	column int // where the text of each row starts
	used   int // cells taken in the current line
}

// NewPage returns an empty page. A width of 0 means 80.
func NewPage(width int) *Page {
	if width <= 0 {
		width = defaultWidth
	}
	return &Page{width: max(width, minWidth), column: underIndent}
}

// FitColumn moves the second column to the right of a term, if there is room.
func (p *Page) FitColumn(term Text) {
	if p.width >= maxColumn+minTextWidth {
		p.column = max(p.column, min(termIndent+term.Width()+termGap, maxColumn))
	}
}

// Paragraph adds a text on lines of its own.
func (p *Page) Paragraph(t Text) {
	p.write(t, 0)
	p.endLine()
}

// StartBlock adds a blank line, unless the page is empty.
func (p *Page) StartBlock() {
	if len(p.Out) > 0 {
		p.Out = append(p.Out, '\n')
	}
}

// Verbatim adds a line as it is.
func (p *Page) Verbatim(line string) {
	p.Out = append(append(p.Out, line...), '\n')
}

// Row adds a term, and beside it or under it what is said about it.
func (p *Page) Row(term, help, details Text) {
	p.write(term, termIndent)
	if p.used+termGap > p.column {
		p.endLine()
	}
	p.write(help, p.column)
	// The details read best in one piece.
	indent := max(p.column, p.used+1)
	if help.Chars != "" && indent+details.Width() > p.width {
		p.endLine()
		indent = p.column
	}
	p.write(details, indent)
	p.endLine()
}

// write leaves its last line open.
func (p *Page) write(t Text, indent int) {
	for t.Chars != "" {
		end := t.lineEnd(p.width - indent)
		// A word that does not fit takes from the indent.
		start := min(indent, max(p.width-end.cells, 0))
		if start < indent {
			p.endLine()
		}
		for ; p.used < start; p.used++ {
			p.Out = append(p.Out, ' ')
		}
		p.Out = append(p.Out, t.Chars[:end.bytes]...)
		p.used += end.cells
		t = t.after(end)
		if t.Chars != "" {
			p.endLine()
		}
	}
}

func (p *Page) endLine() {
	if len(p.Out) > 0 && p.Out[len(p.Out)-1] != '\n' {
		p.Out = append(p.Out, '\n')
	}
	p.used = 0
}
