package catalog

import (
	"fmt"
	"math"
	"strconv"
)

// Int is the kind of a 32-bit integer from Min up, to Max if it is Bounded.
type Int struct {
	Min, Max int32
	Bounded  bool
}

// Name implements [Kind].
func (Int) Name() KindName { return "int" }

func (k Int) wide() Int64 {
	if !k.Bounded {
		k.Max = math.MaxInt32
	}
	return Int64{Min: int64(k.Min), Max: int64(k.Max), Bounded: true}
}

// Parse implements [Kind].
func (Int) Parse(text string) (Value, error) {
	value, err := Int64{}.Parse(text)
	if err != nil || !(Int{Min: math.MinInt32}).Contains(value) {
		return Unset, fmt.Errorf("%.140q is not a 32-bit integer", text)
	}
	return value, nil
}

// Contains implements [Kind].
func (k Int) Contains(v Value) bool { return k.wide().Contains(v) }

// Domain implements [Kind].
func (k Int) Domain() Domain {
	d := Domain{Min: IntValue(k.Min), Least: IntValue(int32(math.MinInt32)), Most: IntValue(int32(math.MaxInt32))}
	if k.Bounded {
		d.Max = IntValue(k.Max)
	}
	return d
}

func (Int) withDomain(d Domain) Kind {
	return Int{Min: int32(d.Min.integer()), Max: int32(d.Max.integer()), Bounded: d.Max != Unset}
}

func (k Int) validate(p *Param) []error { return k.wide().validate(p) }

func (k Int) covers(other Kind, initial Value) bool { return k.wide().covers(other, initial) }

// IntValue returns an integer as a value.
func IntValue[T int32 | int64](n T) Value { return Value(strconv.FormatInt(int64(n), 10)) }

// integer returns 0 for a value that is not one.
func (v Value) integer() int64 {
	n, _ := strconv.ParseInt(string(v), 10, 64)
	return n
}
