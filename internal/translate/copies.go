package translate

import (
	"slices"
	"strings"
	"unicode"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/po"
)

// Some tools fill each untranslated entry with its English. Such a copy is a
// gap: it is not counted, not shown, and gives way to a real translation.

// LeftInEnglish is the code of the warning about a copy of the English. The flag
// that silences the warning also makes the copy count as a translation.
const LeftInEnglish diag.Code = "left-in-english"

// For returns the template for one language's file.
func (t *Template) For(lang locale.Tag) *Template {
	next := *t
	next.lang = lang
	next.shipped = messages.ParserDomain.ShippedIn(lang.Fallbacks())
	return &next
}

// isEnglishCopy reports whether a message only repeats English that cannot be right in the language.
func (t *Template) isEnglishCopy(m po.Message) bool {
	if !t.repeatsEnglish(m) {
		return false
	}
	if m.Context == messages.Context {
		if shipped := t.shipped[m.ID]; shipped != "" {
			return shipped != m.Text
		}
	}
	return isSentence(m.ID)
}

// repeatsEnglish is isEnglishCopy for a text of any length.
func (t *Template) repeatsEnglish(m po.Message) bool {
	return m.Text != "" && gist(m.Text) == gist(m.ID) && t.lang.Base() != "en" && !Marks(m)["ignore-"+string(LeftInEnglish)]
}

// gapsIn returns the test for a file's gaps that import uses. Where most of the
// sentences are copies of the English, the short copies count as gaps too.
func (t *Template) gapsIn(f *po.File) func(po.Message) bool {
	var sentences, copies int
	for _, e := range f.Entries {
		if Shown(e) != "" && isSentence(e.ID) {
			sentences++
			if e.Text == e.ID {
				copies++
			}
		}
	}
	isCopy := t.isEnglishCopy
	if 2*copies > sentences {
		isCopy = t.repeatsEnglish
	}
	return func(m po.Message) bool { return isCopy(m) || isShipped(m) }
}

// isSentence passes over a term of a word or two, which many languages borrow.
func isSentence(english string) bool {
	words := slices.DeleteFunc(strings.Fields(english), func(word string) bool {
		word = strings.TrimRight(word, ".,:;!?")
		return strings.ContainsFunc(word, func(c rune) bool { return !unicode.IsLetter(c) }) || word == strings.ToUpper(word)
	})
	saysMore := strings.TrimRight(english, ".!?") != english || strings.Contains(english, "{")
	return len(words) >= 3 || len(words) == 2 && saysMore
}

// Marks returns a message's flags and the words of its comments, which can
// stand for flags because GNU's tools drop the flags that they do not know.
func Marks(m po.Message) map[string]bool {
	marks := make(map[string]bool)
	for _, mark := range append(strings.Fields(strings.Join(m.Comments, " ")), m.Flags...) {
		marks[mark] = true
	}
	return marks
}
