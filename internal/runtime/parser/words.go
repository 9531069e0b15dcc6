//paramcat:only words

package parser

import (
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/suggest"
)

func (in scope) findWord(arg string) *spelling {
	name, _, hasValue := strings.Cut(arg, "=")
	if s := in.Find(name); s != nil && (s.Form == longForm || s.Form == bareForm && !hasValue) {
		return s
	}
	if s := in.Find(arg[:min(len(name)+len("="), len(arg))]); s != nil && s.Form == wordForm {
		return s
	}
	for end := min(len(arg), maxNameLength+len("-=")); end > len("-"); end-- {
		if s := in.Find(arg[:end]); s != nil && (s.Form == joinedForm || s.Form == suffixForm) {
			return s
		}
	}
	return nil
}

func (s *Scanner) word(found *spelling, arg string) *Error {
	switch {
	case found.Form == longForm:
		return s.long(arg)
	case len(arg) > len(found.Text):
		return s.value(found, arg[len(found.Text):], true)
	default:
		return s.withoutJoinedValue(found)
	}
}

// resemblesWord reports whether an argument is a one-dash word, or may be a slip
// for one. Then -host is never taken for -h with the value "ost".
func (in scope) resemblesWord(arg string) bool {
	const lettersPerSlip = 4
	arg, _, _ = strings.Cut(arg, "=")
	resembles := func(s *spelling) bool {
		word := strings.TrimSuffix(s.Text, "=")
		if len(word) <= len("-o") || word[0] != '-' || word[1] == '-' || word == digitsFlag {
			return false
		}
		shared := min(len(arg), len(word))
		startsAlike := shared > lettersPerSlip && arg[:shared] == word[:shared]
		return startsAlike || suggest.Within((len(word)-len("-"))/lettersPerSlip, arg, word)
	}
	return len(arg) > len("-o") && in.spellingsThat(resembles) != nil
}

// misusedWord returns the error for a word that lacks its value or has one too
// many, or else nil.
func (in scope) misusedWord(arg string) *Error {
	name, text, hasValue := strings.Cut(arg, "=")
	if s := in.Find(name + "="); s != nil && !hasValue {
		e := in.refuse(MissingValue, s, name, "")
		e.Suggestion = s.Text // the value may be in the next argument
		return e
	}
	if s := in.Find(name); s != nil && hasValue {
		return in.refuse(UnwantedValue, s, name, text)
	}
	return nil
}
