//paramcat:only messages

package parser

import "github.com/paramcat/paramcat/internal/runtime/escape"

// Say returns one of the program's messages, given pairs of a placeholder's name and its value.
func (t *table) Say(lang Language, english string, pairs ...string) string {
	_, text := t.Chain(lang).message(english)
	return fillEscaped(text, pairs)
}

// message returns a translation and its locale, or else the English and nil.
func (c chain) message(english string) (*locale, string) {
	for _, l := range c {
		for _, m := range l.Messages {
			if m.English == english {
				return l, m.Text
			}
		}
	}
	return nil, english
}

func fillEscaped(message string, pairs []string) string {
	for i := 1; i < len(pairs); i += 2 {
		pairs[i] = escape.Controls(pairs[i])
	}
	return fill(message, pairs...)
}
