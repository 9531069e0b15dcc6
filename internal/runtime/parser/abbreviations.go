package parser

import "strings"

func (t *table) startingWith(name string) []string {
	return t.spellingsThat(func(s *spelling) bool { return strings.HasPrefix(s.Text, name) })
}

// abbreviated takes an argument whose name no option has in full. As in glibc, it
// may fit several spellings if they all mean the same.
func (s *scanner) abbreviated(arg, name string) *Error {
	candidates := s.startingWith(name)
	if candidates == nil {
		return s.unknown(arg)
	}
	for _, other := range candidates[1:] {
		if !meanAlike(s.find(candidates[0]), s.find(other)) {
			return s.refuse(AmbiguousOption, nil, name, "")
		}
	}
	return s.long(candidates[0] + arg[len(name):])
}

func meanAlike(a, b *spelling) bool {
	//paramcat:only bundles
	if (a.Next == nil) != (b.Next == nil) || a.Next != nil && !meanAlike(a.Next, b.Next) {
		return false
	}
	return a.Option == b.Option && a.Form == b.Form && a.Implies == b.Implies
}
