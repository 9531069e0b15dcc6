package translate

import (
	"cmp"
	"slices"

	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/po"
)

// A language's file holds the parser's messages that paramcat ships, so that other
// tools count them as done. The rules take such an entry for an empty one: a newer
// text replaces it, and any person's work wins over it. A credit marks it, since
// a credit survives msgmerge and lapses when the text is edited.

const shipper = "paramcat, model-translated"

// hasShippedText reports whether a message's text is one that paramcat put there, even if it is now a draft.
func hasShippedText(m po.Message) bool {
	return m.Context == messages.Context && slices.Contains(m.Comments, creditComment(shipper, m.Text))
}

// isShipped is hasShippedText for a message that nobody has marked fuzzy.
func isShipped(m po.Message) bool { return !m.Fuzzy && hasShippedText(m) }

// repeatsShipped reports whether a message has the very text that paramcat ships for it.
func (t *Template) repeatsShipped(m po.Message) bool {
	return m.Context == messages.Context && m.Text != "" && m.Text == t.shipped[m.ID]
}

// takeOutShipped empties the entries that paramcat filled, and returns them as they were.
// It leaves one that a translator has withdrawn, but not what msgmerge has guessed from another.
func (t *Template) takeOutShipped(f *po.File) map[po.Key]*po.Entry {
	isPutThere := func(e *po.Entry) bool {
		isWithdrawn := e.Fuzzy && t.repeatsShipped(e.Message())
		return e.Context == messages.Context && hasShippedText(e.Message()) && !isWithdrawn
	}
	f.Entries = slices.DeleteFunc(f.Entries, func(e *po.Entry) bool { return e.Obsolete && isPutThere(e) && len(e.Message().Comments) == 1 })
	taken := make(map[po.Key]*po.Entry)
	for i, e := range f.Entries {
		if e.Obsolete || !isPutThere(e) {
			continue
		}
		taken[e.Key] = e
		m := e.Message()
		m.Text = ""
		m.Fuzzy = false
		m.Previous = nil
		m.Comments = withoutCredits(m.Comments)
		f.Entries[i] = e.With(m)
	}
	return taken
}

// putInShipped fills the parser's empty messages. An entry that comes out as it
// was before [takeOutShipped] keeps its bytes.
func (t *Template) putInShipped(f *po.File, taken map[po.Key]*po.Entry, report Report) {
	for i, e := range f.Entries {
		u := t.byKey[e.Key]
		if u == nil || e.Context != messages.Context || e.Text != "" || t.shipped[e.ID] == "" {
			continue
		}
		m := e.Message()
		m.Text = t.shipped[e.ID]
		m.Fuzzy = false
		m.Previous = nil
		m.Comments = append(withoutCredits(m.Comments), creditComment(shipper, m.Text))
		m = t.labelled(m, u, "")
		before := cmp.Or(taken[e.Key], e)
		if before.Text == m.Text {
			m.Comments = before.Message().Comments
		} else {
			report.forget(u.name())
			report.note(Filled, u.name())
		}
		f.Entries[i] = before.With(m)
	}
}
