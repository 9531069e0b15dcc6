package parser

import (
	"slices"
	"strings"
)

func (t *table) localesFor(lang Language) (c chain) {
	for _, name := range lang.Names() {
		for i := 1; i < len(t.Locales); i++ {
			if l := &t.Locales[i]; strings.EqualFold(l.Name, name) && !slices.Contains(c, l) {
				c = append(c, l)
			}
		}
	}
	return c
}

// otherCode returns a language's old code for its new one and the reverse, or "".
func otherCode(base string) string {
	return map[string]string{
		"no": "nb", "iw": "he", "in": "id", "tl": "fil",
		"nb": "no", "he": "iw", "id": "in", "fil": "tl",
	}[strings.ToLower(base)]
}

// translationOf looks among the texts of help and the errors, whatever their white space. It returns "" if there is none.
func (c chain) translationOf(english string) string {
	wanted := oneLine(english)
	for id := range c[0].Rows {
		if _, help, _ := c[len(c)-1:].Row(Option(id)); help.Chars == wanted {
			_, help, _ = c.Row(Option(id))
			return help.Chars
		}
	}
	for _, l := range c {
		for _, p := range append(slices.Clip(l.Phrases), l.Parts...) {
			if oneLine(p.English) == wanted {
				return withoutShapes(p.Text)
			}
		}
	}
	return ""
}

func withoutShapes(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = measured(line).Chars
	}
	return strings.Join(lines, "\n")
}

// isSameMessage starts with a test that is quick, and rules most messages out.
func isSameMessage(stored, english string) bool {
	start := strings.TrimSpace(stored)[:1]
	return strings.HasPrefix(strings.TrimSpace(english), start) && (stored == english || oneLine(fill(stored)) == oneLine(english))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
