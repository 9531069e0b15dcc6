package catalog

import (
	"bytes"
	"encoding/json"
	"math"
	"strings"
)

// A Value is what an option holds, as a command line writes it. Each value has
// one form, which [Kind.Parse] gives, so equal values compare equal.
type Value string

// Unset is the value of an option that has none yet.
const Unset Value = ""

// A KindName is what JSON and messages call a kind.
type KindName string

// A Kind is a type of value, with its bounds or choices.
type Kind interface {
	Name() KindName
	// Parse checks the syntax of a value, but not its bounds.
	Parse(text string) (Value, error)
	// Contains reports whether a parsed value is within the bounds or choices.
	Contains(v Value) bool
	// Domain describes the values.
	Domain() Domain

	// withDomain is the inverse of Domain.
	withDomain(d Domain) Kind
	// validate returns what is wrong with the kind, or with p's default.
	validate(p *Param) []error
	// covers reports whether this kind accepts every value of another. It counts
	// the option's default as accepted, even if that is out of range.
	covers(other Kind, initial Value) bool
}

// Kinds returns one of each kind.
func Kinds() []Kind {
	return []Kind{Int{}, Int64{}, Float{}, Bool{}, String{}, List{}, Enum{}, Set{}, Count{}, Size{}, Duration{}}
}

// A Domain describes the values of any kind in the same terms.
type Domain struct {
	Min, Max                 Value // Unset if the source gives none
	MinExcluded, MaxExcluded bool
	Least, Most              Value // what the type can hold; Unset if it is not a number
	ByteSize                 bool  // one of GCC's units, such as KiB, may follow
	HasUnits                 bool  // it is a [Quantity]
	Infinite                 bool  // a float may be inf, or -inf if it has no minimum

	Choices    []string
	Synonyms   map[string]string // other words for some choices
	IgnoreCase bool
	Rivalry    []int // for a set; see [Set]

	Switch   bool // the option needs no value
	Repeated bool // every value is kept
}

// IsNumber reports whether the values are ordered, and have a range.
func (d Domain) IsNumber() bool { return d.Most != Unset }

// Open reports whether only the type limits a number from above.
func (d Domain) Open() bool { return d.Max == Unset || d.Max == d.Most }

// LacksMinimum reports whether only the type limits an integer from below.
func (d Domain) LacksMinimum() bool { return d.Min == d.Least && strings.HasPrefix(string(d.Min), "-") }

// Plain reports whether a range has a minimum, and includes its bounds.
func (d Domain) Plain() bool { return d.Min != Unset && !d.MinExcluded && !d.MaxExcluded }

// JSON returns a value as a JSON literal.
func (d Domain) JSON(v Value) json.RawMessage {
	if d.Switch || d.IsNumber() && !d.HasUnits && !math.IsInf(v.real(0), 0) { // JSON has no infinity
		return json.RawMessage(v)
	}
	var out bytes.Buffer
	writeCompact(&out, v)
	return out.Bytes()
}

// String returns the choices, or a range such as "0..50", "0.." or "0 < x <= 1".
func (d Domain) String() string {
	switch {
	case !d.IsNumber():
		return strings.Join(d.Choices, ", ")
	case !d.Plain():
		return d.Inequality()
	case d.Open():
		return string(d.Min) + ".."
	default:
		return string(d.Min) + ".." + string(d.Max)
	}
}

// Inequality returns a range such as "0 < x <= 1", or "" if it has no bounds.
func (d Domain) Inequality() string {
	hasMinimum := d.Min != Unset && !d.LacksMinimum()
	switch {
	case !hasMinimum && d.Open():
		return ""
	case !hasMinimum:
		return "x" + relation("<", d.MaxExcluded) + string(d.Max)
	case d.Open():
		return "x" + relation(">", d.MinExcluded) + string(d.Min)
	default:
		return string(d.Min) + relation("<", d.MinExcluded) + "x" + relation("<", d.MaxExcluded) + string(d.Max)
	}
}

func relation(sign string, strict bool) string {
	if strict {
		return " " + sign + " "
	}
	return " " + sign + "= "
}
