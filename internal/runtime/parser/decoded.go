//paramcat:only settings

package parser

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/numeral"
)

// SetFromMap applies a file of settings that a TOML or JSON library has
// decoded. It fails as [Params.Set] does.
func (p *Params) SetFromMap(settings map[string]any) error {
	changed := *p
	if err := paramTable.setFromTable(&changed, "", settings); err != nil {
		return err
	}
	return paramTable.commit(p, &changed)
}

// setFromTable takes a table inside another for names with a dot, as TOML reads them.
func (t *table) setFromTable(p *Params, prefix string, settings map[string]any) (err *Error) {
	var keys []string
	for key := range settings {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	for i := 0; i < len(keys) && err == nil; i++ {
		name := prefix + keys[i]
		inner, isTable := settings[keys[i]].(map[string]any)
		switch s := t.In(root).settable(name); {
		case name == "$schema":
		case isTable && len(name) < maxNameLength && (s == nil || t.hasNamesUnder(name)):
			err = t.setFromTable(p, name+".", inner)
		case s == nil:
			err = t.In(root).unknownName(name, "", nameForm)
		default:
			err = t.setDecodedItems(p, s, settings[keys[i]])
		}
	}
	return err
}

// setDecodedItems takes one value, or an array of them for a list or a set.
func (t *table) setDecodedItems(p *Params, s *spelling, decoded any) (err *Error) {
	o := &t.Options[s.Option]
	items, isArray := decoded.([]any)
	if texts, areTexts := decoded.([]string); areTexts {
		isArray = true
		for _, text := range texts {
			items = append(items, text)
		}
	}
	if !isArray || !o.takesArray() {
		return t.setDecoded(p, s, decoded)
	}
	o.startArray(p, s.Option)
	for i := 0; i < len(items) && err == nil; i++ {
		err = t.setDecoded(p, s, items[i])
	}
	return err
}

func (o *optionRow) takesArray() bool { return o.Kind.name == ListOption || o.Kind.name == SetOption }

// startArray lets an array give all of a set, and the first items of a list.
func (o *optionRow) startArray(p *Params, id Option) {
	if p.origins[id] < SetByFile || p.origins[id] == SetByFile && o.Kind.name == SetOption {
		p.store(id, value{}, SetByFile)
	}
}

// settable is named for a file of settings, which cannot give an operand.
func (in scope) settable(name string) *spelling {
	if s := in.named(name); s != nil && !in.Options[s.Option].IsOperand {
		return s
	}
	return nil
}

func (t *table) hasNamesUnder(name string) bool {
	return slices.ContainsFunc(t.Options, func(o optionRow) bool { return strings.HasPrefix(o.Name, name+".") })
}

func (t *table) setDecoded(p *Params, s *spelling, decoded any) *Error {
	text, flaw := t.Options[s.Option].Kind.textOf(decoded)
	if err := t.setText(p, s, s.Text, text, SetByFile); err != nil {
		return err
	}
	if flaw != accepted {
		return t.In(root).refuse(flaw, s, s.Text, text)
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
