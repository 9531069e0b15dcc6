package gen

import (
	"cmp"
	"maps"
	"slices"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// rowOf works from the domain, which describes every kind. The runtime's own
// parser reads the values, so the table has just what a command line would give.
func rowOf(p *catalog.Param) parser.Option {
	d := p.Kind.Domain()
	kind, _ := parser.KindNamed(string(p.Kind.Name())) // a test requires every kind
	o := parser.Option{
		Name: p.Name, Kind: kind, Group: p.GroupName(), Hidden: p.Undocumented,
		MinExcluded: d.MinExcluded, MaxExcluded: d.MaxExcluded, ByteSize: d.ByteSize,
		Choices: d.Choices, IgnoreCase: d.IgnoreCase, Rivals: rivalsOf(d.Rivalry),
	}
	for _, word := range slices.Sorted(maps.Keys(d.Synonyms)) {
		o.Synonyms = append(o.Synonyms, parser.Synonym{Word: word, Choice: slices.Index(d.Choices, d.Synonyms[word])})
	}
	o.Default = o.Read(p.DefaultText())
	if d.IsNumber() {
		o.Min = o.Read(string(cmp.Or(d.Min, d.Least)))
		o.Max = o.Read(string(cmp.Or(d.Max, d.Most)))
		o.Exponents = slices.ContainsFunc(p.Spellings, func(s catalog.Spelling) bool { return s.Form == catalog.LongForm || s.Form == catalog.ShortForm })
	}
	if d.IsNumber() && (!d.Plain() || kind == parser.FloatOption && d.Open()) {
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

var valueForms = map[catalog.Form]parser.Form{
	catalog.ParamForm: parser.FormParam, catalog.ShortForm: parser.FormShort, catalog.LongForm: parser.FormLong,
	catalog.WordForm: parser.FormWord, catalog.JoinedForm: parser.FormJoined, catalog.SuffixForm: parser.FormSuffix,
}

func formOf(f catalog.Flag) parser.Form {
	switch {
	case f.Implies == catalog.Unset:
		return valueForms[f.Form]
	case f.Form == catalog.LongForm && f.Implies == catalog.True:
		return parser.FormSwitch
	default:
		return parser.FormBare
	}
}

func (m *Model) addSpellings() {
	t := &m.Table
	for _, o := range m.Options {
		flags := o.Flags()
		if !slices.ContainsFunc(flags, func(f catalog.Flag) bool { return f.Text == o.Name }) {
			t.Spellings = append(t.Spellings, parser.Spelling{Text: o.Name, Form: parser.FormName, Option: o.Index})
		}
		for _, f := range flags {
			if f.Form == catalog.JoinedForm || f.Form == catalog.SuffixForm {
				t.Prefixes = append(t.Prefixes, len(t.Spellings))
			}
			if f.Form != catalog.ParamForm && f.Form != catalog.ShortForm && f.Form != catalog.LongForm {
				t.Words = append(t.Words, len(t.Spellings))
			}
			t.HasParams = t.HasParams || f.Form == catalog.ParamForm
			t.Spellings = append(t.Spellings, parser.Spelling{
				Text: f.Text, Form: formOf(f), Option: o.Index, Implies: string(f.Implies), Removes: f.Removes, Alias: f.Alias,
			})
		}
	}
	if m.Catalog.Program != nil {
		t.Spellings = append(t.Spellings, parser.Spelling{Text: "--help", Form: parser.FormSwitch, Option: parser.HelpOption})
		if m.hasShortHelp() {
			t.Spellings = append(t.Spellings, parser.Spelling{Text: "-h", Form: parser.FormBare, Option: parser.HelpOption})
		}
	}
	slices.SortStableFunc(t.Prefixes, func(a, b int) int { return len(t.Spellings[b].Text) - len(t.Spellings[a].Text) })
	t.Index()
}

// hasShortHelp leaves -h to a program that has its own use for it.
func (m *Model) hasShortHelp() bool {
	return !slices.ContainsFunc(m.Options, func(o *Option) bool {
		return slices.ContainsFunc(o.Flags(), func(f catalog.Flag) bool { return f.Text == "-h" })
	})
}

func (m *Model) addRetired(retired map[string]string) {
	for _, name := range slices.Sorted(maps.Keys(retired)) {
		m.Table.Retired = append(m.Table.Retired, parser.Retired{Name: name, Successor: retired[name]})
	}
}
