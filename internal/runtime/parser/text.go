//paramcat:only settings

package parser

import (
	"strconv"
	"strings"
)

// A text of settings is what TOML and INI have in common, and TOML's arrays. What
// the two would read differently is refused.

const (
	blanks    = " \t\r"
	nameMarks = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.$"
	// Between double quotes, a backslash and one of escapeLetters stand for one of escapedBytes.
	escapeLetters = `\"nrtbf`
	escapedBytes  = "\\\"\n\r\t\b\f"
)

type textReader struct {
	scope
	params  *Params
	rest    string
	line    int
	section string // with a dot after it, unless it is ""
}

// SetFromText applies lines of "name = value". It fails as [Params.Set] does.
func (p *Params) SetFromText(text string) error {
	changed := *p
	r := textReader{scope: paramTable.In(root), params: &changed, rest: strings.TrimPrefix(text, "\uFEFF"), line: 1}
	for r.skipComments(); r.rest != ""; r.skipComments() {
		if err := r.statement(); err != nil {
			err.Line = r.line
			return err
		}
	}
	return paramTable.commit(p, &changed)
}

// take passes over blanks, and then over a mark if that comes next.
func (r *textReader) take(mark string) (found bool) {
	r.rest, found = strings.CutPrefix(strings.TrimLeft(r.rest, blanks), mark)
	return found
}

// atOneOf passes over blanks, and reports whether one of some marks comes next.
func (r *textReader) atOneOf(marks string) bool {
	r.rest = strings.TrimLeft(r.rest, blanks)
	return r.rest != "" && strings.Contains(marks, r.rest[:1])
}

func (r *textReader) atLineEnd() bool { return r.atOneOf("\n#;") || r.rest == "" }

func (r *textReader) skipComments() {
	for r.atOneOf("\n#;") {
		_, r.rest, _ = strings.Cut(r.rest, "\n")
		r.line++
	}
}

// statement shows no text in an error before it is known to be a name, since it may be a password.
func (r *textReader) statement() *Error {
	isSection := r.take("[")
	key, isName := r.name()
	switch {
	case isName && isSection && r.take("]") && r.atLineEnd():
		r.section = strings.TrimPrefix(key+".", ".")
		return nil
	case !isName || isSection || key == "" || !r.take("=") || strings.HasPrefix(r.rest, "="):
		return r.refuse(BadLine, nil, "", "")
	case key == "$schema": // it is for an editor
		r.bare("\n")
		return nil
	}
	s := r.settable(r.section + key)
	if s == nil {
		e := r.unknownName(r.section+key, "", nameForm)
		e.Name = key
		return e
	}
	//paramcat:only places
	r.params.lines[s.Option] = int32(r.line)
	err := r.values(s, key)
	if err == nil && !r.atLineEnd() {
		return r.refuse(BadLine, nil, key, "").saying(sayBadQuotes)
	}
	return err
}

func (r *textReader) name() (name string, isWellFormed bool) {
	quote := ""
	if r.atOneOf(`"'`) {
		quote, r.rest = r.rest[:1], r.rest[1:]
	}
	after := strings.TrimLeft(r.rest, nameMarks)
	name = strings.TrimSuffix(r.rest, after)
	r.rest = after
	return name, len(name) <= maxNameLength && r.take(quote)
}

// values reads one value, or an array of them for a list or a set.
func (r *textReader) values(s *spelling, key string) *Error {
	if !r.Options[s.Option].takesArray() || !r.take("[") {
		return r.value(s, key, "\n")
	}
	r.Options[s.Option].startArray(r.params, s.Option)
	for r.skipComments(); !r.take("]"); r.skipComments() {
		if r.atOneOf(",") || r.rest == "" {
			return r.refuse(BadLine, nil, "", "")
		}
		if err := r.value(s, key, "\n,]"); err != nil {
			return err
		}
		r.skipComments()
		if !r.take(",") && !r.atOneOf("]") {
			return r.refuse(BadLine, nil, "", "")
		}
	}
	return nil
}

// value reads one that is in quotes, or else runs up to a comment or one of some marks.
func (r *textReader) value(s *spelling, key, ends string) *Error {
	if r.atOneOf(`"'`) {
		text, isWellFormed := r.quoted()
		if !isWellFormed {
			return r.refuse(BadLine, nil, key, "").saying(sayBadQuotes)
		}
		return r.setText(r.params, s, key, text, SetByFile)
	}
	text := r.bare(ends)
	if r.Options[s.Option].Kind.isText && needsQuotes(text) {
		return r.refuse(NotExact, s, key, "")
	}
	//paramcat:only numbers
	if r.Options[s.Option].Kind.isNumber {
		text = plainNumber(text)
	}
	return r.setText(r.params, s, key, text, SetByFile)
}

// plainNumber takes the forms that only TOML has, such as +1_000, 0o17 and 0b11. A script may write 100.0 for an integer.
func plainNumber(text string) string {
	text = strings.ReplaceAll(strings.TrimPrefix(text, "+"), "_", "")
	if n, err := strconv.ParseInt(text, 0, 64); err == nil && (strings.HasPrefix(text, "0o") || strings.HasPrefix(text, "0b")) {
		return strconv.FormatInt(n, 10)
	}
	if whole, fraction, _ := strings.Cut(text, "."); fraction == "0" && strings.ContainsAny(whole, "0123456789") {
		return whole
	}
	return text
}

func (r *textReader) bare(ends string) string {
	end := 0
	for end < len(r.rest) && !strings.Contains(ends, r.rest[end:end+1]) && !startsComment(r.rest[end:]) {
		end++
	}
	text := strings.TrimRight(r.rest[:end], blanks)
	r.rest = r.rest[end:]
	return text
}

func startsComment(text string) bool {
	return len(text) > 1 && strings.Contains(blanks, text[:1]) && (text[1] == '#' || text[1] == ';')
}

// needsQuotes spots a comment, an array or a table, and quotes that a word processor has spoilt.
func needsQuotes(bare string) bool {
	for _, start := range []string{"#", ";", "[", "{", "\u00A0", "‘", "“"} {
		if strings.HasPrefix(bare, start) {
			return true
		}
	}
	return strings.Contains(bare, `"`) || strings.HasSuffix(bare, "'")
}

func (r *textReader) quoted() (text string, isWellFormed bool) {
	quote := r.rest[0]
	var out strings.Builder
	for rest := r.rest[1:]; rest != "" && rest[0] != '\n'; {
		switch {
		case rest[0] == quote:
			r.rest = rest[1:]
			return out.String(), true
		case rest[0] == '\\' && quote == '"':
			c, _, after, err := strconv.UnquoteChar(rest, quote)
			if err != nil || !strings.ContainsAny(rest[1:2], escapeLetters+"uU") {
				return "", false
			}
			out.WriteRune(c)
			rest = after
		default:
			out.WriteByte(rest[0])
			rest = rest[1:]
		}
	}
	return "", false
}
