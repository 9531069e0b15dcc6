package catalog

import (
	"fmt"
	"math"
	"time"

	"github.com/paramcat/paramcat/internal/runtime/numeral"
)

// Size is the kind of a number of bytes, written as 64K or 2GB are.
type Size = Quantity[bytesUnit]

// Duration is the kind of a number of nanoseconds, written as 90s or 1h30m are.
type Duration = Quantity[timeUnit]

// A Quantity is a 64-bit integer that is written with units. It goes from Min
// up, to Max if it is Bounded.
type Quantity[U unit] struct {
	Min, Max int64
	Bounded  bool
}

type unit interface {
	describe() (kind KindName, examples string)
	parse(text string) (int64, error)
	format(n int64) Value
}

type bytesUnit struct{}

func (bytesUnit) describe() (KindName, string)     { return "size", "512, 64K or 2GB" }
func (bytesUnit) parse(text string) (int64, error) { return numeral.Size(text) }
func (bytesUnit) format(n int64) Value             { return Value(numeral.FormatSize(n)) }

type timeUnit struct{}

func (timeUnit) describe() (KindName, string) { return "duration", "90s or 1h30m" }
func (timeUnit) format(n int64) Value         { return Value(time.Duration(n).String()) }

func (timeUnit) parse(text string) (int64, error) {
	d, err := time.ParseDuration(text)
	return int64(d), err
}

func (Quantity[U]) unit() (u U) { return u }

// Name implements [Kind].
func (k Quantity[U]) Name() KindName {
	name, _ := k.unit().describe()
	return name
}

// Parse implements [Kind].
func (k Quantity[U]) Parse(text string) (Value, error) {
	n, err := k.unit().parse(text)
	if name, examples := k.unit().describe(); err != nil {
		return Unset, fmt.Errorf("%.140q is not a %s, such as %s", text, name, examples)
	}
	return k.unit().format(n), nil
}

// Amount returns a value in bytes or in nanoseconds, or 0 if it is not a value.
func (k Quantity[U]) Amount(v Value) int64 {
	n, _ := k.unit().parse(string(v))
	return n
}

func (k Quantity[U]) integers() Int64 { return Int64{Min: k.Min, Max: k.Max, Bounded: k.Bounded} }

// Contains implements [Kind].
func (k Quantity[U]) Contains(v Value) bool { return k.integers().Contains(IntValue(k.Amount(v))) }

// Domain implements [Kind].
func (k Quantity[U]) Domain() Domain {
	d := Domain{Min: k.unit().format(k.Min), Least: k.unit().format(0), Most: k.unit().format(math.MaxInt64), HasUnits: true}
	if k.Bounded {
		d.Max = k.unit().format(k.Max)
	}
	return d
}

func (k Quantity[U]) withDomain(d Domain) Kind {
	return Quantity[U]{Min: k.Amount(d.Min), Max: k.Amount(d.Max), Bounded: d.Max != Unset}
}

func (k Quantity[U]) validate(p *Param) []error { return k.integers().validate(p) }

func (k Quantity[U]) covers(other Kind, initial Value) bool {
	old, isSame := other.(Quantity[U])
	return isSame && k.integers().covers(old.integers(), IntValue(k.Amount(initial)))
}
