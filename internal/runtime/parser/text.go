package parser

import (
	"io"
	"strings"
)

const (
	blanks = " \t\r"
	// Between double quotes, a backslash and one of escapeLetters stand for one of escapedBytes.
	escapeLetters = `\"nrt`
	escapedBytes  = "\\\"\n\r\t"
)

// setFromText applies lines of "name = value".
func (t *table) setFromText(p *Params, text string) error {
	before := *p
	var errs []error
	prefix := ""
	for i, line := range strings.Split(strings.TrimPrefix(text, "\uFEFF"), "\n") {
		if err := t.setFromLine(p, &prefix, strings.Trim(line, blanks)); err != nil {
			err.Line = i + 1
			errs = append(errs, err)
		}
	}
	return t.finish(p, &before, errs)
}

// setFromLine changes the prefix of the names that follow, if the line starts a section.
func (t *table) setFromLine(p *Params, prefix *string, line string) *Error {
	section, afterSection, isClosed := strings.Cut(line, "]")
	key, written, hasValue := strings.Cut(line, "=")
	key = strings.Trim(key, blanks)
	text, isWellFormed := unquoted(strings.Trim(written, blanks))
	switch s := t.named(*prefix + key); {
	case isComment(line):
		return nil
	case line[0] == '[' && isClosed && isComment(afterSection) && len(section) <= maxNameLength:
		*prefix = strings.TrimPrefix(strings.Trim(section[1:], blanks)+".", ".")
		return nil
	case !hasValue || key == "" || len(key) > maxNameLength:
		return t.refuse(BadLine, nil, "", "")
	case !isWellFormed:
		return t.refuse(BadLine, nil, key, "")
	case s == nil:
		e := t.unknownName(*prefix+key, "", nameSpelling)
		e.Name = key
		return e
	default:
		return t.setText(p, s, key, text, SetByFile)
	}
}

func isComment(text string) bool {
	text = strings.TrimLeft(text, blanks)
	return text == "" || text[0] == '#'
}

// unquoted returns a value without its quotes, or any comment after it.
func unquoted(written string) (text string, isWellFormed bool) {
	if written == "" || written[0] != '"' && written[0] != '\'' {
		text, _, _ = strings.Cut(" "+written, " #")
		return strings.Trim(text, blanks), true
	}
	var out []byte
	for i := 1; i < len(written); i++ {
		switch c := written[i]; {
		case c == written[0]:
			return string(out), isComment(written[i+1:])
		case c != '\\' || written[0] == '\'':
			out = append(out, c)
		case i+1 == len(written) || !strings.Contains(escapeLetters, written[i+1:i+2]):
			return "", false
		default:
			i++
			out = append(out, escapedBytes[strings.IndexByte(escapeLetters, written[i])])
		}
	}
	return "", false
}

// writeSettings makes a comment of each option that is as a default or a preset left it.
func (t *table) writeSettings(w io.Writer, p *Params) error {
	var out strings.Builder
	for id := range t.Options {
		o := &t.Options[id]
		texts := []string{o.format(p.load(optionID(id)))}
		mark := ""
		if p.origins[id] == SetByPreset || p.origins[id] == SetByDefault && texts[0] == o.format(o.Default) {
			mark = "# "
		}
		//paramcat:only lists
		if o.Kind == &listKind {
			texts = p.load(optionID(id)).Items
		}
		for _, text := range texts {
			out.WriteString(mark + o.Name + " = " + o.Kind.quoted(text) + "\n")
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func (k *kind) quoted(text string) string {
	if !k.isText {
		return text
	}
	for i := range escapedBytes {
		text = strings.ReplaceAll(text, escapedBytes[i:i+1], `\`+escapeLetters[i:i+1])
	}
	return `"` + text + `"`
}
