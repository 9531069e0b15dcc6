package gogen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/lists"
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

func (l *literal) addIf(isWanted bool, key, value string) {
	if isWanted {
		l.add(key, value)
	}
}

func (l *literal) String() string { return "{" + strings.Join(*l, ", ") + "}" }

func sliceLiteral[T any](typeName string, items []T, write func(T) string) string {
	if len(items) == 0 {
		return ""
	}
	return "[]" + typeName + "{" + strings.Join(lists.Map(items, write), ", ") + "}"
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

// TableFacts returns the fields of the table.
func (p *goPackage) TableFacts() string {
	t := &p.Table
	l := literal{"Options: optionRows", "Nodes: nodeRows", "Locales: localeRows"}
	l.addIf(t.Lists != nil, "Lists", "listRows")
	l.addIf(t.Retired != nil, "Retired", "retiredRows")
	l.addIf(t.Presets != nil, "Presets", "presetRows[:]")
	l.addIf(t.Links != nil, "Links", "linkRows")
	l.addIf(t.Version != nil, "Version", "&Version")
	l.add("Prefix", strconv.Quote(t.Prefix))
	l.add("HasParams", strconv.FormatBool(t.HasParams))
	l.add("Abbreviations", strconv.FormatBool(t.Abbreviations))
	l.add("GoFlag", strconv.FormatBool(t.GoFlag))
	return strings.Join(l, ", ")
}

// OptionLiteral returns a row in the table of options.
func (p *goPackage) OptionLiteral(f *field) string {
	o := f.Row
	var l literal
	l.add("Name", strconv.Quote(o.Name))
	l.addIf(p.Features[feature.Listing], "Group", strconv.Quote(o.Group))
	l.add("Node", p.NodeID(o.Node))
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
	l.addIf(p.Features[feature.Variables], "Variable", strconv.Quote(o.Variable))
	l.addIf(p.Features[feature.Completion], "TakesFolder", strconv.FormatBool(o.TakesFolder))
	l.add("IsOperand", strconv.FormatBool(o.IsOperand))
	l.add("Notes", strconv.Quote(o.Notes))
	l.add("Hidden", strconv.FormatBool(o.Hidden))
	return l.String()
}

// ID returns the constant for an option, or for another row of help.
func (p *goPackage) ID(id parser.Option) string {
	switch {
	case id == parser.HelpOption:
		return "helpOption"
	case id == parser.VersionOption:
		return "versionOption"
	case int(id) < len(p.Fields):
		return p.Fields[id].Constant
	default:
		return "row" + prose.CamelCase(p.ExtraRows[int(id)-len(p.Fields)])
	}
}

// SpellingLiteral returns a way to type an option, or a command's word.
func (p *goPackage) SpellingLiteral(s parser.Spelling) string {
	var l literal
	l.add("Text", strconv.Quote(s.Text))
	l.addIf(s.Form != parser.NameForm, "Form", s.Form.Name()+"Form")
	if s.Node == parser.Root {
		l.add("Option", p.ID(s.Option))
	}
	l.add("Node", p.NodeID(s.Node))
	if p.Features[feature.Completion] && s.IsOffered() {
		l.add("Row", p.ID(s.Row))
	}
	l.add("Local", strconv.FormatBool(s.Local))
	l.add("Implies", strconv.Quote(s.Implies))
	l.add("Counts", strconv.FormatBool(s.Counts))
	l.add("Removes", strconv.FormatBool(s.Removes))
	l.add("Alias", strconv.FormatBool(s.Alias))
	if s.Next != nil {
		l.add("Next", "&spelling"+p.SpellingLiteral(*s.Next))
	}
	return l.String()
}

// RequirementLiteral returns options of which one must be given.
func (p *goPackage) RequirementLiteral(r parser.Requirement) string {
	l := literal{"Options: " + sliceLiteral("Option", r.Options, p.ID), "Flags: " + strconv.Quote(r.Flags)}
	l.add("Local", strconv.FormatBool(r.Local))
	return l.String()
}

// RetiredLiteral returns a name that is gone.
func (p *goPackage) RetiredLiteral(r parser.Retired) string {
	var l literal
	l.add("Name", strconv.Quote(r.Name))
	l.add("Word", strconv.Quote(r.Word))
	l.add("Node", p.NodeID(r.Node))
	l.add("Successor", strconv.Quote(r.Successor))
	l.add("Flag", strconv.Quote(r.Flag))
	l.addIf(p.Features[feature.Variables], "Variable", strconv.Quote(r.Variable))
	l.addIf(p.Features[feature.Variables], "NewVariable", strconv.Quote(r.NewVariable))
	return l.String()
}

// RuleLiteral returns a preset, or what a link does.
func (p *goPackage) RuleLiteral(r parser.Rule) string {
	assignment := func(a parser.Assignment) string { return "{" + p.ID(a.Option) + ", " + valueLiteral(a.Value) + "}" }
	var l literal
	l.add("When", sliceLiteral("assignment", r.When, assignment))
	l.add("Then", "assignment"+assignment(r.Then))
	l.add("Node", p.NodeID(r.Node))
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
