// Package catalog is the typed model of a program's tunable parameters.
//
// A [Catalog] lists parameters in source order. Package paramsdef reads one
// from a params.def, an .opt file or a compiler. [Catalog.Validate] reports
// what is wrong with it as [diag.Diagnostics], [Diff] compares two, and
// [Catalog.WriteJSON] and [ParseJSON] store and restore one.
package catalog

import (
	"math"
	"strconv"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A Catalog is a list of parameters, in source order.
type Catalog struct {
	Params []Param
}

// Kind is the type of a parameter's value.
type Kind string

// The kinds of parameter.
const (
	Int  Kind = "int"  // a 32-bit integer in a range
	Enum Kind = "enum" // one of a list of names
)

// A Param is one setting, given on a command line as --param name=value.
type Param struct {
	Name   string
	Symbol string // the C identifier in the source, if it has one
	Kind   Kind
	Help   string // English, and never a format string

	// For an Int. The default is always accepted, even outside the range.
	Default int32
	Range   Range

	// For an Enum.
	DefaultValue string
	Values       []string

	Undocumented bool // accepted, but left out of help
	Unknown      Unknown
	Pos          diag.Position
}

// Unknown marks the facts that a source, such as a compiler, did not give.
type Unknown struct {
	Default, Range, Values bool
}

// A Range is the integers from Min up, to Max if it is Bounded.
type Range struct {
	Min, Max int32
	Bounded  bool
}

// Top returns the greatest integer in the range.
func (r Range) Top() int32 {
	if r.Bounded {
		return r.Max
	}
	return math.MaxInt32
}

// Contains reports whether n is in the range.
func (r Range) Contains(n int32) bool { return r.Min <= n && n <= r.Top() }

// Open reports whether only the integer type limits the range from above.
func (r Range) Open() bool { return r.Top() == math.MaxInt32 }

// String returns "0..50", or "0.." if the range is open.
func (r Range) String() string {
	from := strconv.Itoa(int(r.Min)) + ".."
	if r.Open() {
		return from
	}
	return from + strconv.Itoa(int(r.Max))
}

// DefaultText returns the default as it is written on a command line, or ""
// if it is unknown.
func (p *Param) DefaultText() string {
	switch {
	case p.Unknown.Default:
		return ""
	case p.Kind == Enum:
		return p.DefaultValue
	default:
		return strconv.Itoa(int(p.Default))
	}
}

// ByName indexes the parameters by name.
func (c *Catalog) ByName() map[string]*Param {
	index := make(map[string]*Param, len(c.Params))
	for i := range c.Params {
		index[c.Params[i].Name] = &c.Params[i]
	}
	return index
}
