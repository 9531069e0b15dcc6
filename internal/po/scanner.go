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
	domain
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

func (s *scanner) scan() token {
	for s.offset < len(s.text) {
		switch rest := s.text[s.offset:]; rest[0] {
		case '\n':
			s.obsolete = false
			s.previous = false
			s.offset++
		case ' ', '\t', '\r', '\f', '\v':
			s.offset++
		case '"':
			return s.scanQuoted(rest)
		case '#':
			if !strings.HasPrefix(rest, "#~") && !strings.HasPrefix(rest, "#|") {
				return s.take(comment, lineSize(rest))
			}
			s.skipMark()
		default:
			return s.scanKeyword(rest)
		}
	}
	return s.take(endOfFile, 0)
}

func (s *scanner) take(kind tokenKind, size int) token {
	start := s.offset
	s.offset += size
	return token{kind: kind, obsolete: s.obsolete, previous: s.previous, start: start, end: s.offset}
}

func (s *scanner) takeInvalid() token { return s.take(invalid, lineSize(s.text[s.offset:])) }

// skipMark notes a "#~", "#|" or "#~|".
func (s *scanner) skipMark() {
	s.offset++
	if strings.HasPrefix(s.text[s.offset:], "~") {
		s.obsolete = true
		s.offset++
	}
	if strings.HasPrefix(s.text[s.offset:], "|") {
		s.previous = true
		s.offset++
	}
}

func lineSize(text string) int {
	if size := strings.IndexByte(text, '\n'); size >= 0 {
		return size
	}
	return len(text)
}

func (s *scanner) scanQuoted(text string) token {
	for size := 1; ; {
		quote := strings.IndexByte(text[size:], '"')
		if quote < 0 || strings.IndexByte(text[size:size+quote], '\n') >= 0 {
			return s.takeInvalid()
		}
		size += quote + 1
		if !endsInEscape(text[:size-1]) {
			return s.take(quoted, size)
		}
	}
}

func endsInEscape(text string) bool {
	backslashes := len(text) - len(strings.TrimRight(text, `\`))
	return backslashes%2 == 1
}

func (s *scanner) scanKeyword(text string) token {
	size := 0
	for size < len(text) && ('a' <= text[size] && text[size] <= 'z' || text[size] == '_') {
		size++
	}
	switch text[:size] {
	case "msgid":
		return s.take(msgid, size)
	case "msgstr":
		return s.scanIndex(text, size)
	case "msgctxt":
		return s.take(msgctxt, size)
	case "msgid_plural":
		return s.take(msgidPlural, size)
	case "domain":
		return s.take(domain, size)
	default:
		return s.takeInvalid()
	}
}

// scanIndex finishes a msgstr, which may have "[N]" after it.
func (s *scanner) scanIndex(text string, size int) token {
	inside, indexed := strings.CutPrefix(strings.TrimLeft(text[size:], " \t"), "[")
	if !indexed {
		return s.take(msgstr, size)
	}
	digits, rest, closed := strings.Cut(inside, "]")
	index, err := strconv.Atoi(strings.Trim(digits, " \t"))
	if !closed || err != nil {
		return s.takeInvalid()
	}
	t := s.take(msgstrIndexed, len(text)-len(rest))
	t.index = index
	return t
}
