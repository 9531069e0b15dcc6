package parser

import "strings"

// maxSettingLength is the length in bytes of the longest "name=value", unless
// the value is a string.
const maxSettingLength = 4096

// Defaults returns the options with their default values, none of them set.
func Defaults() Params {
	//paramcat:only presets
	if p := defaultParams; paramTable.Presets != nil {
		paramTable.settle(&p)
		return p
	}
	return defaultParams
}

type setting struct {
	spelling *spelling
	value    value
	isBare   bool // no value was written
}

// read checks a value, and puts it in out. name is what to call the option in an error.
func (in scope) read(out *setting, s *spelling, name, text string) *Error {
	o := &in.Options[s.Option]
	if len(name)+len("=")+len(text) > maxSettingLength && !o.Kind.isText {
		return in.refuse(TooLong, s, name, text)
	}
	parsed, refusal := o.Kind.parse(o, text)
	out.spelling = s
	out.value = parsed
	if refusal != accepted {
		return in.refuseValue(refusal, s, name, text)
	}
	return nil
}

// cutSetting reads a "name=value". With paramForm, only a parameter will do.
func (in scope) cutSetting(written string, wanted form) (s *spelling, text string, err *Error) {
	name, text, hasValue := strings.Cut(written, "=")
	switch s = in.named(name); {
	//paramcat:only params
	case written == "" && in.HasParams:
		err = in.refuse(MissingArgument, nil, "", "")
	case s == nil || s.Form < wanted:
		err = in.unknownName(name, text, wanted)
	case !hasValue || text == "" && wanted == paramForm:
		err = in.refuse(MissingValue, s, name, text)
	}
	return s, text, err
}

// Set applies a setting in the form "name=value", as if it were on the command
// line. If it fails, the error is an [*Error] and nothing changes.
func (p *Params) Set(setting string) error {
	s, text, err := paramTable.In(root).cutSetting(setting, nameForm)
	if err == nil {
		err = paramTable.setText(p, s, s.Text, text, SetByCommandLine)
	}
	if err != nil {
		return err
	}
	paramTable.settle(p)
	return nil
}

// setText checks a value and applies it. name is what to call the option in an error.
func (t *table) setText(p *Params, s *spelling, name, text string, origin OptionOrigin) *Error {
	var checked setting
	if err := t.In(root).read(&checked, s, name, text); err != nil {
		return err
	}
	t.apply(p, &checked, origin)
	return nil
}

// apply stores a setting, unless the option has a value that outranks it.
func (t *table) apply(p *Params, s *setting, origin OptionOrigin) {
	//paramcat:only deprecated
	if s.spelling.Deprecated != "" {
		t.noteDeprecated(p, s.spelling, origin)
	}
	if id := s.spelling.Option; origin >= p.origins[id] {
		t.assign(p, id, s, origin)
		//paramcat:only links
		t.followLinks(p, id, origin)
	}
}

func (t *table) assign(p *Params, id Option, s *setting, origin OptionOrigin) {
	//paramcat:only lists
	if t.Options[id].Kind == &listKind {
		p.appendItem(id, s.value.Text, origin)
		return
	}
	//paramcat:only sets|counts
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
	t.settle(p)
	return nil
}
