package config

import (
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/runtime/suggest"
)

// The TOML library matches keys in any case, and passes over a value that
// should be a table. So every key and its type are checked before decoding.

// A shape is what a key may hold.
type shape struct {
	types   []string // as the library names them
	example string
}

var (
	aString = shape{[]string{"String"}, "a string in quotes"}
	list    = shape{[]string{"Array"}, `a list of strings, such as ["a", "b"]`}
	number  = shape{[]string{"Integer", "Float"}, "a number"}
	truth   = shape{[]string{"Bool"}, "true or false"}
	date    = shape{[]string{"Datetime", "String"}, "a date, such as 2027-01-31"}
	table   = shape{[]string{"Hash"}, "a table: a line with its name in [brackets], and then its keys"}
	anyBody = shape{[]string{"String", "Integer", "Bool"}, "a string, an integer or true"}
)

// anyName stands for the keys of a table whose names are the user's.
const anyName = "*"

var shapes = map[string]shape{
	"sources": list, "classes": list, "omit": list, "po": aString, "template": aString, "min_coverage": number, "merge_driver": truth,
	"defines": table, "defines." + anyName: anyBody,
	"retired": table, "retired." + anyName: aString,
	"go": table, "go.dir": aString, "go.package": aString, "go.cobra": truth,
	"c": table, "c.dir": aString, "c.prefix": aString,
	"man": table, "man.dir": aString, "man.name": aString, "man.date": date,
	"completion": table, "completion.dir": aString,
}

func shapeOf(key toml.Key) (s shape, known bool) {
	if s, open := shapes[key[0]+"."+anyName]; open && len(key) == 2 {
		return s, true
	}
	s, known = shapes[key.String()]
	return s, known
}

func (c *Config) checkKeys(meta toml.MetaData, values map[string]toml.Primitive) diag.Diagnostics {
	var problems diag.Diagnostics
	reported := make(map[string]bool)
	for _, key := range meta.Keys() {
		if problems.Full() || reported[key[0]] {
			continue
		}
		s, known := shapeOf(key)
		switch {
		case !known:
			problems.Add(c.unknownKey(key))
		case !slices.Contains(s.types, meta.Type(key...)) || meta.Type(key...) == "Array" && !holdsStrings(meta, values[key[0]]):
			problems.Add(diag.Errorf(c.Position(key...), "%.80q has the wrong type", key.String()).WithHint("it must be %s", s.example))
		default:
			continue
		}
		reported[key.String()] = true
	}
	return problems
}

func holdsStrings(meta toml.MetaData, array toml.Primitive) bool {
	return meta.PrimitiveDecode(array, new([]string)) == nil
}

func (c *Config) unknownKey(key toml.Key) diag.Diagnostic {
	d := diag.Errorf(c.Position(key...), "unknown key %.80q", key.String())
	last := key[len(key)-1]
	if _, isTopLevel := shapes[last]; isTopLevel && len(key) > 1 {
		return d.WithHint("move %s above the first [table]", last)
	}
	if _, open := shapes[key[0]+"."+anyName]; open {
		return d.WithHint("put a name with a dot in quotes, as in %q", strings.Join(key[1:], "."))
	}
	return d.WithSuggestion(suggest.Nearest(key.String(), slices.Sorted(maps.Keys(shapes))))
}
