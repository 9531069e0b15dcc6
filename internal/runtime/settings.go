package runtime

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/numeral"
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
		case s != nil:
			errs = append(errs, t.setDecoded(f, s, settings[key]))
		case isTable && len(inner) > 0 && len(name) < maxNameLength:
			errs = append(errs, t.setFromTable(f, name+".", inner)...)
		default:
			errs = append(errs, t.unknownName(name, "", formName))
		}
	}
	return errs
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
		text, isSingle := textOf(item)
		if !isSingle && o.holdsText() {
			return t.refuse(NotText, s, s.Text, text)
		}
		if err := t.setText(f, s, s.Text, text, SetByFile); err != nil {
			return err
		}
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

// textOf writes what a decoder gives as a command line would have it.
func textOf(decoded any) (text string, isSingle bool) {
	// Past this, a float64 may not be the integer that the file has.
	const exact = 1 << 53
	switch v := decoded.(type) {
	case string:
		return v, true
	case bool:
		return strconv.FormatBool(v), true
	case int:
		return strconv.Itoa(v), true
	case int64:
		return strconv.FormatInt(v, 10), true
	case uint64:
		return strconv.FormatUint(v, 10), true
	case float64:
		if v != math.Trunc(v) {
			return numeral.FormatReal(v), true
		}
		if math.Abs(v) < exact {
			return strconv.FormatInt(int64(v), 10), true
		}
		return strconv.FormatFloat(v, 'f', 1, 64), true
	case interface{ String() string }: // such as a json.Number
		return v.String(), true
	case nil:
		return "null", false
	case map[string]any:
		return "{...}", false
	default:
		return "[...]", false
	}
}
