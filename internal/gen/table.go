package gen

import (
	"cmp"
	"maps"
	"slices"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// rowOf works from the domain, which describes every kind. The runtime's own
// parser reads the values, so the table has just what a command line would give.
func rowOf(p *catalog.Param, isGo bool) parser.Option {
	d := p.Kind.Domain()
	o := parser.Option{
		Name: p.Name, Group: p.GroupName(), Hidden: p.Undocumented, Exponents: p.TakesExponent() && !isGo, GoLiterals: isGo,
		MinExcluded: d.MinExcluded, MaxExcluded: d.MaxExcluded, Choices: d.Choices, IgnoreCase: d.IgnoreCase, Rivals: rivalsOf(d.Rivalry),
	}
	o.SetKind(string(feature.KindOf(p))) // a test requires every kind
	for _, word := range slices.Sorted(maps.Keys(d.Synonyms)) {
		o.Synonyms = append(o.Synonyms, parser.Synonym{Word: word, Choice: d.Synonyms[word]})
	}
	o.Default = o.Read(p.DefaultText())
	if d.IsNumber() {
		o.Min = o.Read(string(cmp.Or(d.Min, d.Least)))
		o.Max = o.Read(string(cmp.Or(d.Max, d.Most)))
	}
	if _, isFloat := p.Kind.(catalog.Float); (isFloat || d.HasUnits) && (!d.Plain() || d.Open()) {
		o.Interval = d.Inequality()
	}
	return o
}

func rivalsOf(rivalry []int) []int64 {
	bits := make(map[int]int64)
	for i, number := range rivalry {
		bits[number] |= 1 << i
	}
	var rivals []int64
	for _, number := range rivalry {
		rivals = append(rivals, bits[number])
	}
	return rivals
}

var valueForms = map[catalog.Form]parser.SpellingForm{
	catalog.ParamForm: parser.ParamSpelling, catalog.ShortForm: parser.ShortSpelling, catalog.LongForm: parser.LongSpelling,
	catalog.WordForm: parser.WordSpelling, catalog.JoinedForm: parser.JoinedSpelling, catalog.SuffixForm: parser.SuffixSpelling,
}

func formOf(f catalog.Flag) parser.SpellingForm {
	switch {
	case f.Takes == catalog.NoValue:
		return parser.BareSpelling
	case f.Takes == catalog.OptionalValue && f.Form == catalog.LongForm:
		return parser.SwitchSpelling
	default:
		return valueForms[f.Form]
	}
}

func (m *Model) spellingOf(o *Option, f catalog.Flag) parser.Spelling {
	s := parser.Spelling{
		Text: f.Text, Form: formOf(f), Option: o.ID, Command: m.byPath[f.Command].Row.Command,
		Implies: string(f.Implies), Counts: f.Counts, Removes: f.Removes, Alias: f.Alias,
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

func (m *Model) spellingsOf(o *Option) (spellings []parser.Spelling) {
	for _, f := range o.Flags {
		spellings = append(spellings, m.spellingOf(o, f))
	}
	if !slices.ContainsFunc(spellings, func(s parser.Spelling) bool { return s.Text == o.Name && s.Command == parser.NoCommand }) {
		spellings = append(spellings, parser.Spelling{Text: o.Name, Form: parser.NameSpelling, Option: o.ID})
	}
	return spellings
}

func (m *Model) helpSpellings() []parser.Spelling {
	long := parser.Spelling{Text: m.Catalog.BuiltInFlag("help"), Form: parser.SwitchSpelling, Option: parser.HelpOption}
	if !m.hasShortHelp() {
		return []parser.Spelling{long}
	}
	return []parser.Spelling{{Text: "-h", Form: parser.BareSpelling, Option: parser.HelpOption}, long}
}

// hasShortHelp leaves -h to a program that has its own use for it, in any command.
func (m *Model) hasShortHelp() bool {
	return !slices.ContainsFunc(m.Options, func(o *Option) bool {
		return slices.ContainsFunc(o.Flags, func(f catalog.Flag) bool { return f.Text == "-h" })
	})
}
