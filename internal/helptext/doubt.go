package helptext

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// After a flag and one space, only a word such as "Read" surely starts the help.
	crowdedHelp   = regexp.MustCompile(`^ \S`)
	sentenceStart = regexp.MustCompile(`^ \p{Lu}\p{Ll}[\pL'-]* (?:\P{Lu}|\p{Lu}\P{Ll})`)
	// The help starts with what may be a column of values.
	valueInHelp = regexp.MustCompile(`^\s+(?:[<{=]|[A-Z]{2,} [A-Z][a-z]|\S*[^\s.]` + wideGap + `)`)
	// Either sign shows that a program has words after one dash: -out FILE, or the indent of Go's flag.
	signOfWords = regexp.MustCompile(`(?m)^ *-\w[\w-]+[ =]\S+` + wideGap + `|^    \t`)
	// One word, not wholly in square brackets.
	plainValue = regexp.MustCompile(`^(?:<[^<>]*>|\{[^{}]*\}|[^\s\[]\S*|\[\S*[^\s\]]|\[\S*\]\S*\w\S*)$`)
)

// mayTakeValue reports whether a row that became a switch gives any sign of a value.
// A row with no help may be the first spelling of the next.
func (d *definer) mayTakeValue(b Block) bool {
	isCrowded := crowdedHelp.MatchString(b.afterTerms) && !sentenceStart.MatchString(b.afterTerms)
	return b.Text == "" || isCrowded || valueInHelp.MatchString(b.afterTerms) || slices.ContainsFunc(b.Terms, func(t Term) bool {
		// -Idir and -mname may each be a letter and its value.
		mayHoldValue := t.isWord() && (t.Flag != strings.ToLower(t.Flag) || !d.hasWords)
		return t.Value != "" || mayHoldValue
	})
}

// hasUnclearValue reports whether what was taken for a value may be help, several values, or an optional one.
func hasUnclearValue(b Block) bool {
	last := b.Terms[len(b.Terms)-1]
	mayBeHelp := last.Joint == Space && !strings.ContainsAny(last.Value, "<{[") && (b.Text == "" || crowdedHelp.MatchString(b.afterTerms))
	isCounter := last.Joint == Space && last.Value == "count" // so cobra shows a switch that it counts
	return mayBeHelp || isCounter || last.Value != "" && last.Joint != Optional && !plainValue.MatchString(last.Value)
}
