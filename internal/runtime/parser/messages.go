//paramcat:only messages

package parser

import "github.com/paramcat/paramcat/internal/runtime/escape"

// say returns one of the program's messages, given pairs of a placeholder's name and its value.
func (t *table) say(lang Language, english string, pairs ...string) string {
	for i := 1; i < len(pairs); i += 2 {
		pairs[i] = escape.Controls(pairs[i])
	}
	for _, l := range t.chain(lang) {
		for _, m := range l.Messages {
			if m.English == english {
				return fill(m.Text, pairs...)
			}
		}
	}
	return fill(english, pairs...)
}
