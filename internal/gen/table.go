package gen

import (
	"cmp"
	"maps"
	"slices"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/runtime"
)

// rowOf works from the domain, which describes every kind. The runtime's own
// parser reads the values, so the table has just what a command line would give.
func rowOf(p *catalog.Param) runtime.Option {
	d := p.Kind.Domain()
	kind, _ := runtime.KindNamed(string(p.Kind.Name())) // a test requires every kind
	o := runtime.Option{
		Name: p.Name, Kind: kind, Group: p.GroupName(), Hidden: p.Undocumented,
		MinExcluded: d.MinExcluded, MaxExcluded: d.MaxExcluded, ByteSize: d.ByteSize,
		Choices: d.Choices, IgnoreCase: d.IgnoreCase, Rivals: rivalsOf(d.Rivalry),
	}
	for _, word := range slices.Sorted(maps.Keys(d.Synonyms)) {
		o.Synonyms = append(o.Synonyms, runtime.Synonym{Word: word, Choice: slices.Index(d.Choices, d.Synonyms[word])})
	}
	o.Default = o.Read(p.DefaultText())
	if d.IsNumber() {
		o.Min = o.Read(string(cmp.Or(d.Min, d.Least)))
		o.Max = o.Read(string(cmp.Or(d.Max, d.Most)))
		o.Exponents = slices.ContainsFunc(p.Spellings, func(s catalog.Spelling) bool { return s.Form == catalog.LongForm || s.Form == catalog.ShortForm })
	}
	if d.IsNumber() && (!d.Plain() || kind == runtime.FloatOption && d.Open()) {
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

var valueForms = map[catalog.Form]runtime.Form{
	catalog.ParamForm: runtime.FormParam, catalog.ShortForm: runtime.FormShort, catalog.LongForm: runtime.FormLong,
	catalog.WordForm: runtime.FormWord, catalog.JoinedForm: runtime.FormJoined, catalog.SuffixForm: runtime.FormSuffix,
}

func formOf(f catalog.Flag) runtime.Form {
	switch {
	case f.Implies == catalog.Unset:
		return valueForms[f.Form]
	case f.Form == catalog.LongForm && f.Implies == catalog.True:
		return runtime.FormSwitch
	default:
		return runtime.FormBare
	}
}

func (m *Model) addSpellings() {
	t := &m.Table
	for _, o := range m.Options {
		flags := o.Flags()
		if !slices.ContainsFunc(flags, func(f catalog.Flag) bool { return f.Text == o.Name }) {
			t.Spellings = append(t.Spellings, runtime.Spelling{Text: o.Name, Form: runtime.FormName, Option: o.Index})
		}
		for _, f := range flags {
			if f.Form == catalog.JoinedForm || f.Form == catalog.SuffixForm {
				t.Prefixes = append(t.Prefixes, len(t.Spellings))
			}
			if f.Form != catalog.ParamForm && f.Form != catalog.ShortForm && f.Form != catalog.LongForm {
				t.Words = append(t.Words, len(t.Spellings))
			}
			t.HasParams = t.HasParams || f.Form == catalog.ParamForm
			t.Spellings = append(t.Spellings, runtime.Spelling{
				Text: f.Text, Form: formOf(f), Option: o.Index, Implies: string(f.Implies), Removes: f.Removes, Alias: f.Alias,
			})
		}
	}
	if m.Catalog.Program != nil {
		t.Spellings = append(t.Spellings, runtime.Spelling{Text: "--help", Form: runtime.FormSwitch, Option: runtime.HelpOption})
		if m.hasShortHelp() {
			t.Spellings = append(t.Spellings, runtime.Spelling{Text: "-h", Form: runtime.FormBare, Option: runtime.HelpOption})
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
		m.Table.Retired = append(m.Table.Retired, runtime.Retired{Name: name, Successor: retired[name]})
	}
}
