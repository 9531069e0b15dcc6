package gen

import (
	"slices"

	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/translate"
)

// Phrases returns the parser's messages that one of a project's languages has, by their
// English: a translator's wording, or else the one that ships with paramcat.
func Phrases(lang locale.Tag, sheets map[locale.Tag]*translate.Sheet) map[string]string {
	// Once a fallback is a language of the project's, the generated code finds the wording there.
	isProjects := func(fallback locale.Tag) bool {
		_, found := sheets[fallback]
		return found && fallback != lang
	}
	fallbacks := lang.Fallbacks()
	if i := slices.IndexFunc(fallbacks, isProjects); i >= 0 {
		fallbacks = fallbacks[:i]
	}
	phrases := messages.ParserDomain.Shipped(fallbacks...)
	if sheets[lang] == nil {
		return phrases
	}
	for _, message := range messages.All() {
		switch t := sheets[lang].Find(translate.ParserText(message)); {
		case t.Text != "":
			phrases[message.English] = t.Text
		case t.State == translate.NeedsReview && t.Entry.IsWithdrawn():
			delete(phrases, message.English)
		}
	}
	return phrases
}
