package parser

import (
	"slices"
	"strings"
)

// maxSettingLength is the length in bytes of the longest "name=value", unless
// the value is a string.
const maxSettingLength = 4096

// A setting is a value that has been checked, and the spelling that gave it.
type setting struct {
	spelling *spelling
	value    value
}

// read checks a value. name is what to call the option in an error.
func (t *table) read(s *spelling, name, text string, exponents bool) (setting, *Error) {
	o := &t.Options[s.Option]
	if len(name)+len("=")+len(text) > maxSettingLength && !o.holdsText() {
		return setting{}, t.refuse(TooLong, s, name, text)
	}
	if text == "" && !o.holdsText() && o.Kind != SetOption {
		return setting{}, t.refuse(MissingValue, s, name, text)
	}
	v, refusal := kinds[o.Kind].parse(o, text, exponents)
	if refusal != accepted {
		return setting{}, t.refuse(refusal, s, name, text)
	}
	return setting{s, v}, nil
}

// readNamed checks a "name=value". With formParam, only a parameter will do.
func (t *table) readNamed(written string, wanted form) (setting, *Error) {
	name, text, hasValue := strings.Cut(written, "=")
	s := t.named(name)
	isKnown := s != nil && (wanted == formName || s.Form == formParam)
	switch {
	case written == "":
		return setting{}, t.refuse(MissingArgument, nil, "", "")
	case !isKnown && len(written) > maxSettingLength:
		return setting{}, t.refuse(TooLong, nil, name, text)
	case !isKnown:
		return setting{}, t.unknownName(name, text, wanted)
	case !hasValue || text == "" && wanted == formParam:
		return setting{}, t.refuse(MissingValue, s, name, text)
	default:
		return t.read(s, name, text, wanted == formName && t.Options[s.Option].Exponents)
	}
}

// set applies a "name=value" as if it came from the command line.
func (t *table) set(f fields, written string) error {
	s, err := t.readNamed(written, formName)
	if err != nil {
		return err
	}
	t.apply(f, s, SetByCommandLine)
	t.settle(f)
	return nil
}

// apply stores a setting, and then what is linked to it.
func (t *table) apply(f fields, s setting, origin OptionOrigin) {
	index := s.spelling.Option
	if origin < f.origins[index] {
		return
	}
	if o := &t.Options[index]; o.Kind == SetOption {
		s.value = o.changeSet(f.load(o), s.value, s.spelling.Removes)
	}
	t.assign(f, assignment{index, s.value}, origin)
	for i := range t.Links {
		if link := &t.Links[i]; link.Trigger == index && t.holds(f, link.When) {
			t.assign(f, link.Then, origin)
		}
	}
}

func (t *table) assign(f fields, a assignment, origin OptionOrigin) {
	o := &t.Options[a.Option]
	if origin < f.origins[a.Option] {
		return
	}
	if origin > f.origins[a.Option] && o.Kind == ListOption {
		f.reset(o)
	}
	f.store(o, a.Value)
	f.origins[a.Option] = origin
}

func (t *table) holds(f fields, conditions []assignment) bool {
	for _, c := range conditions {
		if f.load(&t.Options[c.Option]) != c.Value {
			return false
		}
	}
	return true
}

// settle ends every change, by bringing the presets into line with it.
func (t *table) settle(f fields) {
	for first := 0; first < len(t.Presets); {
		end := first + 1
		for end < len(t.Presets) && t.Presets[end].Then.Option == t.Presets[first].Then.Option {
			end++
		}
		t.settleOption(f, t.Presets[first:end], f.held[first:end])
		first = end
	}
	// Otherwise two copies of a Params could append to the same array.
	for _, index := range t.Lists {
		list := fieldOf[[]string](f, &t.Options[index])
		*list = slices.Clip(*list)
	}
}

// settleOption takes all the presets for one option. It leaves the field alone
// unless one of them starts or stops holding, since the program may have written it.
func (t *table) settleOption(f fields, presets []rule, held []bool) {
	changed := false
	for i := range presets {
		holds := t.holds(f, presets[i].When)
		changed = changed || holds != held[i]
		held[i] = holds
	}
	index := presets[0].Then.Option
	if !changed || f.origins[index] > SetByPreset {
		return
	}
	f.reset(&t.Options[index])
	f.origins[index] = SetByDefault
	for i := range presets {
		if held[i] {
			t.assign(f, presets[i].Then, SetByPreset)
		}
	}
}

func (t *table) isSet(f fields, name string) bool {
	s := t.named(name)
	return s != nil && f.origins[s.Option] > SetByPreset
}

func (t *table) get(f fields, name string) (text string, found bool) {
	s := t.named(name)
	if s == nil {
		return "", false
	}
	o := &t.Options[s.Option]
	return o.format(f.load(o)), true
}

// summary returns the options that the user has set, as in "a=1,b=2".
func (t *table) summary(f fields) string {
	var settings []string
	for i := range t.Options {
		if o := &t.Options[i]; f.origins[i] > SetByPreset {
			settings = append(settings, o.Name+"="+o.format(f.load(o)))
		}
	}
	return strings.Join(settings, ",")
}
