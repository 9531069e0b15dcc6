package catalog

import "github.com/paramcat/paramcat/catalog/diag"

// List is the kind of a string that may be repeated. A [Value] is one item.
type List struct{ String }

// Name implements [Kind].
func (List) Name() KindName { return "list" }

// Domain implements [Kind].
func (List) Domain() Domain { return Domain{Repeated: true} }

func (k List) withDomain(Domain) Kind { return k }

func (List) validate(p *Param) []error {
	if p.Default != Unset {
		return []error{diag.Errorf(p.Pos, "the list %q starts empty, and can have no default", p.Name)}
	}
	return nil
}
