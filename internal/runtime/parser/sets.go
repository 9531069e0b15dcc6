package parser

import "strings"

var setKind = kind{name: SetOption, parse: parseSet, format: formatSet, combine: changeSet}

func parseSet(o *optionRow, text string) (value, ErrorKind) {
	var chosen value
	if text == "" {
		return chosen, accepted
	}
	for _, word := range strings.Split(text, ",") {
		choice, refusal := parseEnum(o, word)
		if refusal != accepted {
			return value{}, refusal
		}
		if chosen.Int&o.Rivals[choice.Int] != 0 {
			return value{}, RivalChoices
		}
		chosen.Int |= 1 << choice.Int
	}
	return chosen, accepted
}

func formatSet(o *optionRow, v value) string {
	var words []string
	for i, choice := range o.Choices {
		if v.Int&(1<<i) != 0 {
			words = append(words, choice)
		}
	}
	return strings.Join(words, ",")
}

// changeSet takes out the rivals of the chosen words, and then adds those words.
// A preset or a link, which has no spelling, gives the whole set.
func changeSet(o *optionRow, old value, s setting, _ bool) value {
	if s.spelling == nil {
		return s.value
	}
	for _, rivals := range o.Rivals {
		if s.value.Int&rivals != 0 {
			old.Int &^= rivals
		}
	}
	if !s.spelling.Removes {
		old.Int |= s.value.Int
	}
	return old
}
