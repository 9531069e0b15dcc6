package catalog

import (
	"fmt"

	"github.com/paramcat/paramcat/internal/runtime/numeral"
)

// Bool is the kind of an option that is on or off.
type Bool struct{}

// The values of a [Bool].
const (
	True  Value = "true"
	False Value = "false"
)

// BoolValue returns [True] or [False].
func BoolValue(on bool) Value {
	if on {
		return True
	}
	return False
}

// Name implements [Kind].
func (Bool) Name() KindName { return "bool" }

// Parse implements [Kind].
func (Bool) Parse(text string) (Value, error) {
	on, err := numeral.Truth(text)
	if err != nil {
		return Unset, fmt.Errorf("%.140q is neither true nor false", text)
	}
	return BoolValue(on), nil
}

// Contains implements [Kind].
func (Bool) Contains(Value) bool { return true }

// Domain implements [Kind].
func (Bool) Domain() Domain { return Domain{Switch: true} }

func (k Bool) withDomain(Domain) Kind { return k }

func (Bool) validate(p *Param) []error {
	if p.Default == Unset {
		return nil
	}
	return []error{p.checkDefault()}
}

func (Bool) covers(other Kind, _ Value) bool { return other == Bool{} }
