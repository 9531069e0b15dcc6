package mangen

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/paramcat/paramcat/internal/runtime/layout"
)

// longestRun is how many characters may pass with no place to break. Thai has
// longer runs, unless the translator marks its words.
const longestRun = 30

// longestName is longestRun for ASCII. More would not fit after an option's indent.
const longestName = 60

// mayBreak lets a line break, and prints nothing.
const mayBreak = `\:`

// textLine marks where text with no spaces, such as Japanese or a long URL, may break.
func textLine(t layout.Text) string {
	if t.Chars == "" {
		return ""
	}
	var out strings.Builder
	if strings.HasPrefix(t.Chars, ".") {
		out.WriteString(`\&`) // not a request
	}
	shape := cmp.Or(t.Shape, strings.Repeat(string(layout.MarkCell+1), len(t.Chars)))
	for word := range strings.SplitAfterSeq(t.Chars, " ") {
		runes := []rune(word)
		writeWord(&out, runes, shape[:len(runes)])
		shape = shape[len(runes):]
	}
	return out.String() + "\n"
}

func writeWord(out *strings.Builder, word []rune, shape string) {
	isLong := len(word) > longestRun
	start := 0
	run := 0
	for i, c := range word {
		if shape[i] == layout.MarkJoined || c == ' ' {
			continue
		}
		startsPart := isLong && i > 0 && strings.ContainsRune("/?&", word[i-1]) && c != '/'
		isOverdue := run >= longestRun && c >= utf8.RuneSelf || run >= longestName
		if shape[i] >= layout.MarkBreak || startsPart || isOverdue {
			out.WriteString(escape(string(word[start:i])) + mayBreak)
			start = i
			run = 0
		}
		run++
	}
	out.WriteString(escape(string(word[start:])))
}

// escaper covers what roff would obey, or would print as a look-alike that
// cannot be pasted into a shell.
var escaper = strings.NewReplacer(
	`\`, `\e`, "-", `\-`, "'", `\(aq`, `"`, `\(dq`, "`", `\(ga`, "^", `\(ha`, "~", `\(ti`, "\u00A0", `\~`,
	"\u200B", "", // a \: takes its place
	"|", `|\:`, // a long list of choices may break here
)

func escape(text string) string { return escaper.Replace(text) }
