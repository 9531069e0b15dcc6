package parser

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/numeral"
)

// setFromMap applies what a TOML or JSON library has decoded.
func (t *table) setFromMap(p *Params, settings map[string]any) error {
	before := *p
	return t.finish(p, &before, t.setFromTable(p, "", settings))
}

// setFromTable takes a table inside another for names with a dot, as TOML reads them.
func (t *table) setFromTable(p *Params, prefix string, settings map[string]any) (errs []error) {
	var keys []string
	for key := range settings {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	for _, key := range keys {
		name := prefix + key
		inner, isTable := settings[key].(map[string]any)
		switch s := t.named(name); {
		case name == "$schema":
		case isTable && len(name) < maxNameLength && (s == nil || t.hasNamesUnder(name)):
			errs = append(errs, t.setFromTable(p, name+".", inner)...)
		case s == nil:
			errs = append(errs, t.unknownName(name, "", nameSpelling))
		//paramcat:only lists
		case t.Options[s.Option].Kind == &listKind:
			errs = append(errs, t.setDecodedList(p, s, settings[key])...)
		default:
			errs = append(errs, t.setDecoded(p, s, settings[key]))
		}
	}
	return errs
}

func (t *table) hasNamesUnder(name string) bool {
	return slices.ContainsFunc(t.Options, func(o option) bool { return strings.HasPrefix(o.Name, name+".") })
}

func (t *table) setDecoded(p *Params, s *spelling, decoded any) error {
	text, flaw := t.Options[s.Option].Kind.textOf(decoded)
	if err := t.setText(p, s, s.Text, text, SetByFile); err != nil {
		return err
	}
	if flaw != accepted {
		return t.refuse(flaw, s, s.Text, text)
	}
	return nil
}

// A writtenNumber is a number that its decoder has left as text, such as a json.Number.
type writtenNumber interface {
	String() string
	Float64() (float64, error)
}

// textOf writes a decoded value as a command line would have it. The flaw is the
// reason to refuse that text even if the option would take it.
func (k *kind) textOf(decoded any) (text string, flaw ErrorKind) {
	switch v := decoded.(type) {
	case string, bool, int, int8, int16, int32, int64, uint, uint8, uint16, uint32, uint64:
		return fmt.Sprint(v), accepted
	case float32, float64:
		return k.textOfFloat(fmt.Sprint(v))
	case writtenNumber:
		//paramcat:only int64s
		if n, err := numeral.Scientific(v.String()); err == nil && k.isNumber { // a float64 could not hold it
			return strconv.FormatInt(n, 10), accepted
		}
		if k.isNumber {
			return k.textOfFloat(v.String())
		}
		return v.String(), accepted
	case fmt.Stringer: // such as a date, which may have been written in several ways
		return v.String(), NotExact
	case nil:
		return "null", NotText
	case map[string]any:
		return "{...}", NotText
	default:
		return "[...]", NotText
	}
}

// textOfFloat cannot know whether 3.1 was written 3.10, or which integer a very great float stands for.
func (k *kind) textOfFloat(written string) (text string, flaw ErrorKind) {
	x, _ := strconv.ParseFloat(written, 64) // the option refuses one that is too great
	isInteger := x == math.Trunc(x) && math.Abs(x) <= math.MaxInt64
	if isInteger {
		written = strconv.FormatFloat(x, 'f', 0, 64)
	}
	if k.name == FloatOption || !k.isText && isInteger && math.Abs(x) < 1<<53 {
		return written, accepted
	}
	return written, NotExact
}
