package translate

import (
	"regexp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// The translator's comments that paramcat writes. Unlike extracted comments,
// they survive msgmerge.
const (
	creditPrefix       = "Credit: "
	suggestionPrefix   = "Suggestion: "
	draftPrefix        = "Suggestion, not approved: "
	earlierDraftPrefix = "Earlier draft: "
	typedOverPrefix    = "Found in place of the English: "
)

// A credit ends in a fingerprint of the text that it is for.
var creditEnd = regexp.MustCompile(`^ \[([0-9a-f]{8})\]$`)

func creditComment(who, text string) string {
	return creditPrefix + who + " [" + fingerprint(prose.Reflow(text)) + "]"
}

// readCredit returns whom a comment credits, if anyone, and whether that is for text.
func readCredit(comment, text string) (who string, current bool) {
	who, found := strings.CutPrefix(comment, creditPrefix)
	if !found {
		return "", false
	}
	end := creditEnd.FindStringSubmatch(who[max(strings.LastIndex(who, " ["), 0):])
	if end == nil {
		return who, true
	}
	return strings.TrimSuffix(who, end[0]), end[1] == fingerprint(prose.Reflow(text))
}

// Credit returns who is known to have written an entry's translation, or "".
func Credit(e *po.Entry) string {
	for _, comment := range slices.Backward(e.Message().Comments) {
		if who, current := readCredit(comment, e.Text); current {
			return who
		}
	}
	return ""
}

func isCredit(comment string) bool { return strings.HasPrefix(comment, creditPrefix) }

func withoutCredits(comments []string) []string {
	return slices.DeleteFunc(slices.Clone(comments), isCredit)
}

func creditsOf(e *po.Entry) []string {
	return slices.DeleteFunc(slices.Clone(e.Message().Comments), func(comment string) bool { return !isCredit(comment) })
}

// suggestionComment keeps a text that lost a merge.
func suggestionComment(m po.Message) string {
	prefix := suggestionPrefix
	if m.Fuzzy {
		prefix = draftPrefix
	}
	return prefix + po.Escape(strings.Join(m.Texts(), " | "))
}

// withoutApprovals marks each suggestion as not approved, for when its English has changed.
func withoutApprovals(comments []string) []string {
	comments = slices.Clone(comments)
	for i, comment := range comments {
		if text, found := strings.CutPrefix(comment, suggestionPrefix); found {
			comments[i] = draftPrefix + text
		}
	}
	return comments
}

// Suggestions returns the other texts that merges have left in an entry.
func Suggestions(e *po.Entry) []string {
	var texts []string
	m := e.Message()
	for _, comment := range without(m.Comments, []string{suggestionComment(m)}) {
		if text, found := strings.CutPrefix(comment, suggestionPrefix); found {
			texts = append(texts, text)
		}
		if text, found := strings.CutPrefix(comment, draftPrefix); found {
			texts = append(texts, text+" (not approved)")
		}
	}
	return texts
}

// Remarks returns an entry's comments, without its credits and suggestions.
func Remarks(e *po.Entry) []string {
	return slices.DeleteFunc(withoutCredits(e.Message().Comments), func(comment string) bool {
		return strings.HasPrefix(comment, suggestionPrefix) || strings.HasPrefix(comment, draftPrefix)
	})
}

// outdatedComments returns a live entry's credits for a text that it no longer
// has, and any suggestion that it has taken.
func outdatedComments(m po.Message) []string {
	var outdated []string
	for _, comment := range m.Comments {
		_, current := readCredit(comment, m.Text)
		taken := strings.HasPrefix(comment, suggestionPrefix) && comment == suggestionComment(m)
		if taken || isCredit(comment) && !current {
			outdated = append(outdated, comment)
		}
	}
	return outdated
}
