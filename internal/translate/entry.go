package translate

import (
	"slices"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// An Entry is a message of a .po file, decoded. The rules work on copies, and
// only this file knows how flags, "#|" lines and fingerprints say what an entry is.
type Entry struct {
	po.English
	work
	label
	comments   []string // the translators', without the credits
	references []string
	flags      []string
	obsolete   bool

	stored *po.Entry
}

// A work is a translation, and all that goes with it from one entry to another.
type work struct {
	Forms    po.Forms    // a singular has one
	Previous *po.English // what a translator is shown as the English before it changed

	state       state
	author      author
	approvedFor *po.English // the English that the forms are known to fit, or nil
	stamp       string      // see [Entry.stampFor]
	credits     []string
}

type state int

const (
	blank     state = iota // no text, and no fuzzy mark
	live                   // a text that users may see
	draft                  // fuzzy because the English has changed, even if there is no text
	withdrawn              // a text that someone has marked fuzzy
)

type author int

const (
	nobody  author = iota
	person         // or a model that a person ran
	shipper        // paramcat, which ships the parser's messages
	copier         // a tool that has filled a gap with its English
)

func (t *Template) decode(stored *po.Entry) *Entry {
	m := stored.Message()
	e := &Entry{English: m.English, references: m.References, flags: m.Flags, obsolete: m.Obsolete, stored: stored}
	e.Forms = m.Forms
	e.Previous = m.Previous
	e.label, e.stamp = readLabel(m.Extracted)
	e.credits = lists.Filter(m.Comments, isCredit)
	e.comments = lists.Without(m.Comments, e.credits)
	e.author = t.authorOf(e)
	e.state = t.stateOf(e, m.Fuzzy)
	e.approvedFor = e.findApproval()
	return e
}

func (t *Template) authorOf(e *Entry) author {
	switch {
	case e.Forms.IsEmpty():
		return nobody
	case e.hasShippersCredit():
		return shipper
	case t.isEnglishCopy(e):
		return copier
	default:
		return person
	}
}

func (t *Template) stateOf(e *Entry, isFuzzy bool) state {
	isGuess := e.author == shipper && !t.repeatsShipped(e) // msgmerge took it from another message
	switch {
	case !isFuzzy && e.author == nobody:
		return blank
	case !isFuzzy:
		return live
	case e.Previous != nil || e.author == nobody || isGuess:
		return draft
	default:
		return withdrawn
	}
}

// findApproval takes no "#|" alone for proof, since the draft may have been edited since.
func (e *Entry) findApproval() *po.English {
	switch {
	case e.author == nobody || e.author == shipper || e.ID == "":
		return nil
	case e.state == live:
		return &e.English
	case e.Previous == nil || e.isDiscarded():
		return nil
	}
	// Format version 3 wrote no "#| msgid_plural", and stamped a draft only if its plural had not changed.
	for _, english := range []po.English{*e.Previous, {Key: e.Previous.Key, Plural: e.Plural}} {
		if e.isOurs() && e.stamp == e.stampFor(&english) {
			return &english
		}
	}
	if sameMeaning(*e.Previous, e.English) {
		return &e.English
	}
	return nil
}

// stampFor returns the stamp of a draft whose English has just changed. It has two jobs.
//
// It proves which English the forms were approved for, if any. An edited draft
// no longer matches its stamp.
//
// Also, the stamp is the line above the fuzzy flag, and changes with the
// English. So git sees a conflict if another branch removes that flag.
func (e *Entry) stampFor(approved *po.English) string {
	switch {
	case approved == nil:
		return fingerprint(e.ID)
	case approved.Plural == e.Plural:
		return fingerprint(e.ID, approved.ID, plainText(e.Forms))
	default:
		return fingerprint(e.ID, approved.ID, plainText(e.Forms), approved.Plural)
	}
}

// encode returns the entry that holds e in a slot of a file, or in a new one if the slot is nil.
func (t *Template) encode(e Entry, slot *Entry) *Entry {
	m := po.Message{
		English: e.English, Forms: e.Forms, Previous: e.Previous, Fuzzy: e.IsFuzzy(), Obsolete: e.obsolete,
		Remarks: po.Remarks{Comments: slices.Concat(e.comments, e.credits), Extracted: e.withStamp(e.stamp), References: e.references, Flags: e.flags},
	}
	if slot == nil {
		return t.decode(po.NewEntry(m))
	}
	if slices.Equal(e.comments, slot.comments) && slices.Equal(e.credits, slot.credits) {
		m.Comments = slot.stored.Message().Comments // a credit may stand anywhere among them
	}
	if next := slot.stored.With(m); next != slot.stored {
		return t.decode(next)
	}
	return slot
}

// isOurs reports whether an entry is paramcat's, and not another program's.
func (e *Entry) isOurs() bool { return e.markers != nil }

// isDiscarded reports whether an entry is a draft that another project went on
// to drop, which is too doubtful to go live.
func (e *Entry) isDiscarded() bool { return e.IsFuzzy() && e.obsolete && !e.isOurs() }

// IsFuzzy reports whether the forms wait for a translator.
func (w *work) IsFuzzy() bool { return w.state == draft || w.state == withdrawn }

// IsWithdrawn reports whether someone has marked the forms fuzzy, with no change in their English.
func (w *work) IsWithdrawn() bool { return w.state == withdrawn }

// isTranslators reports whether a translator would miss the forms, or their fuzzy mark.
func (w *work) isTranslators() bool {
	return w.author != nobody && (w.author != shipper || w.state == withdrawn)
}

func (e *Entry) isWorthKeeping() bool { return e.isTranslators() || len(e.comments) > 0 }

// approve sets the forms live, without the marks that have done their job.
func (e *Entry) approve() {
	e.state = live
	e.Previous = nil // a leftover "#|" could look like an approval later
	e.stamp = ""
	e.credits = lists.Filter(e.credits, e.isCurrentCredit)
	e.comments = lists.Without(e.comments, []string{e.asSuggestion()})
}

// withdraw makes a draft that only a translator sets live.
func (w *work) withdraw() {
	w.state = withdrawn
	w.Previous = nil
	w.approvedFor = nil
	w.stamp = ""
}

// outdate makes a draft of work that was done for other English.
func (e *Entry) outdate(previous, approvedFor *po.English) {
	e.state = draft
	e.Previous = previous
	e.approvedFor = approvedFor
	e.stamp = e.stampFor(approvedFor)
}

// resize cuts or pads the forms, and keeps in a comment any text that it cuts.
func (e *Entry) resize(count int) (isWhole bool) {
	forms := make(po.Forms, count)
	copy(forms, e.Forms)
	isWhole = sameForms(forms, e.Forms)
	if !isWhole {
		e.keepAsComment(e.Forms)
	}
	e.Forms = forms
	return isWhole
}

// asObsolete returns an entry that sets approved forms live if their English returns.
func (w *work) asObsolete() Entry {
	e := Entry{English: *w.approvedFor, work: work{Forms: w.Forms, state: live}, obsolete: true}
	if e.Plural == "" {
		e.resize(1)
	}
	return e
}

// Name returns what to call an entry in a report.
func (e *Entry) Name() string {
	if e.isOurs() {
		return e.markers[0].name
	}
	return `"` + prose.Reflow(e.ID) + `"`
}

// sameForms ignores empty forms at the end, which editors add and drop.
func sameForms(a, b po.Forms) bool {
	for i := range max(len(a), len(b)) {
		if a.At(i) != b.At(i) {
			return false
		}
	}
	return true
}

// sameMeaning reports whether two English texts differ by a cosmetic edit at most.
func sameMeaning(a, b po.English) bool {
	return a.Context == b.Context && gist(withoutUsage(a.ID)) == gist(withoutUsage(b.ID)) && gist(a.Plural) == gist(b.Plural)
}
