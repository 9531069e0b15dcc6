package parser

import (
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/suggest"
)

// findWord returns the one-dash word that an argument is or starts with, or nil.
func (t *table) findWord(arg string) *spelling {
	end := len(arg)
	if equals := strings.IndexByte(arg, '='); equals >= 0 {
		end = equals + 1
	}
	if s := t.find(arg[:end]); s != nil && (s.Form == BareSpelling || s.Form == WordSpelling) {
		return s
	}
	for end := min(len(arg), maxNameLength+len("-=")); end > len("-"); end-- {
		if s := t.find(arg[:end]); s != nil && (s.Form == JoinedSpelling || s.Form == SuffixSpelling) {
			return s
		}
	}
	return nil
}

// word takes a one-dash word, and the text that is joined to it.
func (s *scanner) word(found *spelling, text string) *Error {
	switch {
	case text != "":
		return s.value(found, text)
	case found.Form == BareSpelling || found.Form == SuffixSpelling:
		return s.bare(found)
	default:
		return s.refuse(MissingValue, found, found.Text, "")
	}
}

// resemblesWord reports whether an argument is a one-dash word, or may be a slip
// for one. Then -host is never taken for -h with the value "ost".
func (t *table) resemblesWord(arg string) bool {
	const lettersPerSlip = 4
	arg, _, _ = strings.Cut(arg, "=")
	resembles := func(s *spelling) bool {
		word := strings.TrimSuffix(s.Text, "=")
		if len(word) <= len("-o") || word[0] != '-' || word[1] == '-' {
			return false
		}
		shared := min(len(arg), len(word))
		startsAlike := shared > lettersPerSlip && arg[:shared] == word[:shared]
		return startsAlike || suggest.Within((len(word)-len("-"))/lettersPerSlip, arg, word)
	}
	return len(arg) > len("-o") && t.spellingsThat(resembles) != nil
}

// misusedWord returns the error for a word that lacks its value or has one too
// many, or else nil.
func (t *table) misusedWord(arg string) *Error {
	name, text, hasValue := strings.Cut(arg, "=")
	if s := t.find(name + "="); s != nil && !hasValue {
		e := t.refuse(MissingValue, s, name, "")
		e.Suggestion = s.Text // the value may be in the next argument
		return e
	}
	if s := t.find(name); s != nil && hasValue {
		return t.refuse(UnwantedValue, s, name, text)
	}
	return nil
}
