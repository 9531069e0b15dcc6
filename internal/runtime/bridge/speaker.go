package bridge

import "strings"

// A phrase is something that the bridge says in place of cobra's own words, in English.
type phrase string

type speaker struct {
	// Translate returns the English itself if it has no translation.
	Translate func(english string) string
	// Explain words an error that is not cobra's or pflag's.
	Explain func(error) string
	// Retirement says that an option was renamed or removed, or else returns "".
	Retirement func(option string) string
}

func (s speaker) knows(p phrase) bool { return s.Translate(string(p)) != string(p) }

// say takes pairs of a placeholder, with its braces, and a value.
func (s speaker) say(p phrase, pairs ...string) string {
	return strings.NewReplacer(pairs...).Replace(s.Translate(string(p)))
}

// inPlaceOf returns a phrase for some of cobra's English, or that English if the language lacks the phrase.
func (s speaker) inPlaceOf(english string, p phrase, pairs ...string) string {
	if !s.knows(p) {
		return english
	}
	return s.say(p, pairs...)
}
