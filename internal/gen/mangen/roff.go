package mangen

import (
	"strings"
	"unicode/utf8"

	"github.com/paramcat/paramcat/internal/layout"
)

// longestRun is how many characters may pass with no place to break. Thai has
// longer runs, unless the translator marks its words.
const longestRun = 30

// textLine marks where text with no spaces, such as Japanese, may break.
func textLine(t layout.Text) string {
	if t.Chars == "" {
		return ""
	}
	var out strings.Builder
	if strings.HasPrefix(t.Chars, ".") {
		out.WriteString(`\&`) // not a request
	}
	if t.Shape == "" {
		return out.String() + escape(t.Chars) + "\n"
	}
	run := 0
	for i, c := range []rune(t.Chars) {
		switch mark := t.Shape[i]; {
		case c == ' ':
			run = 0
		case mark >= layout.MarkBreak, mark != layout.MarkJoined && run >= longestRun && c >= utf8.RuneSelf:
			out.WriteString(`\:`)
			run = 1
		case mark != layout.MarkJoined:
			run++
		}
		out.WriteString(escape(string(c)))
	}
	return out.String() + "\n"
}

// escaper covers what roff would obey, or would print as a look-alike that
// cannot be pasted into a shell.
var escaper = strings.NewReplacer(
	`\`, `\e`, "-", `\-`, "'", `\(aq`, `"`, `\(dq`, "`", `\(ga`, "^", `\(ha`, "~", `\(ti`, "\u00A0", `\~`,
	"\u200B", "", // a \: takes its place
	"|", `|\:`, // a long list of choices may break here
)

func escape(text string) string { return escaper.Replace(text) }
