package catalog

import (
	"fmt"
	"math"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/runtime/numeral"
)

// Int64 is the kind of a 64-bit integer from Min up, to Max if it is Bounded.
type Int64 struct {
	Min, Max int64
	Bounded  bool
	ByteSize bool // a unit such as KiB may follow
}

// Name implements [Kind].
func (Int64) Name() KindName { return "int64" }

func (k Int64) top() int64 {
	if k.Bounded {
		return k.Max
	}
	return math.MaxInt64
}

// Parse implements [Kind].
func (k Int64) Parse(text string) (Value, error) {
	parse := numeral.Scientific
	if k.ByteSize {
		parse = numeral.ByteSize
	}
	n, err := parse(text)
	if err != nil {
		return Unset, fmt.Errorf("%.140q is not a 64-bit integer", text)
	}
	return IntValue(n), nil
}

// Contains implements [Kind].
func (k Int64) Contains(v Value) bool { return k.Min <= v.integer() && v.integer() <= k.top() }

// Domain implements [Kind].
func (k Int64) Domain() Domain {
	d := Domain{Min: IntValue(k.Min), Least: IntValue(int64(math.MinInt64)), Most: IntValue(int64(math.MaxInt64)), ByteSize: k.ByteSize}
	if k.Bounded {
		d.Max = IntValue(k.Max)
	}
	return d
}

func (Int64) withDomain(d Domain) Kind {
	return Int64{Min: d.Min.integer(), Max: d.Max.integer(), Bounded: d.Max != Unset, ByteSize: d.ByteSize}
}

func (k Int64) validate(p *Param) []error {
	if k.top() < k.Min {
		return []error{emptyRange(p)}
	}
	return []error{p.checkDefault()}
}

func emptyRange(p *Param) error {
	return diag.Errorf(p.Pos, "the range of %q is empty: %s", p.Name, p.Kind.Domain()).WithHint("give the minimum first")
}

func (k Int64) covers(other Kind, initial Value) bool {
	if narrow, isInt := other.(Int); isInt {
		other = narrow.wide()
	}
	old, isInteger := other.(Int64)
	if !isInteger || old.ByteSize && !k.ByteSize {
		return false
	}
	low := old.Min
	high := old.top()
	switch {
	case initial == IntValue(low) && low == high:
		return true
	case initial == IntValue(low):
		low++
	case initial == IntValue(high):
		high--
	}
	return k.Min <= low && high <= k.top()
}
