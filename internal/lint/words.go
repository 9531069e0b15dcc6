package lint

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/paramcat/paramcat/internal/lists"
)

// terms returns the runs of the characters that names are made of.
func terms(text string) []string {
	found := strings.FieldsFunc(text, func(c rune) bool {
		return c > unicode.MaxASCII || !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '-' && c != '_'
	})
	trimmed := lists.Map(found, func(term string) string { return strings.TrimRight(term, "-") })
	return slices.DeleteFunc(trimmed, func(term string) bool { return term == "" })
}

// The scripts that put no spaces between words.
var (
	dictionaryScripts = []*unicode.RangeTable{unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar}
	unspacedScripts   = append([]*unicode.RangeTable{unicode.Han, unicode.Hiragana, unicode.Katakana}, dictionaryScripts...)
)

// words returns the runs of letters and digits. A change of script, to or from
// one with no spaces, ends a word too.
func words(text string) []string { return splitAt(text, partsWords) }

// wholeWords keeps a hyphenated word whole, so that a "kilo-byte" is not a byte.
func wholeWords(text string) []string {
	return splitAt(text, func(c rune) bool { return c != '-' && partsWords(c) })
}

func splitAt(text string, parts func(rune) bool) []string {
	var found []string
	for run := range strings.FieldsFuncSeq(text, parts) {
		start := 0
		wasUnspaced := false
		for i, c := range run {
			unspaced := isUnspaced(c)
			if i > 0 && unspaced != wasUnspaced {
				found = append(found, run[start:i])
				start = i
			}
			wasUnspaced = unspaced
		}
		found = append(found, run[start:])
	}
	return found
}

func partsWords(c rune) bool {
	return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !unicode.IsMark(c)
}

func isUnspaced(c rune) bool { return c > unicode.MaxLatin1 && unicode.In(c, unspacedScripts...) }

func isOption(term string) bool {
	name := strings.TrimLeft(term, "-")
	return name != term && len(name) > 1 && unicode.IsLetter(rune(name[0]))
}

// hasTerm lets a language join a name to other words, as in "-fchecking-Option".
func hasTerm(text []string, term string) bool {
	return slices.ContainsFunc(text, func(t string) bool { return strings.Contains("-"+t+"-", "-"+term+"-") })
}

var numberPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\d{1,3}(?:[,.' \x{A0}\x{202F}]\d{3})+\b|\d+`)
})

// numbers returns the integers in text, in any script, without the marks
// between thousands.
func numbers(text string) []string {
	found := numberPattern().FindAllString(strings.Map(asciiDigit, text), -1)
	for i, number := range found {
		found[i] = strings.Join(strings.FieldsFunc(number, func(c rune) bool { return !unicode.IsDigit(c) }), "")
	}
	return found
}

// asciiDigit relies on Unicode keeping each script's digits in a run from zero.
func asciiDigit(c rune) rune {
	if !unicode.IsDigit(c) {
		return c
	}
	zero := c
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (c-zero)%10
}

// meaning returns English without what a translation need not reflect: case,
// punctuation, articles and plurals.
func meaning(english string) string {
	var kept []string
	for word := range strings.FieldsFuncSeq(strings.ToLower(english), func(c rune) bool { return c != '-' && unicode.IsPunct(c) || unicode.IsSpace(c) }) {
		switch word {
		case "the", "a", "an":
		case "max", "maximal":
			kept = append(kept, "maximum")
		case "min", "minimal":
			kept = append(kept, "minimum")
		default:
			kept = append(kept, strings.TrimSuffix(word, "s"))
		}
	}
	return strings.Join(kept, " ")
}
