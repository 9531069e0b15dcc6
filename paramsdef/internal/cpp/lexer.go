package cpp

import (
	"cmp"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/paramcat/paramcat/catalog/diag"
)

type lexer struct {
	source  *diag.Source
	text    string
	splices []int // offsets in text where a backslash and a newline were removed
	offset  int

	comments []string // the comments passed since the list was last emptied
}

const splice = "\\\n"

func newLexer(source *diag.Source) *lexer {
	l := &lexer{source: source}
	var text strings.Builder
	for part := range strings.SplitSeq(source.Text, splice) {
		text.WriteString(part)
		l.splices = append(l.splices, text.Len())
	}
	l.text = text.String()
	l.splices = l.splices[:len(l.splices)-1]
	return l
}

// Position returns where a token is in the source.
func (l *lexer) Position(t Token) diag.Position {
	return l.source.At(t.offset + len(splice)*sort.SearchInts(l.splices, t.offset+1))
}

const unterminatedComment = "a comment that never ends"

func (l *lexer) next() Token {
	before := l.offset
	l.skipBlanks()
	t := Token{offset: l.offset, Spaced: l.offset > before}
	rest := l.text[l.offset:]
	kind, size, problem := scan(rest)
	t.Kind = kind
	t.Text = cmp.Or(problem, rest[:size])
	l.offset += size
	return t
}

// scan measures the token that starts s.
func scan(s string) (kind Kind, size int, problem string) {
	switch {
	case s == "":
		return EndOfFile, 0, ""
	case strings.HasPrefix(s, "/*"):
		return Malformed, len(s), unterminatedComment
	case s[0] == '\n':
		return endOfLine, 1, ""
	case s[0] == '"' || s[0] == '\'':
		return scanQuoted(s)
	case isDigit(s[0]) || s[0] == '.' && len(s) > 1 && isDigit(s[1]):
		return number, numberSize(s), ""
	case isWordByte(s[0]):
		return Identifier, span(s, isWordByte), ""
	default:
		return punctuator, punctuatorSize(s), ""
	}
}

// numberSize takes in the sign of an exponent, as in 1e-5.
func numberSize(s string) int {
	size := span(s, func(c byte) bool { return isWordByte(c) || c == '.' })
	endsInE := strings.ContainsRune("eE", rune(s[size-1])) && !strings.ContainsAny(s[:size], "xX")
	if endsInE && size < len(s) && (s[size] == '-' || s[size] == '+') {
		size += 1 + span(s[size+1:], isWordByte)
	}
	return size
}

// skipBlanks passes spaces and comments. It stops at a comment that has no end.
func (l *lexer) skipBlanks() {
	for {
		l.offset += span(l.text[l.offset:], func(c byte) bool { return c == ' ' || c == '\t' || c == '\f' || c == '\v' })
		switch rest := l.text[l.offset:]; {
		case strings.HasPrefix(rest, "//"):
			comment, _, _ := strings.Cut(rest[len("//"):], "\n")
			l.comments = append(l.comments, comment)
			l.offset += len("//") + len(comment)
		case strings.HasPrefix(rest, "/*") && strings.Contains(rest[len("/*"):], "*/"):
			comment, _, _ := strings.Cut(rest[len("/*"):], "*/")
			l.comments = append(l.comments, comment)
			l.offset += len("/*") + len(comment) + len("*/")
		default:
			return
		}
	}
}

func scanQuoted(s string) (kind Kind, size int, problem string) {
	for size = 1; size < len(s) && s[size] != '\n'; size++ {
		switch {
		case s[size] == '\\' && size+1 < len(s) && s[size+1] != '\n':
			size++
		case s[size] == s[0] && s[0] == '"':
			return StringLiteral, size + 1, ""
		case s[size] == s[0]:
			return Malformed, size + 1, "a character constant"
		}
	}
	return Malformed, size, "a string with no closing quote"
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
