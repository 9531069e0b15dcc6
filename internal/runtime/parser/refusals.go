package parser

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/paramcat/paramcat/internal/runtime/suggest"
)

// refuse takes a nil spelling where there is no option to speak of.
func (in scope) refuse(kind ErrorKind, s *spelling, name, text string) *Error {
	e := &Error{Kind: kind, Name: name, Value: text, in: in, spelling: s, isOption: s == nil || s.Form != paramForm}
	if s != nil && s.Form == wordForm {
		e.Name = strings.TrimSuffix(name, "=")
	}
	//paramcat:only secrets
	if s != nil && s.Option >= 0 && in.Options[s.Option].Secret && text != "" {
		e.Value = mask
	}
	return e
}

// saying gives an error other words than those of its kind.
func (e *Error) saying(english string) *Error {
	e.english = english
	return e
}

// called returns what a user writes for an option, in the way of an origin.
func (p *Params) called(o *optionRow, origin OptionOrigin) string {
	return [...]string{SetByFile: o.Name, SetByEnvironment: p.prefix + o.Variable, SetByCommandLine: o.Flag}[origin]
}

// placed adds to an error the line in which a file gave an option, if that is its origin.
func (p *Params) placed(e *Error, origin OptionOrigin, line int32) *Error {
	if origin == SetByFile {
		e.Line = int(line)
		//paramcat:only settings-file
		e.File = p.file
	}
	return e
}

func (in scope) refuseValue(kind ErrorKind, s *spelling, name, text string) *Error {
	e := in.refuse(kind, s, name, text)
	o := &in.Options[s.Option]
	e.choices = o.Choices
	switch {
	case text == "" && s.Form != operandForm:
		e.Kind = MissingValue
	//paramcat:only enums|sets
	case kind == UnknownValue:
		e.Suggestion = suggest.Nearest(e.Value, o.Choices)
	//paramcat:only bools
	case kind == NotBool:
		e.Suggestion = suggest.Nearest(e.Value, []string{"true", "false"})
	//paramcat:only numbers
	case kind == tooLarge || kind == OutOfRange:
		e.Kind = OutOfRange
		//paramcat:only intervals
		if o.Interval != "" { // it may have no maximum to show
			e.english = map[ErrorKind]string{tooLarge: sayTooLarge, OutOfRange: sayOutsideInterval}[kind]
		}
	}
	if s.Form == operandForm {
		e.english = sayBadValue
	}
	return e
}

// refuseFor is for a value that the program has refused.
func (in scope) refuseFor(reason error, s *spelling, name, text string) *Error {
	e := in.refuse(Refused, s, name, text).saying(sayBadValue)
	if name == "" {
		e.Name = in.node().Program
	}
	e.reason = reason
	//paramcat:only secrets
	if e.Value != text && strings.Contains(reason.Error(), text) {
		e.reason = errors.New(strings.ReplaceAll(reason.Error(), text, mask))
	}
	return e
}

// unknownName is for the name in a setting.
func (in scope) unknownName(name, text string, wanted form) *Error {
	e := in.refuse(UnknownOption, nil, name, text)
	//paramcat:only params
	if in.HasParams {
		e.Kind = UnknownName
		e.isOption = false
	}
	switch {
	case len(name)+len("=")+len(text) > maxSettingLength:
		e.Kind = TooLong
	case wanted == paramForm && in.named(name) != nil: // an option, but not one that --param sets
		e.Suggestion = in.wayToType(name)
	default:
		e.Suggestion = suggest.Nearest(name, in.suggestible(func(s *spelling) bool { return s.Form == paramForm || s.Form == wanted }))
	}
	//paramcat:only retired
	in.explainRetirement(e)
	return e
}

// wayToType returns the spelling that a name was taken from, or else the name.
func (in scope) wayToType(name string) string {
	for _, text := range []string{"--" + name, "-" + name, "-" + name + "="} {
		if in.Find(text) != nil {
			return text
		}
	}
	return name
}

// unknown is for an argument that starts with a dash.
func (s *Scanner) unknown(arg string) *Error {
	//paramcat:only shared
	if s.in.node().Program == "" { // other code may know it
		s.unnamed(arg)
		return nil
	}
	//paramcat:only words
	if err := s.in.misusedWord(arg); err != nil {
		return err
	}
	name, text, _ := strings.Cut(arg, "=")
	e := s.in.refuse(UnknownOption, nil, name, text)
	e.Suggestion = s.in.suggestOption(name)
	//paramcat:only retired
	s.in.explainRetirement(e)
	if e.Kind == UnknownOption && e.Suggestion == "" && s.in.readsAsLetters(arg) {
		return s.in.refuseLetter(arg)
	}
	return e
}

// readsAsLetters reports whether an argument is a faulty cluster, and starts as no longer spelling does.
func (in scope) readsAsLetters(arg string) bool {
	startsAlike := func(s *spelling) bool { return len(s.Text) > len("-o") && s.Text[:2] == arg[:2] }
	return arg[1] != '-' && !in.GoFlag && in.wrongLetter(arg) > 0 && in.spellingsThat(startsAlike) == nil
}

// refuseLetter names only the letter that is wrong, since a password may follow it.
func (in scope) refuseLetter(arg string) *Error {
	at := in.wrongLetter(arg)
	if at > 1 && arg[at] == '=' {
		last := in.short(arg[at-1])
		return in.refuse(UnwantedValue, last, last.Text, arg[at+1:])
	}
	_, size := utf8.DecodeRuneInString(arg[at:])
	return in.refuse(UnknownOption, nil, "-"+arg[at:at+size], "")
}

// suggestOption prefers an option that starts as the user's does. One letter is
// too little to go by, and a user who turns something off does not mean to turn it on.
func (in scope) suggestOption(name string) string {
	if found := in.Find(strings.TrimLeft(name, "-")); found != nil && found.Form == paramForm && in.isShown(found) {
		return found.Text
	}
	words := in.suggestible(func(s *spelling) bool {
		isOpposite := strings.HasPrefix(name, "--no-") && !strings.Contains(s.Text, "no-")
		return s.Text[0] == '-' && min(len(name), len(s.Text)) > len("-o") && !isOpposite
	})
	if i := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(word, name) }); i >= 0 {
		return words[i]
	}
	return suggest.Nearest(name, words)
}

func (in scope) helpRequest(name, group string) *Error {
	groups := in.node().Groups()
	if group == "" || slices.Contains(groups, group) || in.documented(group) != nil {
		return in.refuse(HelpWanted, nil, name, group)
	}
	e := in.refuse(UnknownGroup, nil, name, group)
	e.choices = groups
	e.Suggestion = suggest.Nearest(group, append(groups, in.suggestible(func(s *spelling) bool { return s.Form <= paramForm })...))
	return e
}
