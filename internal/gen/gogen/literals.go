package gogen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/gen"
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

// A frame is the text around a list that has a line for each item.
type frame struct{ before, newLine, after string }

var (
	asVariable = frame{"\n\nvar ", "\n", ""}
	asField    = frame{"\n\t\t", "\n\t\t", ","}
)

// tallLiteral leaves out a list that is empty, with its frame.
func tallLiteral[T any](f frame, start string, items []T, write func(T) string) string {
	if len(items) == 0 {
		return ""
	}
	lines := lists.Map(items, func(item T) string { return f.newLine + "\t" + write(item) + "," })
	return f.before + start + "{" + strings.Join(lines, "") + f.newLine + "}" + f.after
}

func quotedPair(a, b string) string { return fmt.Sprintf("{%q, %q}", a, b) }

func translationsField(key string, translations []parser.Translation) string {
	return tallLiteral(asField, key+": []translation", translations, func(t parser.Translation) string { return quotedPair(t.English, t.Text) })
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
	l.addIf(t.Deprecations != nil, "Deprecations", "deprecationRows[:]")
	l.addIf(t.Presets != nil, "Presets", "presetRows[:]")
	l.addIf(t.Links != nil, "Links", "linkRows")
	l.addIf(t.Version != nil, "Version", "&Version")
	if f := t.SettingsFile; f != nil {
		l.add("SettingsFile", "&settingsFile{"+p.ID(f.Option)+", "+cmp.Or(p.NodeID(f.Node), "root")+"}")
	}
	l.add("Prefix", strconv.Quote(t.Prefix))
	l.add("HasParams", strconv.FormatBool(t.HasParams))
	l.add("Abbreviations", strconv.FormatBool(t.Abbreviations))
	l.add("GoFlag", strconv.FormatBool(t.GoFlag))
	return strings.Join(l, ", ")
}

// TableLists returns the variables for the lists that a table may lack.
func (p *goPackage) TableLists() string {
	rowList := func(l gen.RowList) string {
		return tallLiteral(asVariable, "rowsOf"+prose.CamelCase(l.Name)+" = []Option", l.Rows, p.ID)
	}
	link := func(l parser.Link) string {
		return "{Trigger: " + p.ID(l.Trigger) + ", Rule: rule" + p.ruleLiteral(l.Rule) + "}"
	}
	deprecation := func(d parser.Deprecation) string { return fmt.Sprintf("{%s, %#v, %#v}", p.ID(d.Option), d.Old, d.New) }
	return strings.Join(lists.Map(p.RowLists, rowList), "") +
		tallLiteral(asVariable, "listRows = []Option", p.Table.Lists, p.ID) +
		tallLiteral(asVariable, "retiredRows = []retired", p.Table.Retired, p.retiredLiteral) +
		tallLiteral(asVariable, "deprecationRows = [...]deprecation", p.Table.Deprecations, deprecation) +
		tallLiteral(asVariable, "presetRows = [...]rule", p.Table.Presets, p.ruleLiteral) +
		tallLiteral(asVariable, "linkRows = []link", p.Table.Links, link)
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
	l.add("Synonyms", sliceLiteral("synonym", o.Synonyms, func(s parser.Synonym) string { return quotedPair(s.Word, s.Choice) }))
	l.add("IgnoreCase", strconv.FormatBool(o.IgnoreCase))
	l.add("Rivals", sliceLiteral("int64", o.Rivals, func(bits int64) string { return fmt.Sprintf("%#b", bits) }))
	l.addIf(p.Features[feature.Variables], "Variable", strconv.Quote(o.Variable))
	l.addIf(p.Features[feature.Completion], "TakesFolder", strconv.FormatBool(o.TakesFolder))
	l.add("IsOperand", strconv.FormatBool(o.IsOperand))
	l.addIf(p.Features[feature.Settings], "OnlyIfGiven", strconv.FormatBool(o.OnlyIfGiven))
	l.add("Secret", strconv.FormatBool(o.Secret))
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

// spellingLiteral returns a way to type an option, or a command's word.
func (p *goPackage) spellingLiteral(s parser.Spelling) string {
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
	l.add("Deprecated", strconv.Quote(s.Deprecated))
	if s.Next != nil {
		l.add("Next", "&spelling"+p.spellingLiteral(*s.Next))
	}
	return l.String()
}

func (p *goPackage) requirementLiteral(r parser.Requirement) string {
	l := literal{"Options: " + sliceLiteral("Option", r.Options, p.ID), "Flags: " + strconv.Quote(r.Flags)}
	l.add("Local", strconv.FormatBool(r.Local))
	return l.String()
}

func (p *goPackage) retiredLiteral(r parser.Retired) string {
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

// ruleLiteral returns a preset, or what a link does.
func (p *goPackage) ruleLiteral(r parser.Rule) string {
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
