package catalog

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/lists"
)

func kindNamed(name KindName) (Kind, error) {
	names := lists.Map(Kinds(), func(k Kind) string { return string(k.Name()) })
	if i := slices.Index(names, string(name)); i >= 0 {
		return Kinds()[i], nil
	}
	return nil, fmt.Errorf("unknown kind %.40q; the kinds are %s", name, strings.Join(names, ", "))
}

func (j jsonParam) toParam(pos diag.Position) (p Param, err error) {
	p = Param{
		Name: j.Name, Help: j.Help, Command: j.Command, Group: j.Group, Advice: j.Advice, Warning: j.Warning,
		Undocumented: j.Undocumented, Local: j.Local, Secret: j.Secret, Pos: pos,
	}
	if j.Symbol != nil {
		p.Symbol = *j.Symbol
	}
	p.Kind, err = j.kind()
	if err != nil {
		return p, err
	}
	p.Default, err = valueFromJSON(p.Kind, "default", j.Default)
	if err != nil {
		return p, err
	}
	switch p.Kind.(type) {
	case Int:
		p.Unknown.Range = isNull(j.Min)
	case Enum:
		p.Unknown.Values = j.Values == nil
	}
	p.Unknown.Default = isNull(j.Default) && !j.Unset && !p.Kind.Domain().Repeated
	return p, j.addSpellings(&p)
}

func (j jsonParam) kind() (Kind, error) {
	blank, err := kindNamed(j.Kind)
	if err != nil {
		return nil, err
	}
	d := Domain{
		MinExcluded: j.MinExcluded, MaxExcluded: j.MaxExcluded, Infinite: j.Infinite, ByteSize: j.ByteSize,
		Synonyms: j.Synonyms, IgnoreCase: j.IgnoreCase, Rivalry: j.Rivalry,
	}
	if j.Values != nil {
		d.Choices = *j.Values
	}
	d.Min, err = valueFromJSON(blank, "min", j.Min)
	if err != nil {
		return nil, err
	}
	d.Max, err = valueFromJSON(blank, "max", j.Max)
	if err != nil {
		return nil, err
	}
	kind := blank.withDomain(d)
	return kind, checkKept(d, kind)
}

// checkKept refuses a key that has no effect on a kind, such as "max" on a string.
func checkKept(given Domain, kind Kind) error {
	kept := kind.Domain()
	for _, fact := range []struct {
		key  string
		lost bool
	}{
		{"min", given.Min != Unset && given.Min != kept.Min},
		{"max", given.Max != kept.Max},
		{"min_excluded", given.MinExcluded != kept.MinExcluded},
		{"max_excluded", given.MaxExcluded != kept.MaxExcluded},
		{"infinite", given.Infinite != kept.Infinite},
		{"byte_size", given.ByteSize != kept.ByteSize},
		{"values", len(given.Choices) != len(kept.Choices)},
		{"synonyms", len(given.Synonyms) != len(kept.Synonyms)},
		{"rivalry", len(given.Rivalry) != len(kept.Rivalry)},
		{"ignore_case", given.IgnoreCase != kept.IgnoreCase},
	} {
		if fact.lost {
			return fmt.Errorf("the key %q has no meaning for this %s", fact.key, kind.Name())
		}
	}
	return nil
}

func valueFromJSON(kind Kind, key string, raw json.RawMessage) (Value, error) {
	if isNull(raw) {
		return Unset, nil
	}
	var text string
	isString := json.Unmarshal(raw, &text) == nil
	if !isString {
		text = string(raw)
	}
	value, err := kind.Parse(text)
	if err != nil {
		return Unset, fmt.Errorf("bad %q: %w", key, err)
	}
	if wantsString := kind.Domain().JSON(value)[0] == '"'; isString != wantsString {
		return Unset, fmt.Errorf("%q has the wrong type for this %s", key, kind.Name())
	}
	return value, nil
}

func (j jsonParam) addSpellings(p *Param) (err error) {
	if j.Spelling != "" {
		p.Spellings, err = ParseSpellings(j.Spelling)
		if err != nil {
			return err
		}
	}
	for _, alias := range j.Aliases {
		s, err := ParseSpelling(alias.Spelling)
		if err != nil {
			return err
		}
		p.Aliases = append(p.Aliases, Alias{s, alias.Implies, alias.Removes})
	}
	for _, link := range j.Links {
		name, text, _ := strings.Cut(link.Set, "=")
		p.Links = append(p.Links, Link{Value(link.When), Setting{name, text}})
	}
	return nil
}
