package po

import (
	"strconv"
	"strings"
)

type tokenKind uint8

const (
	endOfFile tokenKind = iota
	comment
	quoted
	msgctxt
	msgid
	msgidPlural
	msgstr
	msgstrIndexed
	invalid
)

type token struct {
	kind       tokenKind
	obsolete   bool // after "#~" on its line
	previous   bool // after "#|" on its line
	start, end int
	index      int // of a msgstrIndexed
}

// A scanner splits .po text into tokens as msgfmt does: line ends matter only
// to comments and to the marks "#~" and "#|".
type scanner struct {
	text               string
	offset             int
	obsolete, previous bool
}

// scan stores the next token in t.
func (s *scanner) scan(t *token) {
	for ; s.offset < len(s.text); s.offset++ {
		switch s.text[s.offset] {
		case '\n':
			s.obsolete, s.previous = false, false
		case ' ', '\t', '\r', '\f', '\v':
		case '"':
			s.emit(t, quoted, quotedSize(s.text[s.offset:]))
			return
		case '#':
			if !s.scanMark() {
				s.emit(t, comment, lineSize(s.text[s.offset:]))
				return
			}
		default:
			s.scanKeyword(t)
			return
		}
	}
	s.emit(t, endOfFile, 0)
}

// emit makes a token of the next size bytes. A negative size stands for a
// malformed one, which takes the rest of the line.
func (s *scanner) emit(t *token, kind tokenKind, size int) {
	if size < 0 {
		kind, size = invalid, lineSize(s.text[s.offset:])
	}
	*t = token{kind: kind, obsolete: s.obsolete, previous: s.previous, start: s.offset, end: s.offset + size}
	s.offset += size
}

// scanMark notes a "#~", "#|" or "#~|", and stops on its last byte.
func (s *scanner) scanMark() bool {
	start := s.offset
	if strings.HasPrefix(s.text[s.offset+1:], "~") {
		s.obsolete = true
		s.offset++
	}
	if strings.HasPrefix(s.text[s.offset+1:], "|") {
		s.previous = true
		s.offset++
	}
	return s.offset > start
}

func lineSize(text string) int {
	if size := strings.IndexByte(text, '\n'); size >= 0 {
		return size
	}
	return len(text)
}

// quotedSize returns the size of the string at the start of text, or -1 if its
// line ends first.
func quotedSize(text string) int {
	for size := 1; ; {
		quote := strings.IndexByte(text[size:], '"')
		if quote < 0 || strings.IndexByte(text[size:size+quote], '\n') >= 0 {
			return -1
		}
		size += quote + 1
		escaped := false
		for i := size - 2; text[i] == '\\'; i-- {
			escaped = !escaped
		}
		if !escaped {
			return size
		}
	}
}

func (s *scanner) scanKeyword(t *token) {
	rest := s.text[s.offset:]
	size := 0
	for size < len(rest) && ('a' <= rest[size] && rest[size] <= 'z' || rest[size] == '_') {
		size++
	}
	switch rest[:size] {
	case "msgid":
		s.emit(t, msgid, size)
	case "msgstr":
		s.scanIndex(t, rest, size)
	case "msgctxt":
		s.emit(t, msgctxt, size)
	case "msgid_plural":
		s.emit(t, msgidPlural, size)
	default:
		s.emit(t, invalid, -1)
	}
}

// scanIndex finishes a msgstr, which may have "[N]" after it.
func (s *scanner) scanIndex(t *token, text string, size int) {
	for size < len(text) && (text[size] == ' ' || text[size] == '\t') {
		size++
	}
	if !strings.HasPrefix(text[size:], "[") {
		s.emit(t, msgstr, size)
		return
	}
	digits, _, closed := strings.Cut(text[size+1:], "]")
	index, err := strconv.Atoi(strings.Trim(digits, " \t"))
	if !closed || err != nil {
		s.emit(t, invalid, -1)
		return
	}
	s.emit(t, msgstrIndexed, size+len("[]")+len(digits))
	t.index = index
}
