package translate

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/po"
)

// Update brings a language's entries up to date with the template. Entries
// that are not paramcat's stay as they are, and all keep their order.
func (t *Template) Update(f *po.File) (Report, error) {
	taken := t.takeOutShipped(f)
	report, err := t.updateWork(f)
	if err != nil {
		return nil, err
	}
	t.putInShipped(f, taken, report)
	return report, nil
}

// updateWork is [Template.Update] without the filling in of shipped messages.
func (t *Template) updateWork(f *po.File) (Report, error) {
	return newEditor(t.index(f, nil)).update()
}

// UpdateStored is [Template.Update] for the stored template, which also lists
// the overrides of the languages. The languages must be up to date.
func (t *Template) UpdateStored(f *po.File, languages []*po.File) (Report, error) {
	e := newEditor(t.index(f, t.listedOverrides(languages)))
	e.forTranslators = false
	return e.update()
}

// An editor collects changes to a file, and applies them all at once.
type editor struct {
	*index
	report   Report
	replaced map[*po.Entry]*po.Entry // a nil value removes the entry
	// New entries go after the entry of the unit before theirs, so that a file
	// keeps the order of the source. With no such entry, they go before first.
	after       map[*po.Entry][]*po.Entry
	first, last *po.Entry
	texts       map[po.Key]string // the msgstr under every key of the file; made on first use

	forTranslators bool // false for the stored template, which has no drafts
}

func newEditor(x *index) *editor {
	return &editor{
		index: x, report: Report{}, forTranslators: true,
		replaced: make(map[*po.Entry]*po.Entry, len(x.units)), after: make(map[*po.Entry][]*po.Entry),
	}
}

func (e *editor) update() (Report, error) {
	var problems diag.Diagnostics
	for _, u := range e.units {
		if home := e.byKey[u.key]; home != nil && home.Plural != nil && u.plural == "" && !e.isOurs(home) {
			problems.Add(diag.Errorf(e.file.Position(home), "this message has plural forms, but is the text of %q", u.name()).
				WithHint("reword the text, or give this entry a msgctxt"))
			continue
		}
		e.place(e.decide(u))
	}
	if len(problems) > 0 {
		return nil, problems
	}
	for _, entry := range e.file.Entries {
		if _, placed := e.replaced[entry]; !placed && e.isOurs(entry) && !entry.Obsolete {
			e.retire(entry)
		}
	}
	e.apply()
	return e.report, nil
}

// place puts a ruling in the unit's own entry, or in the one that its content
// comes from, or else in a new one.
func (e *editor) place(r ruling) {
	if !e.forTranslators && r.message.Text == "" {
		r.message.Fuzzy = false
		r.message.Previous = nil
		r.stamp = ""
	}
	m := e.shaped(r.message, r.unit)
	if m.Fuzzy && !r.message.Fuzzy {
		r.outcome = Fuzzy
	}
	if !e.forTranslators && e.template.overrides[m.Context] == r.unit {
		m = explainOverride(m)
	}
	slot := r.home
	if r.from != r.home && r.home != nil {
		m = e.keepingDraft(r.home, m)
	}
	if r.from != r.home && e.isMovable(r.from) {
		e.replaced[r.from] = nil
		if slot == nil {
			slot = r.from
		}
	}
	m = e.template.labelled(m, r.unit, r.stamp)
	if slot == nil {
		e.after[e.last] = append(e.after[e.last], po.NewEntry(m))
		e.report.note(r.outcome, r.name())
		return
	}
	e.replace(slot, m)
	if r.outcome == unchanged && e.replaced[slot] != slot {
		r.outcome = relabeling(slot, m)
	}
	e.report.note(r.outcome, r.name())
}

// relabeling tells a new comment from references that a tool has only stripped or numbered.
func relabeling(old *po.Entry, m po.Message) Outcome {
	m.References = old.Message().References
	if old.With(m) == old {
		return Tidied
	}
	return Relabeled
}

func (e *editor) replace(slot *po.Entry, m po.Message) {
	e.replaced[slot] = slot.With(m)
	e.last = slot
	if e.first == nil {
		e.first = slot
	}
}

// isMovable reports whether an entry has no use but to hand on its content.
func (e *editor) isMovable(entry *po.Entry) bool {
	_, claimed := e.replaced[entry]
	return !claimed && e.isOurs(entry) && !e.wanted[entry.Key] && len(e.template.foreignReferences(entry.Message())) == 0
}

// keepingDraft saves the fuzzy text of an entry that is about to get another.
// The text becomes an obsolete entry for the English that it was approved for or,
// failing that, a comment in the message that is returned.
func (e *editor) keepingDraft(old *po.Entry, next po.Message) po.Message {
	forms := old.Message().Texts()
	if !hasText(old.Message()) || slices.Equal(forms, next.Texts()) {
		return next
	}
	key, known := e.approvedFor(old)
	stored, inUse := e.textsByKey()[key]
	switch {
	case !known || e.wanted[key] || inUse && stored != old.Text || old.Plural != nil:
		next.Comments = union(next.Comments, []string{earlierDraftPrefix + po.Escape(strings.Join(forms, " | "))})
	case !inUse:
		e.texts[key] = old.Text
		e.after[old] = append(e.after[old], po.NewEntry(po.Message{Key: key, Text: old.Text, Obsolete: true}))
	}
	return next
}

func (e *editor) textsByKey() map[po.Key]string {
	if e.texts == nil {
		e.texts = make(map[po.Key]string, len(e.file.Entries))
		for _, entry := range e.file.Entries {
			e.texts[entry.Key] = entry.Text
		}
	}
	return e.texts
}

// retire deals with an entry of paramcat's whose English is gone.
func (e *editor) retire(entry *po.Entry) {
	m := entry.Message()
	name := e.labels[entry].markers[0].name
	m.References = e.template.foreignReferences(m)
	switch {
	case e.isSpareOverride(entry):
		e.replaced[entry] = nil
		e.report.note(Tidied, name)
	case len(m.References) > 0: // code outside the sources still uses the entry
		m.Extracted = e.labels[entry].others
		e.replaced[entry] = entry.With(m)
		e.report.note(Relabeled, name)
	case hasText(m) || len(m.Comments) > 0:
		m.Obsolete = true
		e.replaced[entry] = entry.With(m)
		e.report.note(Obsoleted, name)
	default:
		e.replaced[entry] = nil
		e.report.note(Dropped, name)
	}
}

func (e *editor) apply() {
	var entries []*po.Entry
	for _, entry := range e.file.Entries {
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
	e.file.Entries = entries
}
