// Package measure works out the widths and line breaks of text, for package layout.
package measure

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/paramcat/paramcat/internal/runtime/layout"
)

// Line measures text that has single spaces and no line ends.
func Line(text string) layout.Text {
	if isPlain(text) {
		return layout.Text{Chars: text}
	}
	var shape []byte
	for word := range strings.SplitSeq(text, " ") {
		shape = append(shapeWord(shape, word), oneCell)
	}
	marks := string(shape[:len(shape)-1])
	if strings.Trim(marks, string(oneCell)) == "" {
		return layout.Text{Chars: text}
	}
	return layout.Text{Chars: text, Shape: marks}
}

const oneCell = layout.MarkCell + 1

// isPlain recognizes text in which every rune takes one cell, without the
// cost of segmenting it: Latin, Greek and Cyrillic with no combining marks.
func isPlain(text string) bool {
	for _, c := range text {
		switch {
		case c < 0x300:
		case 0x370 <= c && c < 0x483:
		case '‐' <= c && c <= '…':
		default:
			return false
		}
	}
	return true
}

// shapeWord follows the Unicode line-breaking rules only beside Chinese and
// Japanese, or after a zero-width space. Elsewhere they would allow a break at
// the hyphens of an option's name, or inside a Korean word.
func shapeWord(shape []byte, word string) []byte {
	const widestMark = 9
	var mayBreak, invited bool
	for state := -1; word != ""; {
		var cluster string
		var boundaries int
		cluster, word, boundaries, state = uniseg.StepString(word, state)
		width := max(boundaries>>uniseg.ShiftWidth, cellsByRune(cluster))
		first, _ := utf8.DecodeRuneInString(cluster)
		unspaced := uniseg.StringWidth(string(first)) > 1 && !unicode.Is(unicode.Hangul, first)
		mark := byte(layout.MarkCell)
		if mayBreak && (invited || unspaced) {
			mark = layout.MarkBreak
		}
		shape = append(shape, mark+byte(min(width, widestMark)))
		for range cluster[utf8.RuneLen(first):] {
			shape = append(shape, layout.MarkJoined)
		}
		mayBreak = boundaries&uniseg.MaskLine != uniseg.LineDontBreak
		invited = unspaced || first == '\u200B' || unicode.Is(unicode.Katakana, first)
	}
	return shape
}

// cellsByRune adds widths up as wcwidth does. Many terminals count so, and give
// a cell to each vowel sign of Bengali or Malayalam that has a width of its own.
func cellsByRune(cluster string) int {
	cells := 0
	for _, c := range cluster {
		switch {
		case c == '\u00AD': // terminals show a soft hyphen
			cells++
		case unicode.In(c, unicode.Mn, unicode.Me, unicode.Cf), 0x1160 <= c && c <= 0x11FF: // the last are parts of a Korean syllable
		default:
			cells += max(uniseg.StringWidth(string(c)), 1)
		}
	}
	return cells
}
