package translate

import (
	"cmp"
	"slices"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/po"
)

// Merge brings the work in a mailed file into a sheet, entry by entry. An entry
// that the mailed file lacks stays, since editors purge and people cut files.
// base is what the mailed file started from, or nil if that is not known.
func (s *Sheet) Merge(mailed, base *po.File) (Merged, error) {
	t := *s.template
	t.stored = nil // an older copy's msgids would look typed over
	s.template = &t
	m := newMerger(s, mailed, base)
	m.restoreComments()
	if err := cmp.Or(m.align(), m.screen()); err != nil {
		return Merged{}, err
	}
	return m.merge()
}

// restoreComments gives a mailed copy what a tool has stripped from it. Without its
// markers, an entry could not follow a rewording, and without its credit, it would be nobody's.
func (m *merger) restoreComments() {
	hasComments := func(e *Entry) bool { return len(e.comments)+len(e.credits) > 0 }
	hasCredit := func(e *Entry) bool { return len(e.credits) > 0 }
	// A translator may delete the last comment, but not every credit or every marker with it.
	isStripped := !slices.ContainsFunc(m.theirs.entries, hasComments) &&
		(slices.ContainsFunc(m.base.entries, hasCredit) || !slices.ContainsFunc(m.theirs.entries, (*Entry).isOurs))
	m.theirs.rewrite(func(e *Entry) {
		base := cmp.Or(m.base.byKey[e.Key], e)
		if !e.isOurs() && base.isOurs() {
			e.relabel(base.markers, e.advice)
		}
		if isStripped {
			e.comments = base.comments
			e.credits = base.credits
		}
	})
}

// screen makes a draft of each new translation that users must not get. A control
// character refuses the file, since it may show that the whole file is in another charset.
func (m *merger) screen() error {
	var problems diag.Diagnostics
	for _, e := range m.theirs.Entries() {
		if sameWork(e, m.base.known[e.Key]) || sameWork(e, m.ours.byKey[e.Key]) {
			continue
		}
		switch d := m.theirs.FaultOf(e); {
		case e.author == copier:
			m.Report.note(Copied, e.Name())
		case d == nil:
		case d.Code == ControlCharacter:
			problems.Add(*d)
		default:
			m.Faults.Add(diag.Warningf(d.Position, d.Code, "%s is not set live: %s", e.Name(), d.Message).WithHint("%s", d.Hint))
			m.isFaulty[e] = true
			e.withdraw()
		}
	}
	return problems.Err()
}
