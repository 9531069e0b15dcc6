package parser

import "strings"

type retired struct {
	// The Variable has no prefix, and is "" if there is none.
	Name, Variable, Flag string
	Node                 nodeID
	// Option has taken its place, or is noOption.
	Option Option
	// NewFlag is the option's, after any words that lead from the Node to its command.
	NewFlag string
	// A Deprecated name still sets the option, and may be the option's own.
	Deprecated bool
}

// retirementOf takes a name with any dashes, and returns nil unless it has stopped working.
func (in scope) retirementOf(name string) *retired {
	name = strings.TrimLeft(name, "-")
	for i := range in.Retired {
		if r := &in.Retired[i]; !r.Deprecated && (r.Name == name || r.Flag == name && in.isWithin(r.Node)) {
			return r
		}
	}
	return nil
}

func (in scope) explainRetirement(e *Error) {
	switch r := in.retirementOf(e.Name); {
	case r == nil:
	case r.Option == noOption:
		e.Kind, e.Suggestion = Removed, ""
	case r.Name == e.Name:
		e.Kind, e.Suggestion = Renamed, in.Options[r.Option].Name
	default:
		e.Kind, e.Suggestion = Renamed, r.NewFlag
	}
}
