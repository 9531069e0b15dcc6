package parser

import "strings"

type synonym struct {
	Word, Choice string
}

// choiceFor returns the choice that a word stands for, or else the word.
func (o *optionRow) choiceFor(word string) string {
	if o.IgnoreCase {
		word = strings.Map(lowerASCII, word)
	}
	for _, s := range o.Synonyms {
		if s.Word == word {
			return s.Choice
		}
	}
	return word
}

func lowerASCII(c rune) rune {
	if 'A' <= c && c <= 'Z' {
		return c - 'A' + 'a'
	}
	return c
}
