package translate

import (
	"slices"
	"strings"
	"unicode"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/messages"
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
	next.shipped = messages.ParserDomain.Shipped(lang.Fallbacks()...)
	return &next
}

// IsEnglishCopy reports whether an entry is a gap that a tool has filled with its English.
func (e *Entry) IsEnglishCopy() bool { return e.author == copier }

func (t *Template) isEnglishCopy(e *Entry) bool {
	if !t.repeatsEnglish(e) {
		return false
	}
	if t.shippedFor(e.Key) != "" {
		return !t.repeatsShipped(e)
	}
	return isSentence(e.ID)
}

// repeatsEnglish is isEnglishCopy for a text of any length.
func (t *Template) repeatsEnglish(e *Entry) bool {
	isTranslated := func(form string) bool { return form != "" && gist(form) != gist(e.ID) && gist(form) != gist(e.Plural) }
	return !slices.ContainsFunc(e.Forms, isTranslated) && t.lang.Base() != "en" && !e.HasMark("ignore-"+string(LeftInEnglish))
}

// gapTest returns the test for a sheet's gaps that import uses. Where most of the
// sentences are copies of the English, the short copies count as gaps too.
func (s *Sheet) gapTest() func(*Entry) bool {
	var sentences, copies int
	for _, e := range s.entries {
		if e.state == live && !e.obsolete && e.isTranslators() && isSentence(e.ID) {
			sentences++
			if e.Forms[0] == e.ID {
				copies++
			}
		}
	}
	return func(e *Entry) bool {
		return !e.isTranslators() || s.template.isEnglishCopy(e) || 2*copies > sentences && s.template.repeatsEnglish(e)
	}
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
