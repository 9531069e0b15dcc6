package parser

import "strings"

// A retired name is one that an option once had.
type retired struct {
	// Word is the Name as it was typed in its Node, without dashes.
	Name, Word string
	Node       nodeID
	// The name and the flag of its successor are "" if the option was removed.
	Successor, Flag string
	// These are without a prefix, and are "" if there is none.
	Variable, NewVariable string
}

// retirementOf takes a name with any dashes, and returns nil if it is not retired.
func (in scope) retirementOf(name string) *retired {
	name = strings.TrimLeft(name, "-")
	for i := range in.Retired {
		if r := &in.Retired[i]; r.Name == name || r.Word == name && in.isWithin(r.Node) {
			return r
		}
	}
	return nil
}

// explainRetirement changes an error about an unknown name, if the name is retired.
func (in scope) explainRetirement(e *Error) {
	r := in.retirementOf(e.Name)
	if r == nil {
		return
	}
	e.Kind = Renamed
	e.Suggestion = r.Flag
	if r.Name == e.Name {
		e.Suggestion = r.Successor
	}
	if e.Suggestion == "" {
		e.Kind = Removed
	}
}

// checkRetiredVariables returns an error for the first that is set.
func (t *table) checkRetiredVariables(p *Params, prefix string, getenv func(string) string) *Error {
	for _, r := range t.Retired {
		if r.Variable == "" || !p.mayChoose(r.Node) || getenv(prefix+r.Variable) == "" {
			continue
		}
		e := t.In(root).unknownName(r.Name, "", nameForm)
		e.Name = prefix + r.Variable
		if e.Kind == Renamed {
			e.Suggestion = prefix + r.NewVariable
		}
		return e
	}
	return nil
}
