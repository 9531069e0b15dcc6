package translate

import (
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// Update brings a file's entries up to date with the template. Entries that
// are not paramcat's stay as they are, and all keep their order.
func (t *Template) Update(f *po.File) (Report, error) {
	s := t.survey(f)
	e := newEditor(s)
	var problems diag.Diagnostics
	for _, u := range s.units {
		if home := s.byKey[u.key]; home != nil && home.Plural != nil {
			problems.Add(diag.Errorf(f.Position(home), "this message has plural forms, but is the help of %q", u.name()).
				WithHint("reword the help, or give this entry a msgctxt"))
			continue
		}
		e.place(s.rule(u))
	}
	if len(problems) > 0 {
		return nil, problems
	}
	for _, entry := range f.Entries {
		if _, placed := e.replaced[entry]; !placed && s.owners[entry] != nil && !entry.Obsolete {
			e.retire(entry)
		}
	}
	e.apply()
	return e.report, nil
}

// An editor collects changes to a file, and applies them all at once.
type editor struct {
	*survey
	report   Report
	replaced map[*po.Entry]*po.Entry // by nil, to remove
	// New entries go after the entry of the unit before theirs, so that a file
	// keeps the order of the source. Those with none go before the first.
	after       map[*po.Entry][]*po.Entry
	first, last *po.Entry
	taken       map[po.Key]string // the text under every key; made on first use
}

func newEditor(s *survey) *editor {
	return &editor{survey: s, report: Report{}, replaced: make(map[*po.Entry]*po.Entry, len(s.units)), after: make(map[*po.Entry][]*po.Entry)}
}

func (e *editor) place(r ruling) {
	if r.home != nil && r.from != r.home {
		e.keepDraft(r.home, &r.message)
	}
	e.template.label(&r.message, r.unit)

	slot := r.home
	if _, claimed := e.replaced[r.from]; r.from != r.home && !claimed && e.movable(r.from) {
		if e.replaced[r.from] = nil; slot == nil {
			slot = r.from
		}
	}
	if slot == nil {
		e.after[e.last] = append(e.after[e.last], po.NewEntry(r.message))
	} else {
		e.replaced[slot] = slot.With(r.message)
		if e.last = slot; e.first == nil {
			e.first = slot
		}
	}
	if r.outcome == unchanged && e.replaced[slot] != slot {
		r.outcome = Relabeled
	}
	e.report.note(r.outcome, r.name())
}

// movable reports whether an entry has no use but to hand on its content.
func (e *editor) movable(entry *po.Entry) bool {
	return e.owners[entry] != nil && !e.wanted[entry.Key] && len(e.template.foreignReferences(new(entry.Message()))) == 0
}

// keepDraft saves the fuzzy text of an entry that is about to get another. It
// becomes an obsolete entry for the English that it was approved for or, if
// that cannot be, a comment.
func (e *editor) keepDraft(old *po.Entry, next *po.Message) {
	if old.Text == "" || old.Text == next.Text {
		return
	}
	if e.taken == nil {
		e.taken = make(map[po.Key]string, len(e.file.Entries))
		for _, entry := range e.file.Entries {
			e.taken[entry.Key] = entry.Text
		}
	}
	if key, known := approvedFor(old); known && key.ID != "" {
		text, inUse := e.taken[key]
		if text == old.Text && key != old.Key {
			return
		}
		if !inUse && !e.wanted[key] {
			e.taken[key] = old.Text
			e.after[old] = append(e.after[old], po.NewEntry(po.Message{Key: key, Text: old.Text, Obsolete: true}))
			return
		}
	}
	next.Comments = union(next.Comments, []string{"Earlier draft: " + prose.Reflow(old.Text)})
}

// retire deals with an entry of paramcat's whose English is gone.
func (e *editor) retire(entry *po.Entry) {
	m, name := entry.Message(), e.owners[entry][0]
	m.References = e.template.foreignReferences(&m)
	switch {
	case len(m.References) > 0: // others still use it
		_, m.Extracted = splitMarkers(m.Extracted)
		e.replaced[entry] = entry.With(m)
		e.report.note(Relabeled, name)
	case m.Text != "" || len(m.Comments) > 0:
		m.Obsolete = true
		e.replaced[entry] = entry.With(m)
		e.report.note(Obsoleted, name)
	default:
		e.replaced[entry] = nil
		e.report.note(Dropped, name)
	}
}

func (e *editor) apply() {
	entries := make([]*po.Entry, 0, len(e.file.Entries)+len(e.after[nil]))
	for _, entry := range e.file.Entries {
		if entry == e.first {
			entries = append(entries, e.after[nil]...)
		}
		if next, replaced := e.replaced[entry]; !replaced {
			entries = append(entries, entry)
		} else if next != nil {
			entries = append(entries, next)
		}
		entries = append(entries, e.after[entry]...)
	}
	if e.first == nil {
		entries = append(entries, e.after[nil]...)
	}
	e.file.Entries = entries
}
