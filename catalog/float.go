package catalog

import (
	"fmt"
	"math"
	"strconv"

	"github.com/paramcat/paramcat/internal/runtime/numeral"
)

// Float is the kind of a number from Min to Max. A side with no bound has an infinity.
type Float struct {
	Min, Max                 float64
	MinExcluded, MaxExcluded bool
	Infinite                 bool // the infinities that are in range are values too
}

// Name implements [Kind].
func (Float) Name() KindName { return "float" }

// Parse implements [Kind].
func (k Float) Parse(text string) (Value, error) {
	x, err := numeral.Real(text)
	switch {
	case err != nil:
		return Unset, fmt.Errorf("%.140q is not a decimal number", text)
	case !math.IsInf(x, 0):
		return FloatValue(x), nil
	case k.Infinite:
		return Value(numeral.FormatReal(x)), nil
	default:
		return Unset, fmt.Errorf("%.140q must be finite, unless the maximum is INFINITY", text)
	}
}

// Contains implements [Kind].
func (k Float) Contains(v Value) bool {
	x := v.real(0)
	return k.covers(Float{Min: x, Max: x}, Unset)
}

// largestFloat is [FloatValue] of math.MaxFloat64, which is slow to work out.
const largestFloat Value = "1.7976931348623157e+308"

// Domain implements [Kind].
func (k Float) Domain() Domain {
	d := Domain{
		Min: FloatValue(k.Min), Max: FloatValue(k.Max), Least: "-" + largestFloat, Most: largestFloat,
		MinExcluded: k.MinExcluded && !math.IsInf(k.Min, 0), MaxExcluded: k.MaxExcluded && !math.IsInf(k.Max, 0),
		Infinite: k.Infinite && math.IsInf(k.Max, 0),
	}
	if d.Infinite {
		d.Least = "-inf"
		d.Most = "inf"
	}
	return d
}

func (Float) withDomain(d Domain) Kind {
	return Float{Min: d.Min.real(math.Inf(-1)), Max: d.Max.real(math.Inf(1)), MinExcluded: d.MinExcluded, MaxExcluded: d.MaxExcluded, Infinite: d.Infinite}
}

func (k Float) validate(p *Param) []error {
	holdsSome := k.Min < k.Max || k.Min == k.Max && !k.MinExcluded && !k.MaxExcluded && !math.IsInf(k.Min, 0)
	if !holdsSome {
		return []error{emptyRange(p)}
	}
	return []error{p.checkDefault()}
}

func (k Float) covers(other Kind, _ Value) bool {
	old, isFloat := other.(Float)
	fromBelow := k.Min < old.Min || k.Min == old.Min && (!k.MinExcluded || old.MinExcluded)
	fromAbove := k.Max > old.Max || k.Max == old.Max && (!k.MaxExcluded || old.MaxExcluded)
	return isFloat && fromBelow && fromAbove && (k.Infinite || !old.Infinite)
}

// FloatValue returns a number as a value, or [Unset] for an infinity.
func FloatValue(x float64) Value {
	switch {
	case math.IsInf(x, 0):
		return Unset
	case x == 0:
		return "0" // without a sign
	default:
		return Value(numeral.FormatReal(x))
	}
}

func (v Value) real(ifUnset float64) float64 {
	x, err := strconv.ParseFloat(string(v), 64)
	if err != nil {
		return ifUnset
	}
	return x
}
