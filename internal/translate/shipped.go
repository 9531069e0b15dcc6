package translate

import (
	"slices"

	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/po"
)

// A language's file holds the parser's messages that paramcat ships, so that other
// tools count them as done. A credit marks each, since a credit survives msgmerge
// and lapses when the text is edited.

// ShippersCredit is whom the parser's shipped messages are credited to.
const ShippersCredit = "paramcat, model-translated"

func (e *Entry) hasShippersCredit() bool {
	return e.Context == messages.Context && slices.Contains(e.credits, creditComment(ShippersCredit, e.Forms))
}

func (t *Template) shippedFor(key po.Key) string {
	if key.Context != messages.Context {
		return ""
	}
	return t.shipped[key.ID]
}

func (t *Template) repeatsShipped(e *Entry) bool {
	return !e.Forms.IsEmpty() && e.Forms[0] == t.shippedFor(e.Key)
}

// shippedFillsAGap follows the rules of an update: where they leave no
// translator's work, the entry gets the text that paramcat ships today.
func (t *Template) shippedFillsAGap(r ruling) ruling {
	forms := po.Forms{t.shippedFor(r.Key)}
	if forms.IsEmpty() || r.entry.isTranslators() {
		return r
	}
	r.entry.work = work{Forms: forms, state: live, author: shipper, credits: []string{creditComment(ShippersCredit, forms)}}
	if r.home == nil || r.home.state != live || !sameForms(r.home.Forms, forms) {
		r.outcome = Filled
	}
	return r
}
