package translate

import (
	"cmp"
	"slices"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/po"
)

// Update brings a language's entries up to date with the template. Entries
// that are not paramcat's stay as they are, and all keep their order.
func (s *Sheet) Update() (Report, error) { return s.edit(nil).update(s.template.shippedFillsAGap) }

// UpdateStored is [Sheet.Update] for the stored template, which has no drafts, and
// also lists the overrides of the languages. The languages must be up to date.
func (s *Sheet) UpdateStored(languages []*Sheet) (Report, error) {
	return s.edit(s.template.listedOverrides(languages)).update(func(r ruling) ruling {
		if r.entry.Forms.IsEmpty() {
			r.entry.work = work{}
		}
		if s.template.overrides[r.Context] == r.unit {
			r.entry.explainOverride()
		}
		return r
	})
}

type editor struct {
	*index
	report   Report
	replaced map[*Entry]*Entry // a nil value removes the entry
	// New entries go after the entry of the unit before theirs, so that a file
	// keeps the order of the source. With no such entry, they go before first.
	after       map[*Entry][]*Entry
	first, last *Entry
	saved       map[po.Key]*Entry // the obsolete entries that have been added
}

func (s *Sheet) edit(listedOverrides []string) *editor {
	x := s.index(listedOverrides)
	return &editor{
		index: x, report: Report{},
		replaced: make(map[*Entry]*Entry, len(x.units)), after: make(map[*Entry][]*Entry), saved: make(map[po.Key]*Entry),
	}
}

// update places what the rules decide, after finish has had the last word on it.
func (e *editor) update(finish func(ruling) ruling) (Report, error) {
	var problems diag.Diagnostics
	for _, u := range e.units {
		if home := e.byKey[u.Key]; home != nil && home.Plural != "" && u.Plural == "" && !home.isOurs() && !home.obsolete {
			problems.Add(diag.Errorf(e.Position(home), "this message has plural forms, but is the text of %q", u.name()).
				WithHint("reword the text, or give this entry a msgctxt"))
			continue
		}
		e.place(finish(e.decide(u)))
	}
	if len(problems) > 0 {
		return nil, problems
	}
	for _, entry := range e.entries {
		if _, placed := e.replaced[entry]; !placed {
			e.retire(entry)
		}
	}
	e.apply()
	return e.report, nil
}

// place puts a ruling in the unit's own entry, or in the one that its content
// comes from, or else in a new one.
func (e *editor) place(r ruling) {
	if r.entry.Forms.IsEmpty() {
		r.entry.resize(e.formCount(r.English))
	}
	slot := r.home
	if r.from != r.home && r.home != nil {
		e.saveDraft(r.home, &r.entry)
	}
	if r.from != r.home && e.isMovable(r.from) {
		e.replaced[r.from] = nil
		slot = cmp.Or(slot, r.from)
	}
	placed := e.template.encode(e.template.labelled(r.entry, r.unit), slot)
	if r.outcome == unchanged && placed != slot {
		r.outcome = relabeling(slot, placed)
	}
	e.report.note(r.outcome, r.name())
	if slot == nil {
		e.after[e.last] = append(e.after[e.last], placed)
		return
	}
	e.replaced[slot] = placed
	e.last = slot
	e.first = cmp.Or(e.first, slot)
}

// relabeling tells news for translators from marks that have done their job,
// and from references that a tool has only stripped or numbered.
func relabeling(old, next *Entry) Outcome {
	if old.English == next.English && len(old.Forms) == len(next.Forms) && slices.Equal(old.lines, next.lines) && slices.Equal(old.flags, next.flags) {
		return Tidied
	}
	return Relabeled
}

// isMovable reports whether an entry has no use but to hand on its content.
func (e *editor) isMovable(entry *Entry) bool {
	_, claimed := e.replaced[entry]
	return !claimed && entry.isOurs() && !e.wanted[entry.Key] && len(e.template.foreignReferences(entry)) == 0
}

// saveDraft keeps the forms of an entry that is about to get others. They become an
// obsolete entry for the English that they were approved for or, failing that, a comment.
func (e *editor) saveDraft(old, next *Entry) {
	if !old.isTranslators() || sameForms(old.Forms, next.Forms) {
		return
	}
	if old.approvedFor == nil || e.wanted[old.approvedFor.Key] {
		next.keepAsComment(old.Forms)
		return
	}
	key := old.approvedFor.Key
	switch holder := cmp.Or(e.byKey[key], e.saved[key]); {
	case holder == nil:
		e.saved[key] = e.template.encode(old.asObsolete(), nil)
		e.after[old] = append(e.after[old], e.saved[key])
	case !sameForms(holder.Forms, old.Forms):
		next.keepAsComment(old.Forms)
	}
}

// retire deals with an entry that serves none of the template's texts.
func (e *editor) retire(entry *Entry) {
	next := *entry
	next.references = e.template.foreignReferences(entry)
	var outcome Outcome
	switch {
	case entry.obsolete && entry.author == shipper && !entry.isWorthKeeping(), !entry.obsolete && e.isSpareOverride(entry):
		e.replaced[entry] = nil
		outcome = Tidied
	case entry.obsolete || !entry.isOurs():
	case len(next.references) > 0: // code outside the sources still uses the entry
		next.relabel(nil, nil)
		next.stamp = ""
		e.replaced[entry] = e.template.encode(next, entry)
		outcome = Relabeled
	case entry.isWorthKeeping():
		next.obsolete = true
		e.replaced[entry] = e.template.encode(next, entry)
		outcome = Obsoleted
	default:
		e.replaced[entry] = nil
		outcome = Dropped
	}
	e.report.note(outcome, entry.Name())
}

func (e *editor) apply() {
	var entries []*Entry
	for _, entry := range e.entries {
		if entry == e.first {
			entries = append(entries, e.after[nil]...)
		}
		next, replaced := e.replaced[entry]
		if !replaced {
			next = entry
		}
		if next != nil {
			entries = append(entries, next)
		}
		entries = append(entries, e.after[entry]...)
	}
	if e.first == nil {
		entries = append(entries, e.after[nil]...)
	}
	e.setEntries(entries)
}
