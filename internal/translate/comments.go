package translate

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/lists"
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

func fingerprint(texts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(texts, "\x00")))
	return hex.EncodeToString(sum[:4])
}

// plainText returns all the forms as one text, without what an editor's wrapping changes.
func plainText(forms po.Forms) string { return prose.Reflow(strings.Join(forms, "\x00")) }

// A credit ends in a fingerprint of the forms that it is for, unless a person wrote it.
var creditParts = regexp.MustCompile(`^` + creditPrefix + `(.*?)(?: \[([0-9a-f]{8})\])?$`)

func isCredit(comment string) bool { return strings.HasPrefix(comment, creditPrefix) }

func creditComment(who string, forms po.Forms) string {
	return creditPrefix + who + " [" + fingerprint(plainText(forms)) + "]"
}

func creditedIn(credit string) (who string) { return creditParts.FindStringSubmatch(credit)[1] }

// isCurrentCredit also takes the fingerprint of just the first form, which format version 3 wrote.
func (w *work) isCurrentCredit(credit string) bool {
	mark := creditParts.FindStringSubmatch(credit)[2]
	return mark == "" || mark == fingerprint(plainText(w.Forms)) || mark == fingerprint(prose.Reflow(w.Forms.At(0)))
}

// Credit returns who is known to have written the translation, or "".
func (w *work) Credit() string {
	for _, credit := range slices.Backward(w.credits) {
		if w.isCurrentCredit(credit) {
			return creditedIn(credit)
		}
	}
	return ""
}

// keepAsComment saves forms that give way to others.
func (e *Entry) keepAsComment(forms po.Forms) {
	e.comments = lists.Union(e.comments, []string{earlierDraftPrefix + po.Escape(forms.String())})
}

// asSuggestion returns the comment that keeps a translation which lost a merge.
func (w *work) asSuggestion() string {
	if w.IsFuzzy() {
		return draftPrefix + po.Escape(w.Forms.String())
	}
	return suggestionPrefix + po.Escape(w.Forms.String())
}

// doubtSuggestions marks each suggestion as not approved, for when what it was written for has changed.
func (e *Entry) doubtSuggestions() {
	e.comments = slices.Clone(e.comments)
	for i, comment := range e.comments {
		if text, found := strings.CutPrefix(comment, suggestionPrefix); found {
			e.comments[i] = draftPrefix + text
		}
	}
}

// Suggestions returns the other texts that merges have left in an entry.
func (e *Entry) Suggestions() []string {
	var texts []string
	for _, comment := range lists.Without(e.comments, []string{e.asSuggestion()}) {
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
func (e *Entry) Remarks() []string {
	return slices.DeleteFunc(slices.Clone(e.comments), func(comment string) bool {
		return strings.HasPrefix(comment, suggestionPrefix) || strings.HasPrefix(comment, draftPrefix)
	})
}

// HasMark reports whether an entry has a flag. A word of a comment can stand
// for one, because GNU's tools drop the flags that they do not know.
func (e *Entry) HasMark(flag string) bool {
	hasWord := func(comment string) bool { return slices.Contains(strings.Fields(comment), flag) }
	return slices.Contains(e.flags, flag) || slices.ContainsFunc(e.comments, hasWord)
}
