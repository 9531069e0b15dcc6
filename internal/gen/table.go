package gen

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// rowOf works from the domain, which describes every kind. The runtime's own
// parser reads the values, so the table has just what a command line would give.
func rowOf(p *catalog.Param, isGo bool) parser.OptionRow {
	d := p.Kind.Domain()
	o := parser.OptionRow{
		IsOperand: p.IsOperand(), TakesFolder: takesFolder(p), Secret: p.Secret,
		Name: p.Name, Group: p.GroupName(), Hidden: p.Undocumented, Exponents: p.TakesExponent() && !isGo, GoLiterals: isGo,
		MinExcluded: d.MinExcluded, MaxExcluded: d.MaxExcluded, Choices: d.Choices, IgnoreCase: d.IgnoreCase, Rivals: rivalsOf(d.Rivalry),
	}
	o.SetKind(string(feature.KindOf(p)))
	for _, word := range slices.Sorted(maps.Keys(d.Synonyms)) {
		o.Synonyms = append(o.Synonyms, parser.Synonym{Word: word, Choice: d.Synonyms[word]})
	}
	o.Default = o.Read(p.DefaultText())
	o.OnlyIfGiven = p.Kind.Name() == "enum" && p.Default == catalog.Unset
	if d.IsNumber() {
		o.Min = o.Read(string(cmp.Or(d.Min, d.Least)))
		o.Max = o.Read(string(cmp.Or(d.Max, d.Most)))
	}
	if _, isFloat := p.Kind.(catalog.Float); (isFloat || d.HasUnits) && (!d.Plain() || d.Open()) {
		o.Interval = d.Inequality()
	}
	return o
}

func takesFolder(p *catalog.Param) bool {
	isFolder := func(s catalog.Spelling) bool {
		word := strings.ToUpper(strings.Trim(s.Placeholder, "<>"))
		return word == "DIR" || word == "DIRECTORY"
	}
	return (p.Kind == catalog.String{} || p.Kind == catalog.List{}) && slices.ContainsFunc(p.Spellings, isFolder)
}

func rivalsOf(rivalry []int) []int64 {
	bits := make(map[int]int64)
	for i, number := range rivalry {
		bits[number] |= 1 << i
	}
	return lists.Map(rivalry, func(number int) int64 { return bits[number] })
}

var valueForms = map[catalog.Form]parser.Form{
	catalog.ParamForm: parser.ParamForm, catalog.ShortForm: parser.ShortForm, catalog.LongForm: parser.LongForm,
	catalog.WordForm: parser.WordForm, catalog.JoinedForm: parser.JoinedForm, catalog.SuffixForm: parser.SuffixForm,
	catalog.SeparateForm: parser.LongForm, catalog.DigitsForm: parser.ShortForm,
}

func formOf(f catalog.Flag) parser.Form {
	switch {
	case f.Takes == catalog.NoValue:
		return parser.BareForm
	case f.Takes == catalog.OptionalValue && f.Form == catalog.LongForm:
		return parser.SwitchForm
	default:
		return valueForms[f.Form]
	}
}

func (m *Model) spellingOf(o *Option, f catalog.Flag) parser.Spelling {
	s := parser.Spelling{
		Text: f.Text, Form: formOf(f), Option: o.ID, Row: o.ID, Local: o.Local && f.Command == o.Command,
		Implies: string(f.Implies), Counts: f.Counts, Removes: f.Removes, Alias: f.Alias, Deprecated: m.deprecated[f.Name],
	}
	if f.Shortcut != nil {
		s.Next = m.restOfShortcut(s, f.Shortcut.Sets[1:])
	}
	return s
}

// restOfShortcut returns a chain of spellings like the first, one for each further setting.
func (m *Model) restOfShortcut(s parser.Spelling, settings catalog.Settings) *parser.Spelling {
	if len(settings) == 0 {
		return nil
	}
	o := m.byName[settings[0].Name]
	value, _ := o.Accept(settings[0].Text) // it has been validated
	s.Option = o.ID
	s.Implies = string(value)
	s.Alias = true
	s.Next = m.restOfShortcut(s, settings[1:])
	return &s
}

func (m *Model) addSpellings() {
	for _, o := range m.Options {
		for _, f := range o.Flags {
			m.byPath[f.Command].Row.Flags.Add(m.spellingOf(o, f))
		}
		m.addName(o, o.Name)
		if o.IsOperand() {
			o.Node.Row.Operands = append(o.Node.Row.Operands, parser.Spelling{Text: o.Usage(), Form: parser.OperandForm, Option: o.ID})
		}
	}
	if m.Catalog.Program != nil {
		m.addBuiltIn(catalog.HelpOption, parser.HelpOption)
	}
	if v := m.Catalog.Version; v != nil {
		m.Table.Version = &v.Text
		m.addBuiltIn(catalog.VersionOption, parser.VersionOption)
	}
}

// addName lets settings find an option, unless a parameter's spelling does that already.
func (m *Model) addName(o *Option, name string) {
	if !slices.ContainsFunc(o.Flags, func(f catalog.Flag) bool { return f.Text == name && f.Command == "" }) {
		m.Root().Row.Flags.Add(parser.Spelling{Text: name, Option: o.ID, Alias: o.IsOperand() || name != o.Name, Deprecated: m.deprecated[name]})
	}
}

func (m *Model) addBuiltIn(option catalog.BuiltIn, id parser.Option) {
	for _, f := range m.builtInFlags(option) {
		m.byPath[f.Command].Row.Flags.Add(parser.Spelling{Text: f.Text, Form: formOf(f), Option: id, Alias: f.Alias && f.Command != ""})
	}
}

// builtInFlags returns the ways to type an option that the parser has by itself, the longest last.
func (m *Model) builtInFlags(option catalog.BuiltIn) (flags []catalog.Flag) {
	own := catalog.Flag{Text: m.Catalog.BuiltInFlag(option), Form: catalog.LongForm, Takes: catalog.NoValue}
	if option == catalog.HelpOption {
		own.Takes = catalog.OptionalValue
	}
	if option == catalog.HelpOption && !m.usesShortHelp() {
		flags = append(flags, catalog.Flag{Text: "-h", Takes: catalog.NoValue})
	}
	for i := range m.Catalog.Shortcuts {
		if s := &m.Catalog.Shortcuts[i]; s.BuiltIn == option {
			flags = append(flags, m.Catalog.FlagsOf(s)...)
		}
	}
	return append(flags, own)
}

func (m *Model) usesShortHelp() bool {
	isShortHelp := func(f catalog.Flag) bool { return f.Text == "-h" }
	return slices.ContainsFunc(m.Options, func(o *Option) bool { return slices.ContainsFunc(o.Flags, isShortHelp) }) ||
		slices.ContainsFunc(m.Catalog.Shortcuts, func(s catalog.Shortcut) bool { return slices.ContainsFunc(s.Flags(), isShortHelp) })
}
