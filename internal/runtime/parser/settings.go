package parser

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/numeral"
)

// setFromEnv applies the variables that are set and not empty.
func (t *table) setFromEnv(f fields, prefix string, getenv func(string) string) error {
	if prefix != "" && !strings.HasSuffix(prefix, "_") {
		prefix += "_"
	}
	var errs []error
	for i := range t.Options {
		o := &t.Options[i]
		variable := prefix + strings.Map(inVariable, o.Name)
		if o.Variable != "" {
			variable = prefix + strings.Map(inVariable, o.Variable)
		}
		if text := getenv(variable); text != "" {
			errs = append(errs, t.setText(f, t.named(o.Name), variable, text, SetByEnvironment))
		}
	}
	t.settle(f)
	return errors.Join(errs...)
}

func inVariable(c rune) rune {
	switch {
	case c == '-' || c == '.':
		return '_'
	case 'a' <= c && c <= 'z':
		return c - 'a' + 'A'
	default:
		return c
	}
}

func (t *table) setText(f fields, s *spelling, name, text string, origin OptionOrigin) error {
	checked, err := t.read(s, name, text, t.Options[s.Option].Exponents)
	if err != nil {
		return err
	}
	t.apply(f, checked, origin)
	return nil
}

func (t *table) setFromMap(f fields, settings map[string]any) error {
	errs := t.setFromTable(f, "", settings)
	t.settle(f)
	return errors.Join(errs...)
}

// setFromTable takes a table inside another for names with a dot, as TOML reads them.
func (t *table) setFromTable(f fields, prefix string, settings map[string]any) []error {
	var keys []string
	for key := range settings {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	var errs []error
	for _, key := range keys {
		name := prefix + key
		inner, isTable := settings[key].(map[string]any)
		switch s := t.named(name); {
		case name == "$schema":
		case isTable && len(name) < maxNameLength && (s == nil || t.hasNamesUnder(name)):
			errs = append(errs, t.setFromTable(f, name+".", inner)...)
		case s != nil:
			errs = append(errs, t.setDecoded(f, s, settings[key]))
		default:
			errs = append(errs, t.unknownName(name, "", formName))
		}
	}
	return errs
}

func (t *table) hasNamesUnder(name string) bool {
	return slices.ContainsFunc(t.Options, func(o option) bool { return strings.HasPrefix(o.Name, name+".") })
}

func (t *table) setDecoded(f fields, s *spelling, decoded any) error {
	o := &t.Options[s.Option]
	items := []any{decoded}
	if o.Kind == ListOption {
		items = itemsOf(decoded)
	}
	if len(items) == 0 && f.origins[s.Option] < SetByFile { // an empty list overrules a preset
		f.reset(o)
		f.origins[s.Option] = SetByFile
	}
	for _, item := range items {
		text, flaw := o.textOf(item)
		checked, err := t.read(s, s.Text, text, o.Exponents)
		if err != nil {
			return err
		}
		if flaw != accepted {
			return t.refuse(flaw, s, s.Text, text)
		}
		t.apply(f, checked, SetByFile)
	}
	return nil
}

func itemsOf(decoded any) []any {
	switch list := decoded.(type) {
	case []any:
		return list
	case []string:
		items := make([]any, len(list))
		for i, item := range list {
			items[i] = item
		}
		return items
	default:
		return []any{decoded}
	}
}

// A writtenNumber is a number that its decoder has left as text, such as a json.Number.
type writtenNumber interface {
	String() string
	Float64() (float64, error)
}

// textOf writes a decoded value as a command line would have it. The flaw is the
// reason to refuse that text even if the option would take it.
func (o *option) textOf(decoded any) (text string, flaw ErrorKind) {
	switch v := decoded.(type) {
	case string, bool, int, int8, int16, int32, int64, uint, uint8, uint16, uint32, uint64:
		return fmt.Sprint(v), accepted
	case float32:
		x, _ := strconv.ParseFloat(fmt.Sprint(v), 64) // the shortest form is the one that was written
		return o.textOfFloat(x)
	case float64:
		return o.textOfFloat(v)
	case writtenNumber:
		return o.textOfNumber(v), accepted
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
func (o *option) textOfFloat(x float64) (text string, flaw ErrorKind) {
	text = numeral.FormatReal(x)
	if x == math.Trunc(x) && math.Abs(x) <= math.MaxInt64 {
		text = strconv.FormatFloat(x, 'f', 0, 64)
	}
	if o.Kind == FloatOption || !o.holdsText() && isExactInteger(x) {
		return text, accepted
	}
	return text, NotExact
}

func isExactInteger(x float64) bool { return x == math.Trunc(x) && math.Abs(x) < 1<<53 }

// textOfNumber gives a numeric option the digits of an integer such as 1e6 or 2.0.
func (o *option) textOfNumber(number writtenNumber) string {
	n, err := numeral.Scientific(number.String())
	x, _ := number.Float64() // one that is too great is refused by its text
	switch {
	case !kinds[o.Kind].hasRange || o.Kind == FloatOption:
		return number.String()
	case err == nil:
		return strconv.FormatInt(n, 10)
	case isExactInteger(x):
		return strconv.FormatInt(int64(x), 10)
	default:
		return number.String()
	}
}
