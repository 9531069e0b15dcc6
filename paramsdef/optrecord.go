package paramsdef

import (
	"iter"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/cescape"
)

type record struct {
	source   *diag.Source
	fields   []field
	comments []string // the comments just before the record
}

type field struct {
	text   string
	offset int
}

// A property is a word of a record's second field, such as Init(4).
type property struct {
	name, argument string
	source         *diag.Source
	offset         int
}

func (p *property) position() diag.Position { return p.source.At(p.offset) }

func (p *property) arguments() []string {
	parts := strings.Split(p.argument, ",")
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	return parts
}

// records yields a file's records. As in GCC, a comment ends a record just as a
// blank line does.
func records(source *diag.Source) iter.Seq[record] {
	return func(yield func(record) bool) {
		current := record{source: source}
		offset := 0
		for line := range strings.Lines(source.Text + "\n\n") {
			text := strings.TrimSpace(line)
			isField := text != "" && text[0] != ';'
			if !isField && len(current.fields) > 0 {
				if !yield(current) {
					return
				}
				current = record{source: source}
			}
			if isField {
				current.fields = append(current.fields, field{text, offset + strings.Index(line, text)})
			} else {
				current.comments = append(current.comments, strings.TrimLeft(text, ";"))
			}
			offset += len(line)
		}
	}
}

func (r record) title() title { return title(r.fields[0].text) }

func (r record) position() diag.Position { return r.source.At(r.fields[0].offset) }

func (r record) properties() ([]*property, error) {
	if len(r.fields) < 2 {
		return nil, diag.Errorf(r.position(), "this record has no line of properties")
	}
	var list []*property
	line := r.fields[1]
	for rest := line.text; rest != ""; rest = strings.TrimLeft(rest, " \t") {
		size := strings.IndexAny(rest+" ", " \t(")
		p := &property{name: rest[:size], source: r.source, offset: line.offset + len(line.text) - len(rest)}
		rest = rest[size:]
		if strings.HasPrefix(rest, "(") {
			argument, after, closed := cutArgument(rest)
			if !closed {
				return list, diag.Errorf(p.position(), "the '(' after %.40s is never closed", p.name)
			}
			p.argument = argument
			rest = after
		}
		list = append(list, p)
	}
	return list, nil
}

// cutArgument splits off "(text)", or "({text})" whose text may hold parentheses.
func cutArgument(s string) (argument, rest string, closed bool) {
	if inner, braced := strings.CutPrefix(s, "({"); braced {
		return strings.Cut(inner, "})")
	}
	depth := 0
	for i := range len(s) {
		switch s[i] {
		case '(':
			depth++
		case ')':
			depth--
		}
		if depth == 0 {
			return strings.TrimSpace(s[1:i]), s[i+1:], true
		}
	}
	return "", "", false
}

// help joins the lines after the properties, and drops a usage before a tab.
// GCC puts the text in a C string, so its escapes count.
func (r record) help() string {
	var lines []string
	for _, f := range r.fields[min(2, len(r.fields)):] {
		lines = append(lines, f.text)
	}
	help := strings.Join(lines, " ")
	if _, text, hasUsage := strings.Cut(help, "\t"); hasUsage {
		help = strings.TrimSpace(text)
	}
	if unescaped, bad := cescape.Unescape(help, cescape.C); bad < 0 {
		return unescaped
	}
	return help
}
