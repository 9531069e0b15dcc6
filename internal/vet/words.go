package vet

import (
	"regexp"
	"strings"
)

// Make, CMake, shells and the rest quote and nest in different ways, but none
// lets a quote or a bracket be part of a valid flag. So one scanner, which drops
// quotes and splits at brackets, serves them all.

type wordScanner struct {
	finder *finder
	source string
	text   []byte // of the word so far
	word   word

	quote       openQuote
	quotes      int
	terminator  string // of the here-document that is open, or starts on the next line
	inDocument  bool
	continuesAt int // the offset after the last backslash that cut a word in two
}

type openQuote struct {
	mark    byte // 0 outside any
	start   int  // the offset after the opening quote
	depth   int  // of the brackets around the string
	isProse bool
}

var (
	reference    = regexp.MustCompile(`^\$[({]\w+[)}]`)
	hereDocument = regexp.MustCompile(`^<<-? ?\\?['"]?([A-Za-z_]\w*)`)
	startOfFlags = regexp.MustCompile(`^\s*([-$%@{]|SHELL:)`)
)

// A byteSet is quicker than strings.IndexAny, which builds its own table at each call.
type byteSet [256]bool

func newByteSet(members string) (set byteSet) {
	for _, c := range []byte(members) {
		set[c] = true
	}
	return set
}

// index returns where the first member is in a text, or else the text's length.
func (set *byteSet) index(text string) (i int) {
	for i < len(text) && !set[text[i]] {
		i++
	}
	return i
}

const separators = " \t\n,;|&<>()[]{}"

var (
	isSeparator = newByteSet(separators)
	isSpecial   = newByteSet(separators + "\\$\"'`")
)

func (s *wordScanner) scan(source string) {
	s.source = source
	for i := 0; i < len(source); i++ {
		switch c := source[i]; {
		case c == '\\':
			i += s.passBackslash(i)
		case c == '$' && reference.MatchString(source[i:]): // a reference such as $(CC) stays in its word, brackets and all
			size := len(reference.FindString(source[i:]))
			s.add(i, size)
			i += size - 1
		case c == '"' || c == '\'' || c == '`' && s.finder.dialect.hasRawStrings:
			s.passQuote(c, i)
		case isSeparator[c]:
			s.passSeparator(c, i)
		default:
			more := isSpecial.index(source[i+1:])
			s.add(i, 1+more)
			i += more
		}
	}
	s.endWord()
	s.finder.endStatement()
}

// passBackslash returns how many bytes to skip after a backslash. Whether a continued
// line parts a word depends on the dialect, so neither half of the word is judged.
func (s *wordScanner) passBackslash(offset int) int {
	switch rest := s.source[offset+1:]; {
	case strings.HasPrefix(rest, "\n"):
		if len(s.text) > 0 {
			s.word.unfinished = true
			s.continuesAt = offset + len("\\\n")
		}
		s.endWord()
		return 1
	case strings.HasPrefix(rest, `"`) && s.quote.mark != 0:
		return 1
	default:
		return 0
	}
}

func (s *wordScanner) add(offset, size int) {
	if len(s.text) == 0 {
		s.word.offset = offset
		s.word.opensQuote = s.quote.mark != 0 && offset == s.quote.start
		s.word.inText = s.inDocument || s.quote.isProse && !s.word.opensQuote
	}
	s.text = append(s.text, s.source[offset:offset+size]...)
	s.word.unfinished = false
	s.word.quote = 0
	if s.quote.mark != 0 {
		s.word.quote = s.quotes
	}
}

func (s *wordScanner) passQuote(mark byte, offset int) {
	switch s.quote.mark {
	case 0:
		s.quotes++
		s.quote = openQuote{mark, offset + 1, len(s.finder.scopes), !startOfFlags.MatchString(s.source[offset+1:])}
	case mark:
		s.word.closesQuote = true
		s.word.unfinished = len(s.text) > 0 && s.text[len(s.text)-1] == '='
		s.finder.leaveTo(s.quote.depth)
		s.quote = openQuote{}
	}
}

func (s *wordScanner) cutWord() word {
	w := s.word
	w.text = string(s.text)
	w.unfinished = w.unfinished || s.continuesAt > 0 && w.offset == s.continuesAt
	s.word = word{isOutput: w.isOutput && w.text == "", afterComma: w.afterComma && w.text == ""}
	s.text = s.text[:0]
	return w
}

func (s *wordScanner) endWord() {
	if w := s.cutWord(); w.text != "" {
		s.finder.take(w)
	}
}

func (s *wordScanner) passSeparator(c byte, offset int) {
	if c == '(' || c == '[' || c == '{' {
		s.word.unfinished = true
		s.finder.enter(c, s.cutWord())
		return
	}
	s.endWord()
	switch c {
	case '\n':
		s.endLine(s.source[offset+1:])
	case '<':
		if match := hereDocument.FindStringSubmatch(s.source[offset:]); match != nil && s.finder.dialect.hasCommands && s.quote.mark == 0 {
			s.terminator = match[1]
		}
	case '>':
		s.word.isOutput = true
	case ',':
		s.word.afterComma = true
	case ';', '|', '&':
		if s.quote.mark == 0 {
			s.finder.endStatement()
		} else {
			s.word.afterComma = c == ';'
		}
	case ')', ']', '}':
		s.finder.leaveTo(len(s.finder.scopes) - 1)
	}
}

// endLine ends a string in single quotes, whose mark may have been an apostrophe.
// Other strings run on, except in a here-document.
func (s *wordScanner) endLine(rest string) {
	if s.quote.mark == '\'' || s.inDocument {
		s.quote = openQuote{}
	}
	if s.quote.mark == 0 {
		s.finder.endLine()
	}
	if line, _, _ := strings.Cut(rest, "\n"); strings.TrimSpace(line) == s.terminator {
		s.terminator = ""
	}
	s.inDocument = s.terminator != ""
}
