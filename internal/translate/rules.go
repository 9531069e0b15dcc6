package translate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// A ruling is the content that the rules give to a unit's entry.
type ruling struct {
	*unit
	entry   Entry
	home    *Entry // the entry that already has the unit's key, if any
	from    *Entry // the entry that the content comes from, if any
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

// asItStands returns a unit's own entry, or an empty one. A key has no room for
// the msgid_plural, so an entry that has the key may still be for other English.
func (x *index) asItStands(u *unit) ruling {
	home := x.byKey[u.Key]
	if home == nil {
		return ruling{unit: u, entry: Entry{English: u.English}, outcome: Added}
	}
	r := ruling{unit: u, entry: *home, home: home, from: home}
	r.entry.English = u.English
	r.entry.obsolete = false
	if home.obsolete {
		r.outcome = Restored
	}
	switch {
	case !sameMeaning(home.English, u.English):
		return x.reworded(r, home)
	case home.state == blank && home.Previous != nil:
		r.entry.state = draft // gettext's tools drop the flag from an empty entry
	case home.state == blank:
		r.entry.stamp = ""
	case home.isDiscarded():
		r.entry.withdraw()
	}
	return r
}

// approvedStaysLive: a translation that is not fuzzy stays as it is.
func approvedStaysLive(_ *index, r ruling) (ruling, bool) {
	if r.entry.state != live || !r.entry.isTranslators() {
		return r, false
	}
	r.entry.approve()
	return r, true
}

// withdrawnStaysWithdrawn: a translator's fuzzy mark is never overruled.
func withdrawnStaysWithdrawn(_ *index, r ruling) (ruling, bool) {
	return r, r.home != nil && r.home.isOurs() && r.home.state == withdrawn
}

// approvedElsewhereGoesLive: a translation that was approved for this English,
// give or take a cosmetic edit, goes live wherever in the file it is.
func approvedElsewhereGoesLive(x *index, r ruling) (ruling, bool) {
	approvals := slices.DeleteFunc(slices.Clone(x.approvals[r.gist]), func(a approval) bool { return x.isLookAlike(a, r.unit) })
	if len(approvals) == 0 {
		return r, false
	}
	merits := []func(approval) bool{ // the weightiest first
		func(a approval) bool { return a.english == r.English },
		func(a approval) bool { return x.serves(a.Entry, r.unit) },
		func(a approval) bool { return a.state == live },
		func(a approval) bool { return !a.obsolete },
	}
	for _, merit := range merits {
		if slices.ContainsFunc(approvals, merit) {
			approvals = lists.Filter(approvals, merit)
		}
	}
	return x.approving(r, approvals[0]), true
}

func (x *index) approving(r ruling, a approval) ruling {
	r, _ = x.taking(r, a.Entry)
	if a.hadUsage {
		r.entry.Forms = a.Forms.Map(func(form string) string { return fitEdges(afterTab(form), r.ID) })
	}
	r.entry.approve()
	r.outcome = Restored
	if a.english != r.English {
		r.outcome = Cosmetic
	}
	return r
}

// isLookAlike reports whether an approval is for another text that still exists,
// and so may mean something else. Only two options' helps are taken to mean the same.
func (x *index) isLookAlike(a approval, u *unit) bool {
	other := x.template.byKey[a.english.Key]
	if other == nil || other == u || other.isHelp && u.isHelp {
		return false
	}
	return !x.serves(a.Entry, u)
}

// serves reports whether an entry's markers name one of a unit's texts.
func (x *index) serves(e *Entry, u *unit) bool {
	return slices.ContainsFunc(e.markers, func(m marker) bool {
		return x.template.byName[m.name] == u || x.template.overrides[m.name] == u
	})
}

// draftStaysADraft: any other draft waits for a translator.
func draftStaysADraft(_ *index, r ruling) (ruling, bool) { return r, r.entry.isTranslators() }

// rewordedNeedsReview: when a text's English changes, its entry becomes fuzzy.
// Even an empty entry does, since another branch may be translating the old English.
func rewordedNeedsReview(x *index, r ruling) (ruling, bool) {
	old := x.predecessor(r.unit)
	if old == nil {
		return r, false
	}
	return x.reworded(r, old), true
}

func (x *index) reworded(r ruling, old *Entry) ruling {
	if old.author != person {
		return x.rewordedGap(r, old)
	}
	r, isWhole := x.taking(r, old)
	r.entry.doubtSuggestions()
	r.outcome = Fuzzy
	// An approval for today's English would have set the text live, unless a translator withdrew the text.
	if approved := x.current(old, old.approvedFor); approved != nil && isWhole && !sameMeaning(*approved, r.English) {
		r.entry.outdate(approved, approved)
		return r
	}
	r.entry.outdate(x.earlierEnglish(old, r.English), nil)
	return r
}

// earlierEnglish returns what to show as the "#|" of a draft that is not known
// to be approved. It never returns today's English, which would set the draft live.
func (x *index) earlierEnglish(old *Entry, today po.English) *po.English {
	if old.state == withdrawn {
		return nil
	}
	for _, english := range []*po.English{old.Previous, &old.English} {
		if current := x.current(old, english); current != nil && !sameMeaning(*current, today) {
			return current
		}
	}
	return nil
}

// rewordedGap takes only the comments of an entry that has no person's text.
func (x *index) rewordedGap(r ruling, old *Entry) ruling {
	r = r.withRemarksOf(old)
	previous := x.current(old, &old.English)
	if sameMeaning(*previous, r.English) {
		previous = cmp.Or(x.earlierEnglish(old, r.English), r.entry.Previous)
	} else if x.wasTypedOver(old, r.ID) {
		r.entry.comments = lists.Union(r.entry.comments, []string{typedOverPrefix + prose.Reflow(old.ID)})
	}
	r.entry.work = work{}
	if previous != nil {
		r.entry.outdate(previous, nil)
	}
	return r
}

// wasTypedOver spots a translation that was typed in place of the msgid. An
// older English, as from another branch, has words in common with today's.
func (x *index) wasTypedOver(e *Entry, english string) bool {
	if len(x.template.stored) == 0 || x.template.stored[e.ID] || x.wanted[e.Key] {
		return false
	}
	words := strings.Fields(e.ID)
	return 2*len(lists.Without(words, strings.Fields(english))) > len(words)
}

// predecessor returns the entry that held the unit's English before a cosmetic
// edit, or else the one that held one of its texts before a rewording.
func (x *index) predecessor(u *unit) *Entry {
	found := x.leftovers[u.gist.Key]
	home := x.byKey[u.Key]
	established := home != nil && !home.obsolete && home.isOurs()
	for _, m := range u.markers {
		old := x.holders[holder{u.Context, m.name}]
		for _, name := range x.template.oldNames[m.name] {
			old = cmp.Or(old, x.holders[holder{u.Context, name}])
		}
		if old == nil || old == home {
			continue
		}
		// When options swap texts, each translation stays with its text.
		if established && x.wanted[old.Key] {
			continue
		}
		if found == nil || !found.isTranslators() && old.isTranslators() {
			found = old
		}
	}
	return found
}

// taking returns a ruling with another entry's work and comments, and whether it has room for all the forms.
func (x *index) taking(r ruling, from *Entry) (next ruling, isWhole bool) {
	next = r.withRemarksOf(from)
	next.entry.work = from.work
	next.entry.Forms = from.Forms.Map(func(form string) string { return fitEdges(form, r.ID) })
	if sameForms(from.Forms, r.entry.Forms) {
		next.entry.credits = lists.Union(r.entry.credits, from.credits)
	}
	if (from.Plural == "") == (r.Plural == "") {
		return next, true
	}
	isWhole = next.entry.resize(x.formCount(r.English))
	return next, isWhole
}

func (r ruling) withRemarksOf(from *Entry) ruling {
	r.from = from
	r.entry.comments = lists.Union(r.entry.comments, from.comments)
	if from.isOurs() {
		r.entry.others = lists.Union(from.others, r.entry.others)
		r.entry.flags = lists.Union(r.entry.flags, from.flags)
	}
	return r
}
