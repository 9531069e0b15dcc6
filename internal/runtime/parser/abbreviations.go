package parser

import (
	"slices"
	"strings"
)

// abbreviated takes an argument whose name no option has in full. As in glibc, it
// may fit several spellings if they all mean the same.
func (s *Scanner) abbreviated(arg, name string) *Error {
	fits := func(other *spelling) bool { return strings.HasPrefix(other.Text, name) }
	candidates := s.in.spellingsThat(fits)
	differs := func(other string) bool { return !meanAlike(s.in.Find(candidates[0]), s.in.Find(other)) }
	switch isAmbiguous := slices.ContainsFunc(candidates, differs); {
	//paramcat:only retired
	case s.in.retirementOf(name) != nil:
		return s.unknown(arg)
	case candidates == nil || isAmbiguous && s.in.suggestible(fits) == nil:
		return s.unknown(arg)
	case isAmbiguous:
		e := s.in.refuse(AmbiguousOption, nil, name, "")
		e.choices = s.in.suggestible(fits)
		return e
	default:
		return s.long(candidates[0] + arg[len(name):])
	}
}

func meanAlike(a, b *spelling) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Option == b.Option && a.Form == b.Form && a.Implies == b.Implies && meanAlike(a.Next, b.Next)
}

// choiceStartingWith returns the only choice of an enum that starts with a text, or else the text.
func (t *table) choiceStartingWith(s *spelling, text string) string {
	o := &t.Options[s.Option]
	if !t.Abbreviations || o.Kind.name != EnumOption || text == "" {
		return text
	}
	_, refusal := o.Kind.parse(o, text)
	starts := func(choice string) bool { return strings.HasPrefix(choice, text) }
	first := slices.IndexFunc(o.Choices, starts)
	if refusal == accepted || first < 0 || slices.ContainsFunc(o.Choices[first+1:], starts) {
		return text
	}
	return o.Choices[first]
}
