package paramsdef

import (
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
)

type tokenKind uint8

const (
	endOfFile tokenKind = iota
	endOfLine
	identifier
	number
	stringLiteral
	punctuator
	malformed // its text says why; harmless in a group that #if leaves out
)

type token struct {
	kind   tokenKind
	spaced bool // white space comes before it
	text   string
	offset int // in the lexer's text
}

func (t token) is(text string) bool { return t.kind == punctuator && t.text == text }

// describe names the token for an error message.
func (t token) describe() string {
	switch t.kind {
	case endOfFile:
		return "the end of the file"
	case endOfLine:
		return "the end of the line"
	case stringLiteral:
		return "a string"
	case malformed:
		return t.text
	default:
		return "'" + t.text[:min(len(t.text), catalog.MaxNameLength)] + "'"
	}
}

// A lexer splits C text into tokens, after joining lines that end in a backslash.
type lexer struct {
	source  *diag.Source
	text    string
	splices []int // offsets in text where a backslash and a newline were removed
	offset  int
}

const splice = "\\\n"

func newLexer(source *diag.Source) *lexer {
	l := &lexer{source: source}
	var text strings.Builder
	for part := range strings.SplitSeq(source.Text, splice) {
		text.WriteString(part)
		l.splices = append(l.splices, text.Len())
	}
	l.text, l.splices = text.String(), l.splices[:len(l.splices)-1]
	return l
}

func (l *lexer) position(t token) diag.Position {
	return l.source.At(t.offset + len(splice)*sort.SearchInts(l.splices, t.offset+1))
}

const unterminatedComment = "a comment that never ends"

func (l *lexer) next() token {
	before := l.offset
	closed := l.skipBlanks()
	t := token{offset: l.offset, spaced: l.offset > before}
	rest := l.text[l.offset:]
	size := 1
	switch {
	case !closed:
		t.kind, t.text, size = malformed, unterminatedComment, len(rest)
	case rest == "":
		t.kind, size = endOfFile, 0
	case rest[0] == '\n':
		t.kind = endOfLine
	case rest[0] == '"' || rest[0] == '\'':
		t.kind, t.text, size = scanQuoted(rest)
	case isDigit(rest[0]):
		t.kind, size = number, span(rest, func(c byte) bool { return isWordByte(c) || c == '.' })
	case isWordByte(rest[0]):
		t.kind, size = identifier, span(rest, isWordByte)
	default:
		t.kind, size = punctuator, punctuatorSize(rest)
	}
	if t.text == "" {
		t.text = rest[:size]
	}
	l.offset += size
	return t
}

// skipBlanks passes spaces and comments. It stops at a comment that has no
// end, and then returns false.
func (l *lexer) skipBlanks() bool {
	for {
		l.offset += span(l.text[l.offset:], func(c byte) bool { return c == ' ' || c == '\t' || c == '\f' || c == '\v' })
		switch rest := l.text[l.offset:]; {
		case strings.HasPrefix(rest, "//"):
			l.offset += span(rest, func(c byte) bool { return c != '\n' })
		case strings.HasPrefix(rest, "/*"):
			end := strings.Index(rest[2:], "*/")
			if end < 0 {
				return false
			}
			l.offset += len("/*") + end + len("*/")
		default:
			return true
		}
	}
}

func scanQuoted(s string) (kind tokenKind, problem string, size int) {
	for size = 1; size < len(s) && s[size] != '\n'; size++ {
		switch {
		case s[size] == '\\' && size+1 < len(s) && s[size+1] != '\n':
			size++
		case s[size] == s[0] && s[0] == '"':
			return stringLiteral, "", size + 1
		case s[size] == s[0]:
			return malformed, "a character constant", size + 1
		}
	}
	return malformed, "a string with no closing quote", size
}

func punctuatorSize(s string) int {
	switch s[:min(2, len(s))] {
	case "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++", "--":
		return 2
	}
	_, size := utf8.DecodeRuneInString(s)
	return size
}

func span(s string, in func(byte) bool) int {
	n := 0
	for n < len(s) && in(s[n]) {
		n++
	}
	return n
}

func isDigit(c byte) bool    { return '0' <= c && c <= '9' }
func isLetter(c byte) bool   { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
func isWordByte(c byte) bool { return c == '_' || isDigit(c) || isLetter(c) }
