package catalog

import (
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A Tuning is an option for a tuner to search.
type Tuning struct {
	Option string        `json:"option"`
	Range  string        `json:"range,omitempty"` // such as "10..400", or "" for the option's own
	Pos    diag.Position `json:"-"`
}

// Bounds returns the ends of the range, as they are written.
func (t *Tuning) Bounds() (low, high string) {
	low, high, _ = strings.Cut(t.Range, "..")
	return low, high
}

func (v *validator) checkTuning(t *Tuning) {
	p := v.option(t.Pos, t.Option)
	if p == nil || t.Range == "" {
		return
	}
	first, last := t.Bounds()
	low, errLow := p.Kind.Parse(first)
	high, errHigh := p.Kind.Parse(last)
	switch {
	case errLow != nil || errHigh != nil || !p.Kind.Domain().IsNumber():
		v.problems.Add(diag.Errorf(t.Pos, "%.140q is not a range of numbers for %q", t.Range, p.Name).WithHint("write name=10..400, or the name alone"))
	case !p.Unknown.Range && (!p.Kind.Contains(low) || !p.Kind.Contains(high)):
		v.problems.Add(diag.Errorf(t.Pos, "the search range %s is outside that of %q, which is %s", t.Range, p.Name, p.Kind.Domain()))
	case low == high || !p.Kind.withDomain(Domain{Min: low, Max: high}).Contains(low):
		v.problems.Add(diag.Errorf(t.Pos, "the search range %s must go from a lesser number to a greater", t.Range))
	}
}
