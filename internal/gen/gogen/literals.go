package gogen

import (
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

func optionLiteral(f *field) string {
	o := f.Row
	var l literal
	l.add("Name", strconv.Quote(o.Name))
	l.add("Variable", strconv.Quote(o.Variable))
	l.add("Kind", prose.CamelCase(o.Kind.String())+"Option")
	l.add("Offset", "unsafe.Offsetof(defaults."+f.GoName+")")
	l.add("Text", strconv.Itoa(int(o.Text)))
	l.add("Group", strconv.Quote(o.Group))
	l.add("Default", valueLiteral(o.Default))
	l.add("Min", valueLiteral(o.Min))
	l.add("Max", valueLiteral(o.Max))
	l.add("Interval", strconv.Quote(o.Interval))
	l.add("MinExcluded", strconv.FormatBool(o.MinExcluded))
	l.add("MaxExcluded", strconv.FormatBool(o.MaxExcluded))
	l.add("Choices", sliceLiteral("string", o.Choices, strconv.Quote))
	l.add("Synonyms", sliceLiteral("synonym", o.Synonyms, func(s parser.Synonym) string { return fmt.Sprintf("{%q, %d}", s.Word, s.Choice) }))
	l.add("Rivals", sliceLiteral("int64", o.Rivals, func(bits int64) string { return fmt.Sprintf("%#x", bits) }))
	l.add("IgnoreCase", strconv.FormatBool(o.IgnoreCase))
	l.add("ByteSize", strconv.FormatBool(o.ByteSize))
	l.add("Exponents", strconv.FormatBool(o.Exponents))
	l.add("Hidden", strconv.FormatBool(o.Hidden))
	return l.String()
}

func spellingLiteral(s parser.Spelling) string {
	var l literal
	l.add("Text", strconv.Quote(s.Text))
	l.add("Form", "form"+prose.CamelCase(parser.NameOfForm(s.Form)))
	l.add("Option", strconv.Itoa(s.Option))
	l.add("Implies", strconv.Quote(s.Implies))
	l.add("Removes", strconv.FormatBool(s.Removes))
	l.add("Alias", strconv.FormatBool(s.Alias))
	return l.String()
}

func ruleLiteral(r parser.Rule) string {
	assignment := func(a parser.Assignment) string { return fmt.Sprintf("{%d, %s}", a.Option, valueLiteral(a.Value)) }
	var l literal
	l.add("When", sliceLiteral("assignment", r.When, assignment))
	l.add("Then", "assignment"+assignment(r.Then))
	l.add("Trigger", strconv.Itoa(r.Trigger))
	return l.String()
}

func numberLines[T ~int | ~int32](numbers []T) string {
	const perLine = 20
	var out strings.Builder
	for line := range slices.Chunk(numbers, perLine) {
		out.WriteString("\n")
		for _, n := range line {
			out.WriteString(strconv.Itoa(int(n)) + ", ")
		}
	}
	return out.String() + "\n"
}

// rawString steps outside the backquotes for the two characters that cannot be inside.
func rawString(text string) string {
	text = strings.ReplaceAll(text, "`", "` + \"`\" + `")
	return "`" + strings.ReplaceAll(text, "\uFEFF", "` + \"\\uFEFF\" + `") + "`"
}
