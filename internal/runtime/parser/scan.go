package parser

import (
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/suggest"
)

// parse applies the options in args, and returns the other arguments.
func (t *table) parse(f fields, args []string) ([]string, error) {
	s := scanner{table: t, args: args}
	for len(s.args) > 0 || s.letters != "" {
		next, err := s.next()
		if err != nil {
			return nil, err
		}
		if next.spelling != nil {
			t.apply(f, next, SetByCommandLine)
		}
	}
	t.settle(f)
	return s.rest, nil
}

// A scanner reads a command line, one setting at a time.
type scanner struct {
	*table
	args []string
	// letters is what is left of a cluster of short options.
	letters string
	rest    []string
}

func (s *scanner) take() string {
	arg := s.args[0]
	s.args = s.args[1:]
	return arg
}

// next returns a setting with no spelling for an argument that it leaves.
func (s *scanner) next() (setting, *Error) {
	if s.letters != "" {
		return s.nextLetter()
	}
	arg := s.take()
	switch {
	case arg == "--":
		s.leaveAll(arg)
		return setting{}, nil
	case len(arg) < 2 || arg[0] != '-':
		s.rest = append(s.rest, arg)
		return setting{}, nil
	case arg[1] == '-':
		return s.long(arg)
	default:
		return s.oneDash(arg)
	}
}

func (s *scanner) leaveAll(dashes string) {
	if s.Program == "" { // the rest is for another parser
		s.rest = append(s.rest, dashes)
	}
	s.rest = append(s.rest, s.args...)
	s.args = nil
}

func (s *scanner) long(arg string) (setting, *Error) {
	name, text, hasValue := strings.Cut(arg, "=")
	if name == "--param" && s.HasParams {
		if !hasValue && len(s.args) > 0 {
			text = s.take()
		}
		return s.readNamed(text, formParam)
	}
	switch found := s.find(name); {
	case found == nil:
		return s.unknown(arg)
	case hasValue && found.Form == formBare:
		return setting{}, s.refuse(UnwantedValue, found, name, text)
	case hasValue:
		return s.value(found, text)
	case found.Form == formLong:
		return s.separateValue(found)
	default:
		return s.value(found, found.Implies)
	}
}

func (s *scanner) separateValue(found *spelling) (setting, *Error) {
	if len(s.args) == 0 {
		return setting{}, s.refuse(MissingValue, found, found.Text, "")
	}
	return s.value(found, s.take())
}

func (s *scanner) value(found *spelling, text string) (setting, *Error) {
	switch {
	case found.Option == helpOption:
		return setting{}, s.helpRequest(found.Text, text)
	case text == "" && (found.Form == formWord || found.Form == formJoined):
		return setting{}, s.refuse(MissingValue, found, found.Text, "")
	default:
		return s.read(found, found.Text, text, found.Form == formLong || found.Form == formShort)
	}
}

// oneDash tries a word, then a word with a value joined to it, then a cluster.
func (s *scanner) oneDash(arg string) (setting, *Error) {
	word := arg
	if equals := strings.IndexByte(arg, '='); equals >= 0 {
		word = arg[:equals+1]
	}
	switch found := s.find(word); {
	case found != nil && found.Form == formBare:
		return s.value(found, found.Implies)
	case found != nil && found.Form == formWord:
		return s.value(found, arg[len(word):])
	}
	for _, index := range s.Prefixes {
		if text, found := strings.CutPrefix(arg, s.Spellings[index].Text); found {
			return s.value(&s.Spellings[index], text)
		}
	}
	if !s.isCluster(arg[1:]) || s.resemblesWord(strings.TrimSuffix(word, "=")) {
		return s.unknown(arg)
	}
	s.letters = arg[1:]
	return s.nextLetter()
}

// resemblesWord reports whether an argument is a one-dash word, its start or a
// misspelling of it. Then -host is never taken for -h with the value "ost".
func (t *table) resemblesWord(arg string) bool {
	const lettersPerSlip = 4
	for _, index := range t.Words {
		word := strings.TrimSuffix(t.Spellings[index].Text, "=")
		isStart := len(arg) > lettersPerSlip && strings.HasPrefix(word, arg)
		if len(arg) > len("-o") && (isStart || suggest.Within((len(word)-len("-"))/lettersPerSlip, arg, word)) {
			return true
		}
	}
	return false
}

func (t *table) short(letter byte) *spelling {
	if found := t.find(string([]byte{'-', letter})); found != nil && (found.Form == formBare || found.Form == formShort) {
		return found
	}
	return nil
}

// isCluster reports whether every letter is an option, up to one that takes the rest as its value.
func (t *table) isCluster(letters string) bool {
	for i := 0; i < len(letters); i++ {
		found := t.short(letters[i])
		if found == nil || found.Form == formShort {
			return found != nil
		}
	}
	return true
}

func (s *scanner) nextLetter() (setting, *Error) {
	found := s.short(s.letters[0])
	joined := s.letters[1:]
	s.letters = ""
	switch {
	case found.Form == formBare:
		s.letters = joined
		return s.value(found, found.Implies)
	case joined == "":
		return s.separateValue(found)
	default:
		return s.value(found, joined)
	}
}

// unknown leaves an option to other code, unless there is none.
func (s *scanner) unknown(arg string) (setting, *Error) {
	if s.Program == "" {
		s.rest = append(s.rest, arg)
		return setting{}, nil
	}
	return setting{}, s.unknownOption(arg)
}
