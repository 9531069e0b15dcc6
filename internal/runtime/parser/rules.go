package parser

// A rule sets an option while some others have certain values.
type rule struct {
	When []assignment
	Then assignment

	// Node must have been chosen, or a command under it.
	Node nodeID
}

type assignment struct {
	Option Option
	Value  value
}

func (p *Params) meets(conditions []assignment) bool {
	for _, c := range conditions {
		if p.load(c.Option) != c.Value {
			return false
		}
	}
	return true
}
