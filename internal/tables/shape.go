package tables

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/paramcat/paramcat/internal/parser"
)

// Shape measures reflowed text, so that the code which wraps it needs no
// Unicode tables.
func Shape(text string) parser.Text {
	if isPlain(text) {
		return parser.Text{Chars: text}
	}
	var shape []byte
	for word := range strings.SplitSeq(text, " ") {
		shape = append(shapeWord(shape, word), oneCell)
	}
	marks := string(shape[:len(shape)-1])
	if strings.Trim(marks, string(oneCell)) == "" {
		return parser.Text{Chars: text}
	}
	return parser.Text{Chars: text, Shape: marks}
}

const oneCell = parser.ShapeCell + 1

// isPlain recognizes text in which every rune takes one cell, without the
// cost of segmenting it: Latin, Greek and Cyrillic with no combining marks.
func isPlain(text string) bool {
	for _, c := range text {
		switch {
		case c < 0x300 && c != '\u00AD':
		case 0x370 <= c && c < 0x483:
		case '‐' <= c && c <= '…':
		default:
			return false
		}
	}
	return true
}

// shapeWord follows the Unicode line-breaking rules only beside a wide
// character or after a zero-width space. Elsewhere they would allow a break at
// the hyphens of an option's name.
func shapeWord(shape []byte, word string) []byte {
	if isPlain(word) {
		for range word {
			shape = append(shape, oneCell)
		}
		return shape
	}
	var mayBreak, invited bool
	for state := -1; word != ""; {
		var cluster string
		var boundaries int
		cluster, word, boundaries, state = uniseg.StepString(word, state)
		width := boundaries >> uniseg.ShiftWidth
		if cluster == "\u00AD" {
			width = 1 // terminals show a soft hyphen
		}
		mark := byte(parser.ShapeCell)
		if mayBreak && (invited || width > 1) {
			mark = parser.ShapeBreak
		}
		shape = append(shape, mark+byte(min(width, maxClusterWidth)))
		for range utf8.RuneCountInString(cluster) - 1 {
			shape = append(shape, parser.ShapeJoined)
		}
		first, _ := utf8.DecodeRuneInString(cluster)
		mayBreak = boundaries&uniseg.MaskLine != uniseg.LineDontBreak
		invited = width > 1 || first == '\u200B' || unicode.In(first, unicode.Katakana, unicode.Han)
	}
	return shape
}

// maxClusterWidth is the widest character that a shape can describe.
const maxClusterWidth = 9
