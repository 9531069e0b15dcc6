package parser

import "strings"

// A retired name is one that an option once had.
type retired struct {
	Name      string
	Successor string // "" if the option was removed
}

// explainRetirement changes an error about an unknown name, if the name is retired.
func (t *table) explainRetirement(e *Error) {
	for _, r := range t.Retired {
		if r.Name != strings.TrimLeft(e.Name, "-") {
			continue
		}
		e.Kind = Renamed
		e.Suggestion = r.Successor
		if r.Successor == "" {
			e.Kind = Removed
		} else if r.Name != e.Name { // it was typed as an option
			e.Suggestion = t.wayToType(r.Successor)
		}
	}
}
