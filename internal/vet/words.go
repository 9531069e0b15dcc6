package vet

import "strings"

// Make, CMake, shells and the rest quote and nest in different ways, but none
// lets a quote or a bracket be part of a valid flag. So one scanner, which drops
// quotes and splits at brackets, serves them all.

// A word is what stands between separators, without its quotes.
type word struct {
	text   string
	offset int
	// quote numbers the quoted string that it ends in; 0 means none.
	quote      int
	opensQuote bool // nothing comes before it in that string
	afterComma bool // or after a semicolon in a string, which parts CMake's lists
	isOutput   bool // it follows a ">"
	unfinished bool // more is joined to it, as in "n=" + value
}

func (w word) isOption() bool { return len(w.text) > 1 && w.text[0] == '-' }

// A wordScanner hands words, brackets and ends of commands to a finder.
type wordScanner struct {
	finder     *finder
	text       []byte // of the word so far
	word       word
	quoteMark  byte
	quotes     int
	quoteStart int // the offset after its mark
	depth      int // of the brackets, where the quote opened
}

func (s *wordScanner) scan(text string) {
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && i+1 < len(text) && text[i+1] == '\n':
			s.endWord()
			i++
		case c == '\\':
		case c == '"' || c == '\'':
			s.passQuote(c, i)
		case strings.IndexByte(" \t\n,;|&<>()[]{}", c) >= 0:
			s.word.unfinished = s.word.unfinished || c == '(' || c == '{'
			s.endWord()
			s.passSeparator(c)
		default:
			s.add(c, i)
		}
	}
	s.endWord()
	s.finder.endCommand()
}

func (s *wordScanner) add(c byte, offset int) {
	if len(s.text) == 0 {
		s.word.offset = offset
		s.word.opensQuote = s.quoteMark != 0 && offset == s.quoteStart
	}
	s.text = append(s.text, c)
	s.word.unfinished = false
	s.word.quote = 0
	if s.quoteMark != 0 {
		s.word.quote = s.quotes
	}
}

func (s *wordScanner) passQuote(mark byte, offset int) {
	switch s.quoteMark {
	case 0:
		s.quoteMark = mark
		s.quotes++
		s.quoteStart = offset + 1
		s.depth = s.finder.depth()
	case mark:
		s.quoteMark = 0
		s.word.unfinished = len(s.text) > 0 && s.text[len(s.text)-1] == '='
		s.finder.leaveTo(s.depth)
	}
}

func (s *wordScanner) endWord() {
	if len(s.text) > 0 {
		s.word.text = string(s.text)
		s.finder.take(s.word)
	}
	s.word = word{isOutput: s.word.isOutput && len(s.text) == 0}
	s.text = s.text[:0]
}

func (s *wordScanner) passSeparator(c byte) {
	switch c {
	case '\n':
		s.quoteMark = 0
		s.finder.endLine()
	case '>':
		s.word.isOutput = true
	case ',':
		s.word.afterComma = true
	case ';', '|', '&':
		if s.quoteMark == 0 {
			s.finder.endCommand()
		} else {
			s.word.afterComma = c == ';'
		}
	case '(', '[', '{':
		s.finder.enter(c)
	case ')', ']', '}':
		s.finder.leaveTo(s.finder.depth() - 1)
	}
}
