// Package tunegen describes a command line to tuners, as a space to search.
package tunegen

import (
	"math"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// A Space is what a tuner searches.
type Space struct {
	dimensions []dimension
	noted      map[note][]string
}

// A note tells why an option is left out, or is not searched in the source's range.
type note string

const (
	isGuessed  note = "these have no bound, so they are searched from a quarter of their default to four times it"
	losesZero  note = "these are searched without 0, for the sake of a log scale"
	lacksRange note = "these are left out, until DEFTUNE gives them a range that a tuner can take"
	isUnfit    note = "these are left out, since a tuner cannot write their values"
)

// A dimension is one option, with its choices or else its range.
type dimension struct {
	*gen.Option
	choices   []string
	low, high float64
	// On a command line, the value comes right after the prefix. Each choice is written as one of the words.
	prefix string
	words  []string
}

const (
	// reach is how far from its default a number with no bound is searched, as a factor.
	reach = 4
	// A range is wide if its ends differ by this factor.
	wide = 10
	// A range from 0 to veryWide would hardly ever give a small number, unless on a log scale.
	veryWide = 1000
	// irace computes with 32 bits, and adds one to a bound.
	greatest = math.MaxInt32 - 1
	// Both tuners round a float, to 13 or 15 decimals.
	finest = 1e-12
)

// SpaceOf has the options of DEFTUNE or, with none, every parameter.
func SpaceOf(m *gen.Model) *Space {
	tunings := make(map[string]catalog.Tuning)
	for _, t := range m.Catalog.Tunings {
		tunings[t.Option] = t
	}
	s := &Space{noted: make(map[note][]string)}
	for _, o := range m.Options {
		t, isNamed := tunings[o.Name]
		if !isNamed && (len(tunings) > 0 || !o.IsParameter() || o.Secret || m.IsDeprecated(o)) {
			continue
		}
		d := dimension{Option: o}
		n := d.fill(t)
		s.noted[n] = append(s.noted[n], o.Name)
		if n != lacksRange && n != isUnfit {
			s.dimensions = append(s.dimensions, d)
		}
	}
	return s
}

// IsEmpty reports whether there is nothing to search.
func (s *Space) IsEmpty() bool { return s.dimensions == nil }

// Notes returns a warning for each way in which the space is not as the source has it.
func (s *Space) Notes() (notes diag.Diagnostics) {
	for _, n := range []note{isGuessed, losesZero, lacksRange, isUnfit} {
		if names := s.noted[n]; names != nil {
			notes.Add(diag.Warningf(diag.Position{}, "", "%s: %s", n, strings.Join(names, ", ")))
		}
	}
	return notes
}

func (d *dimension) fill(t catalog.Tuning) (n note) {
	switch d.Kind.(type) {
	case catalog.Bool:
		d.choices = []string{"false", "true"}
	case catalog.Int, catalog.Int64, catalog.Count, catalog.Size, catalog.Float:
		n = d.chooseRange(t)
	case catalog.Enum:
		d.choices = d.Row.Choices
	default:
		return isUnfit
	}
	if d.choices == nil && (d.high-d.low < finest || 0 < d.low && d.low < finest || d.low < -greatest || d.high > greatest) {
		return lacksRange
	}
	d.spell()
	if d.prefix == "" && d.words == nil || strings.ContainsAny(d.prefix+strings.Join(d.words, ""), `"#\`) {
		return isUnfit
	}
	return n
}

func (d *dimension) isInteger() bool { return d.Kind.Name() != catalog.Float{}.Name() }

func (d *dimension) isLog() bool { return d.low > 0 && d.high >= wide*d.low }

func number(v parser.Value) float64 { return float64(v.Int) + v.Float }

func (d *dimension) chooseRange(t catalog.Tuning) (n note) {
	initial := number(d.Row.Default)
	d.low, d.high = number(d.Row.Min), number(d.Row.Max)
	switch {
	case t.Range != "":
		low, high := t.Bounds()
		d.low, d.high = number(d.Row.Read(low)), number(d.Row.Read(high))
	case d.low < -greatest || d.high > greatest:
		d.low, d.high = max(d.low, initial/reach), min(d.high, initial*reach)
		n = isGuessed
	case d.isInteger() && d.low == 0 && d.high >= veryWide && initial > 0:
		d.low = 1
		n = losesZero
	}
	if d.isInteger() {
		d.low = math.Ceil(d.low)
	}
	margin := (d.high - d.low) / veryWide
	if d.Row.MinExcluded && d.low == d.Row.Min.Float {
		d.low += margin
	}
	if d.Row.MaxExcluded && d.high == d.Row.Max.Float {
		d.high -= margin
	}
	return n
}

func beforeValue(f catalog.Flag) string {
	switch f.Form {
	case catalog.DigitsForm:
		return "-"
	case catalog.ParamForm:
		return "--param " + f.Text + "="
	case catalog.LongForm, catalog.SeparateForm:
		return f.Text + "="
	default:
		return f.Text
	}
}

// spell prefers a flag that takes the value, and else looks for a flag for each choice.
func (d *dimension) spell() {
	i := slices.IndexFunc(d.Flags, func(f catalog.Flag) bool { return f.Takes != catalog.NoValue && !f.Removes })
	if i >= 0 {
		d.prefix = beforeValue(d.Flags[i])
		d.words = d.choices
		return
	}
	for _, choice := range d.choices {
		i := slices.IndexFunc(d.Flags, func(f catalog.Flag) bool { return string(f.Implies) == choice && f.Shortcut == nil })
		switch {
		case i >= 0:
			d.words = append(d.words, d.Flags[i].Text)
		case choice == d.DefaultText():
			d.words = append(d.words, "")
		default:
			d.words = nil
			return
		}
	}
}
