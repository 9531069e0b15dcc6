package parser

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/suggest"
)

// refuse takes a nil spelling where there is no option to speak of.
func (t *table) refuse(kind ErrorKind, s *spelling, name, text string) *Error {
	kept := *t // a scanner's own table then stays off the heap
	e := &Error{Kind: kind, Name: strings.TrimSuffix(name, "="), Value: text, table: &kept, isOption: true}
	if s != nil && s.Option >= 0 {
		e.option = &t.Options[s.Option]
		e.isOption = s.Form != ParamSpelling
	}
	//paramcat:only enums|sets
	if kind == UnknownValue {
		e.Suggestion = suggest.Nearest(text, e.option.Choices)
	}
	//paramcat:only bools
	if kind == NotBool {
		e.Suggestion = suggest.Nearest(text, []string{"true", "false"})
	}
	return e
}

// suggestible returns the spellings that are worth suggesting, of those that a filter takes.
func (t *table) suggestible(takes func(*spelling) bool) []string {
	return t.spellingsThat(func(s *spelling) bool { return takes(s) && !s.Alias && (s.Option < 0 || !t.Options[s.Option].Hidden) })
}

// unknownName is for the name in a setting.
func (t *table) unknownName(name, text string, wanted SpellingForm) *Error {
	e := t.refuse(UnknownOption, nil, name, text)
	//paramcat:only params
	if t.HasParams {
		e.Kind = UnknownName
		e.isOption = false
	}
	switch {
	case len(name)+len("=")+len(text) > maxSettingLength:
		e.Kind = TooLong
	case t.named(name) != nil: // an option, but not one that --param sets
		e.Suggestion = t.wayToType(name)
	default:
		e.Suggestion = suggest.Nearest(name, t.suggestible(func(s *spelling) bool { return s.Form == ParamSpelling || s.Form == wanted }))
	}
	//paramcat:only retired
	t.explainRetirement(e)
	return e
}

// wayToType returns the spelling that a name was taken from, or else the name.
func (t *table) wayToType(name string) string {
	for _, text := range []string{"--" + name, "-" + name, "-" + name + "="} {
		if t.find(text) != nil {
			return text
		}
	}
	return name
}

// unknown is for an argument that starts with a dash.
func (s *scanner) unknown(arg string) *Error {
	//paramcat:only shared
	if s.Program == "" { // it is for another parser
		s.rest = append(s.rest, arg)
		return nil
	}
	//paramcat:only words
	if err := s.misusedWord(arg); err != nil {
		return err
	}
	name, text, _ := strings.Cut(arg, "=")
	e := s.refuse(UnknownOption, nil, name, text)
	e.Suggestion = s.suggestOption(name)
	//paramcat:only params
	if found := s.find(strings.TrimLeft(name, "-")); found != nil && found.Form == ParamSpelling {
		e.Suggestion = found.Text
	}
	//paramcat:only retired
	s.explainRetirement(e)
	return e
}

// suggestOption prefers an option that starts as the user's does. One letter is
// too little to go by, and a user who turns something off does not mean to turn it on.
func (t *table) suggestOption(name string) string {
	words := t.suggestible(func(s *spelling) bool {
		isOpposite := strings.HasPrefix(name, "--no-") && !strings.Contains(s.Text, "no-")
		return s.Text[0] == '-' && min(len(name), len(s.Text)) > len("-o") && !isOpposite
	})
	if i := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(word, name) }); i >= 0 {
		return words[i]
	}
	return suggest.Nearest(name, words)
}

func (t *table) helpRequest(name, group string) *Error {
	//paramcat:only commands
	if group != "" { // the groups are the program's
		t = t.in(NoCommand)
	}
	e := t.refuse(HelpWanted, nil, name, group)
	if group != "" && !slices.Contains(t.groups(), group) {
		e.Kind = UnknownGroup
		e.Suggestion = suggest.Nearest(group, t.groups())
	}
	return e
}
