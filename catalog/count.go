package catalog

import "github.com/paramcat/paramcat/catalog/diag"

// Count is the kind of an option that each use adds one to.
type Count struct{ Int }

// Name implements [Kind].
func (Count) Name() KindName { return "count" }

// Domain implements [Kind].
func (Count) Domain() Domain {
	d := Int{}.Domain()
	d.Switch = true
	return d
}

func (Count) withDomain(Domain) Kind { return Count{} }

func (Count) validate(p *Param) []error {
	if p.Default != "0" {
		return []error{diag.Errorf(p.Pos, "the counter %q starts at 0, and can have no other default", p.Name)}
	}
	return nil
}

func (Count) covers(other Kind, _ Value) bool { return other == Count{} }
