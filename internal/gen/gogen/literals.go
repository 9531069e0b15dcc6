package gogen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// A literal is a struct as Go writes it, without the fields that are zero.
type literal []string

func (l *literal) add(key, value string) {
	if !slices.Contains([]string{"0", `""`, "false", "value{}", ""}, value) {
		*l = append(*l, key+": "+value)
	}
}

func (l *literal) String() string { return "{" + strings.Join(*l, ", ") + "}" }

func sliceLiteral[T any](typeName string, items []T, write func(T) string) string {
	if len(items) == 0 {
		return ""
	}
	var texts []string
	for _, item := range items {
		texts = append(texts, write(item))
	}
	return "[]" + typeName + "{" + strings.Join(texts, ", ") + "}"
}

func valueLiteral(v parser.Value) string {
	var l literal
	l.add("Int", strconv.FormatInt(v.Int, 10))
	l.add("Float", floatLiteral(v.Float))
	l.add("Text", strconv.Quote(v.Text))
	return "value" + l.String()
}

func unexported(words string) string {
	camel := prose.CamelCase(words)
	return strings.ToLower(camel[:1]) + camel[1:]
}

// Literal returns the field's row in the table of options.
func (f *field) Literal() string {
	o := f.Row
	var l literal
	l.add("Name", strconv.Quote(o.Name))
	l.add("Group", strconv.Quote(o.Group))
	l.add("Kind", "&"+unexported(f.KindName()))
	l.add("Default", valueLiteral(o.Default))
	l.add("Min", valueLiteral(o.Min))
	l.add("Max", valueLiteral(o.Max))
	l.add("Interval", strconv.Quote(o.Interval))
	l.add("MinExcluded", strconv.FormatBool(o.MinExcluded))
	l.add("MaxExcluded", strconv.FormatBool(o.MaxExcluded))
	l.add("Exponents", strconv.FormatBool(o.Exponents))
	l.add("GoLiterals", strconv.FormatBool(o.GoLiterals))
	l.add("Choices", sliceLiteral("string", o.Choices, strconv.Quote))
	l.add("Synonyms", sliceLiteral("synonym", o.Synonyms, func(s parser.Synonym) string { return fmt.Sprintf("{%q, %q}", s.Word, s.Choice) }))
	l.add("IgnoreCase", strconv.FormatBool(o.IgnoreCase))
	l.add("Rivals", sliceLiteral("int64", o.Rivals, func(bits int64) string { return fmt.Sprintf("%#b", bits) }))
	l.add("Variable", strconv.Quote(o.Variable))
	l.add("NoVariable", strconv.FormatBool(o.NoVariable))
	l.add("Placeholder", strconv.Quote(o.Placeholder))
	l.add("Hidden", strconv.FormatBool(o.Hidden))
	return l.String()
}

// ID returns the constant for an option, or for another row of help.
func (p *goPackage) ID(id parser.OptionID) string {
	switch {
	case id == parser.HelpOption:
		return "helpOption"
	case id == parser.VersionOption:
		return "versionOption"
	case int(id) < len(p.Fields):
		return "opt" + p.Fields[id].GoName
	default:
		return "row" + prose.CamelCase(p.ExtraRows[int(id)-len(p.Fields)])
	}
}

// SpellingsLiteral returns a row in the table of spellings.
func (p *goPackage) SpellingsLiteral(row []parser.Spelling) string {
	return cmp.Or(strings.TrimPrefix(sliceLiteral("", row, p.spellingLiteral), "[]"), "{}")
}

func (p *goPackage) spellingLiteral(s parser.Spelling) string {
	var l literal
	l.add("Text", strconv.Quote(s.Text))
	if s.Form != parser.NameSpelling {
		l.add("Form", prose.CamelCase(s.Form.Name())+"Spelling")
	}
	l.add("Option", p.ID(s.Option))
	if s.Command != parser.NoCommand {
		l.add("Command", p.CommandID(s.Command))
	}
	l.add("Implies", strconv.Quote(s.Implies))
	l.add("Counts", strconv.FormatBool(s.Counts))
	l.add("Removes", strconv.FormatBool(s.Removes))
	l.add("Alias", strconv.FormatBool(s.Alias))
	if s.Next != nil {
		l.add("Next", "&spelling"+p.spellingLiteral(*s.Next))
	}
	return l.String()
}

// MentionLiteral returns an option that a constraint names.
func (p *goPackage) MentionLiteral(m parser.Mention) string {
	l := literal{"Option: " + p.ID(m.Option), "Flag: " + strconv.Quote(m.Flag)}
	if m.Command != parser.NoCommand {
		l.add("Command", p.CommandID(m.Command))
	}
	return l.String()
}

// RuleLiteral returns a preset, or what a link does.
func (p *goPackage) RuleLiteral(r parser.Rule) string {
	assignment := func(a parser.Assignment) string { return "{" + p.ID(a.Option) + ", " + valueLiteral(a.Value) + "}" }
	var l literal
	l.add("When", sliceLiteral("assignment", r.When, assignment))
	l.add("Then", "assignment"+assignment(r.Then))
	return l.String()
}

// RowLines returns one language's rows of help. There are too many for a template to be quick.
func (p *goPackage) RowLines(rows []parser.Row) string {
	var out strings.Builder
	var line []byte
	for _, r := range rows {
		line = append(line[:0], "\n\t\t\t{"+p.ID(r.Option)...)
		for _, text := range []string{r.Usage, r.Help, r.Details} {
			line = strconv.AppendQuote(append(line, ", "...), text)
		}
		line = append(line, "},"...)
		out.Grow(len(line)) // this doubles the room, where Write would add a quarter
		out.Write(line)
	}
	return out.String()
}
