package paramsdef

import (
	"iter"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A record is a run of lines in an .opt file, each of them a field.
type record struct {
	source *diag.Source
	fields []field
}

type field struct {
	text   string
	offset int
}

// A property is a word of a record's second field, such as Init(4).
type property struct {
	name, argument string
	offset         int
}

// records yields a file's records. As in GCC, a comment ends one just as a
// blank line does.
func records(source *diag.Source) iter.Seq[record] {
	return func(yield func(record) bool) {
		current, offset := record{source: source}, 0
		for line := range strings.Lines(source.Text + "\n\n") {
			if text := strings.TrimSpace(line); text != "" && text[0] != ';' {
				current.fields = append(current.fields, field{text, offset + strings.Index(line, text)})
			} else if len(current.fields) > 0 {
				if !yield(current) {
					return
				}
				current.fields = nil
			}
			offset += len(line)
		}
	}
}

func (r record) title() string { return r.fields[0].text }

func (r record) position() diag.Position { return r.source.At(r.fields[0].offset) }

func (r record) properties() ([]property, error) {
	if len(r.fields) < 2 {
		return nil, diag.Errorf(r.position(), "this record has no line of properties")
	}
	var list []property
	line := r.fields[1]
	for rest := line.text; rest != ""; rest = strings.TrimLeft(rest, " \t") {
		p := property{offset: line.offset + len(line.text) - len(rest)}
		size := span(rest, func(c byte) bool { return c != ' ' && c != '\t' && c != '(' })
		p.name, rest = rest[:size], rest[size:]
		if strings.HasPrefix(rest, "(") {
			var closed bool
			if p.argument, rest, closed = cutArgument(rest); !closed {
				return nil, diag.Errorf(r.source.At(p.offset), "the '(' after %.40s is never closed", p.name)
			}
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
			if depth--; depth == 0 {
				return strings.TrimSpace(s[1:i]), s[i+1:], true
			}
		}
	}
	return "", "", false
}

// help joins the lines after the properties, and drops a usage before a tab.
func (r record) help() string {
	var lines []string
	for _, f := range r.fields[2:] {
		lines = append(lines, f.text)
	}
	help := strings.Join(lines, " ")
	if _, text, hasUsage := strings.Cut(help, "\t"); hasUsage {
		return strings.TrimSpace(text)
	}
	return help
}

// optionProperties is what GCC's internals manual and its awk scripts know,
// followed by the languages that GCC declares in files of their own.
var optionProperties = strings.Fields(`
	Alias Args ByteSize CPP Common Condition CppReason Defer Deprecated Driver EnabledBy Enum EnumBitSet EnumSet
	Host_Wide_Int Ignore Init IntegerRange InverseMask Joined JoinedOrMissing LangEnabledBy Mask MissingArgError
	Negative NegativeAlias NoDWARFRecord NoDriverArg NoOffload Optimization Param PchIgnore PerFunction
	RejectDriver RejectNegative Report Save Separate SeparateAlias SetByCombined Target ToLower UInteger
	Undocumented Var Warn WarnRemoved Warning
	Ada AdaSCIL AdaWhy Algol68 BRIG C C++ Cobol D Fortran Go Java LTO Modula-2 ObjC ObjC++ Rust`)
