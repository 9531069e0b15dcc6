package parser

import "strings"

// maxSettingLength is the length in bytes of the longest "name=value", unless
// the value is a string.
const maxSettingLength = 4096

// A setting is a value that has been checked, and the spelling that gave it.
type setting struct {
	spelling *spelling
	value    value

	// isUse says that a counter was given with no value.
	isUse bool
}

// read checks a value, and puts it in out. name is what to call the option in an error.
func (t *table) read(out *setting, s *spelling, name, text string) *Error {
	o := &t.Options[s.Option]
	if len(name)+len("=")+len(text) > maxSettingLength && !o.Kind.isText {
		return t.refuse(TooLong, s, name, text)
	}
	var refusal ErrorKind
	*out = setting{spelling: s}
	out.value, refusal = o.Kind.parse(o, text)
	switch {
	case refusal == accepted:
		return nil
	case text == "":
		return t.refuse(MissingValue, s, name, text)
	default:
		return t.refuse(refusal, s, name, text)
	}
}

// readNamed checks a "name=value". With ParamSpelling, only a parameter will do.
func (t *table) readNamed(out *setting, written string, wanted SpellingForm) *Error {
	name, text, hasValue := strings.Cut(written, "=")
	s := t.named(name)
	switch {
	//paramcat:only params
	case written == "" && t.HasParams:
		return t.refuse(MissingArgument, nil, "", "")
	case s == nil || s.Form < wanted:
		return t.unknownName(name, text, wanted)
	case !hasValue || text == "" && wanted == ParamSpelling:
		return t.refuse(MissingValue, s, name, text)
	default:
		return t.read(out, s, name, text)
	}
}

// set applies a "name=value" as if it came from the command line.
func (t *table) set(p *Params, written string) error {
	var s setting
	if err := t.readNamed(&s, written, nameSpelling); err != nil {
		return err
	}
	t.apply(p, &s, SetByCommandLine)
	//paramcat:only presets|lists
	t.settle(p)
	return nil
}

// apply stores a setting, unless the option has a value that outranks it.
func (t *table) apply(p *Params, s *setting, origin OptionOrigin) {
	if id := s.spelling.Option; origin >= p.origins[id] {
		t.assign(p, id, s, origin)
		//paramcat:only links
		t.followLinks(p, id, origin)
	}
}

func (t *table) assign(p *Params, id optionID, s *setting, origin OptionOrigin) {
	//paramcat:only lists|sets|counts
	if o := &t.Options[id]; o.Kind.combine != nil {
		s.value = o.Kind.combine(o, p.load(id), *s, origin != p.origins[id])
	}
	p.store(id, s.value, origin)
}

// settle ends every change.
func (t *table) settle(p *Params) {
	//paramcat:only presets
	t.applyPresets(p)
	//paramcat:only lists
	t.clipLists(p)
}

// commit ends a change that was made to a copy, so that a failure would have changed nothing.
func (t *table) commit(p, changed *Params) error {
	*p = *changed
	//paramcat:only presets|lists
	t.settle(p)
	return nil
}
