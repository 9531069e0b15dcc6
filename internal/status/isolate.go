package status

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/paramcat/paramcat/internal/locale"
)

// A run is part of a translation: text as it is, or words that run from left to right.
type run struct {
	Text  string
	Words []string
}

// asciiWords is one word or several, each in ASCII and with a letter or a digit.
var asciiWords = regexp.MustCompile(`[!-~]*\w[!-~]*(?: [!-~]*\w[!-~]*)*`)

// runsOf isolates what a user types in text that runs from right to left, where
// -fno-inline would otherwise be drawn as fno-inline-.
func runsOf(text string, lang locale.Tag) []run {
	if text == "" {
		return nil
	}
	var runs []run
	done := 0
	if lang.RightToLeft() {
		for _, match := range asciiWords.FindAllStringIndex(text, -1) {
			start, end := withoutPunctuation(text, match[0], match[1])
			runs = append(runs, run{Text: text[done:start]}, run{Words: strings.Split(text[start:end], " ")})
			done = end
		}
	}
	return append(runs, run{Text: text[done:]})
}

// withoutPunctuation narrows text[start:end] past what belongs to the sentence around it.
func withoutPunctuation(text string, start, end int) (int, int) {
	if before, _ := utf8.DecodeLastRuneInString(text[:start]); unicode.IsLetter(before) && text[start] == '-' {
		start++ // Hebrew joins a prefix to a foreign word with a hyphen
	}
	const mostMarks = 8 // each look at a bracket reads all the words
	for range mostMarks {
		switch words := text[start:end]; {
		case strings.IndexByte(".,:;!?", text[end-1]) >= 0 || isUnpaired(text[end-1], words):
			end--
		case strings.IndexByte(",:;", text[start]) >= 0 || isUnpaired(text[start], words):
			start++
		default:
			return start, end
		}
	}
	return start, end
}

// isUnpaired reports whether a character is a quote or a bracket that has no partner among some words.
func isUnpaired(c byte, words string) bool {
	count := strings.Count(words, string(c))
	if c == '"' || c == '\'' {
		return count%2 == 1
	}
	const brackets, partners = "()[]", ")(]["
	i := strings.IndexByte(brackets, c)
	return i >= 0 && count > strings.Count(words, partners[i:i+1])
}
