package translate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// A ruling is the content that the rules give to a unit's entry.
type ruling struct {
	*unit
	message po.Message
	stamp   string
	home    *po.Entry // the entry that already has the unit's key, if any
	from    *po.Entry // the entry that the content comes from, if any
	outcome Outcome
}

// A rule is given the unit's entry as it stands. If the rule fits, it says what the
// entry is to hold.
type rule func(x *index, current ruling) (next ruling, fits bool)

// rules are tried in order, and the first that fits decides. The manual lists
// them in the same words. If none fits, the entry is empty.
var rules = []rule{
	approvedStaysLive,
	withdrawnStaysWithdrawn,
	approvedElsewhereGoesLive,
	draftStaysADraft,
	rewordedNeedsReview,
}

func (x *index) decide(u *unit) ruling {
	current := x.asItStands(u)
	for _, rule := range rules {
		if next, fits := rule(x, current); fits {
			return next
		}
	}
	return current
}

// asItStands returns a unit's own entry, or an empty one, without the marks
// that have done their job.
func (x *index) asItStands(u *unit) ruling {
	home := x.byKey[u.key]
	if home == nil {
		return ruling{unit: u, message: po.Message{Key: u.key}, outcome: Added}
	}
	r := ruling{unit: u, message: home.Message(), stamp: x.labels[home].stamp, home: home, from: home}
	if home.Obsolete {
		r.message.Obsolete = false
		r.outcome = Restored
	}
	switch {
	case home.Text == "" && home.Previous != nil && !home.Fuzzy:
		r.message.Fuzzy = true // gettext's tools drop the flag from an empty entry
		r.outcome = cmp.Or(r.outcome, Tidied)
	case !home.Fuzzy && (home.Previous != nil || r.stamp != ""), x.isDiscarded(home):
		r.message.Previous = nil // a leftover "#|" could look like an approval later
		r.stamp = ""
		r.outcome = cmp.Or(r.outcome, Tidied)
	}
	return r
}

// approvedStaysLive: a translation that is not fuzzy stays as it is.
func approvedStaysLive(_ *index, r ruling) (ruling, bool) {
	if r.message.Text == "" || r.message.Fuzzy {
		return r, false
	}
	if outdated := outdatedComments(r.message); len(outdated) > 0 {
		r.message.Comments = without(r.message.Comments, outdated)
		r.outcome = cmp.Or(r.outcome, Tidied)
	}
	return r, true
}

// withdrawnStaysWithdrawn: a translator's fuzzy mark is never overruled.
func withdrawnStaysWithdrawn(x *index, r ruling) (ruling, bool) {
	return r, r.home != nil && x.isWithdrawn(r.home)
}

// approvedElsewhereGoesLive: a translation that was approved for this English,
// give or take a cosmetic edit, goes live wherever in the file it is.
func approvedElsewhereGoesLive(x *index, r ruling) (ruling, bool) {
	approvals := slices.DeleteFunc(slices.Clone(x.approvals[r.gist]), func(a approval) bool { return x.isLookAlike(a, r.unit) || !r.fitsPlural(a.Plural) })
	if len(approvals) == 0 {
		return r, false
	}
	best := slices.MaxFunc(approvals, func(a, b approval) int {
		return cmp.Or(
			prefer(a.english == r.key.ID, b.english == r.key.ID),
			prefer(x.serves(a.Entry, r.unit), x.serves(b.Entry, r.unit)),
			prefer(!a.Fuzzy, !b.Fuzzy),
			prefer(!a.Obsolete, !b.Obsolete),
		)
	})
	r = x.taking(r, best.Entry)
	if best.hadUsage {
		r.message.Text = fitEdges(afterTab(best.Text), r.key.ID)
	}
	r.message.Fuzzy = false
	r.message.Previous = nil
	r.message.Comments = without(r.message.Comments, outdatedComments(r.message))
	r.stamp = ""
	r.outcome = Restored
	if best.english != r.key.ID {
		r.outcome = Cosmetic
	}
	return r, true
}

// isLookAlike reports whether an approval is for another text that still exists,
// and so may mean something else. Only two options' helps are taken to mean the same.
func (x *index) isLookAlike(a approval, u *unit) bool {
	other := x.template.byKey[po.In(u.key.Context, a.english)]
	if other == nil || other == u || other.isHelp && u.isHelp {
		return false
	}
	return !x.serves(a.Entry, u)
}

// prefer compares two things by whether each has a merit.
func prefer(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	default:
		return -1
	}
}

// serves reports whether an entry's markers name one of a unit's texts.
func (x *index) serves(e *po.Entry, u *unit) bool {
	return slices.ContainsFunc(x.labels[e].markers, func(m marker) bool {
		return x.template.byName[m.name] == u || x.template.overrides[m.name] == u
	})
}

// draftStaysADraft: any other draft waits for a translator.
func draftStaysADraft(_ *index, r ruling) (ruling, bool) { return r, hasText(r.message) }

// rewordedNeedsReview: when a text's English changes, its entry becomes fuzzy.
// Even an empty entry does, since another branch may be translating the old English.
func rewordedNeedsReview(x *index, r ruling) (ruling, bool) {
	old := x.predecessor(r.unit)
	if old == nil {
		return r, false
	}
	r = x.taking(r, old)
	if old.Text == "" || x.template.isEnglishCopy(old.Message()) {
		r.message.Text = ""
		return x.rewordEmpty(r, old), true
	}
	previous, isApproved := x.previousOf(old, r.key)
	r.message.Fuzzy = true
	r.message.Previous = previous
	isApproved = isApproved && r.fitsPlural(old.Plural) // a "#|" does not record the old plural
	r.message.Comments = withoutApprovals(r.message.Comments)
	r.stamp = stampOf(r.message, isApproved)
	r.outcome = Fuzzy
	return r, true
}

// previousOf returns the "#|" for a draft of today's English that is made from an
// old entry, and whether the draft's text was approved for that "#|".
func (x *index) previousOf(old *po.Entry, today po.Key) (previous *po.Key, isApproved bool) {
	english, isApproved := x.approvedFor(old)
	english = x.currentKey(old, english)
	// An approval for today's English would have set the text live, unless a translator withdrew the text.
	if !isApproved || sameMeaning(english, today) {
		return x.earlierEnglish(old, today), false
	}
	return &english, true
}

// earlierEnglish returns what to show as the "#|" of a draft that is not known
// to be approved. It never returns today's English, which would set the draft live.
func (x *index) earlierEnglish(old *po.Entry, today po.Key) *po.Key {
	if old.Previous == nil {
		return nil // a withdrawn translation stays withdrawn
	}
	for _, key := range []po.Key{*old.Previous, old.Key} {
		if current := x.currentKey(old, key); !sameMeaning(current, today) {
			return &current
		}
	}
	return nil
}

func (x *index) rewordEmpty(r ruling, old *po.Entry) ruling {
	before := x.currentKey(old, old.Key)
	switch {
	case !sameMeaning(before, r.key):
		r.message.Previous = &before
		if x.wasTypedOver(old, r.key.ID) {
			r.message.Comments = union(r.message.Comments, []string{typedOverPrefix + prose.Reflow(old.ID)})
		}
	case old.Previous != nil:
		r.message.Previous = x.earlierEnglish(old, r.key)
	}
	if r.message.Previous != nil {
		r.message.Fuzzy = true
		r.stamp = stampOf(r.message, false)
	}
	return r
}

// wasTypedOver spots a translation that was typed in place of the msgid. An
// older English, as from another branch, has words in common with today's.
func (x *index) wasTypedOver(e *po.Entry, english string) bool {
	if len(x.template.stored) == 0 || x.template.stored[e.ID] || x.wanted[e.Key] {
		return false
	}
	words := strings.Fields(e.ID)
	return 2*len(without(words, strings.Fields(english))) > len(words)
}

// predecessor returns the entry that held the unit's English before a cosmetic
// edit, or else the one that held one of its texts before a rewording.
func (x *index) predecessor(u *unit) *po.Entry {
	found := x.leftovers[u.gist]
	home := x.byKey[u.key]
	established := home != nil && !home.Obsolete && x.isOurs(home)
	for _, m := range u.markers {
		old := x.holders[holder{u.key.Context, m.name}]
		for _, name := range x.template.oldNames[m.name] {
			old = cmp.Or(old, x.holders[holder{u.key.Context, name}])
		}
		if old == nil || old == home {
			continue
		}
		// When options swap texts, each translation stays with its text.
		if established && x.wanted[old.Key] {
			continue
		}
		if found == nil || found.Text == "" && old.Text != "" {
			found = old
		}
	}
	return found
}

// taking returns a ruling with another entry's translation and comments.
func (x *index) taking(r ruling, from *po.Entry) ruling {
	m := from.Message()
	if m.Text != r.message.Text {
		r.message.Comments = withoutCredits(r.message.Comments)
	}
	r.from = from
	r.message.Text = fitEdges(m.Text, r.key.ID)
	r.message.Plural = m.Plural
	if m.Plural != nil {
		r.message.Plural = &po.Plural{ID: m.Plural.ID}
		for _, form := range m.Plural.Texts {
			r.message.Plural.Texts = append(r.message.Plural.Texts, fitEdges(form, r.key.ID))
		}
	}
	r.message.Comments = union(r.message.Comments, m.Comments)
	if x.isOurs(from) {
		r.message.Extracted = append(without(x.labels[from].others, r.message.Extracted), r.message.Extracted...)
		r.message.Flags = union(r.message.Flags, m.Flags)
	}
	return r
}
