package translate

import (
	"cmp"
	"maps"
	"slices"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/po"
)

// A Merged says what a merge did.
type Merged struct {
	Report    Report
	Conflicts []Conflict
	Faults    diag.Diagnostics // warnings of the mailed translations that were held back
}

// A Conflict is an entry for which the two sides disagree. Ours stays, and
// theirs is kept as a suggestion.
type Conflict struct {
	Name         string
	Ours, Theirs *Entry
}

// MergeBranches is [Sheet.Merge] for git, which has no sources to read in the
// middle of a merge. The English comes from the files' own markers, and an entry
// that their branch deleted goes. Our file receives the result.
func MergeBranches(ours, theirs, base *po.File) (Merged, error) {
	lang, _ := locale.ParseLoosely(ours.Header().Get("Language")) // without one, nothing is shipped
	t := NewTemplate(nil, nil).For(lang)
	m := newMerger(t.Read(ours), theirs, base)
	m.branches = true
	renames := m.ours.renamesSince(m.base.Sheet)
	maps.Copy(renames, m.theirs.renamesSince(m.base.Sheet))
	*t = *NewTemplate(mergeTexts(m.ours.texts(), m.theirs.texts(), m.base.texts()), renames).For(lang)
	if err := m.align(); err != nil {
		return Merged{}, err
	}
	return m.merge()
}

type merger struct {
	Merged
	ours              *Sheet
	theirs, base      side
	hasBase, branches bool
	isFaulty          map[*Entry]bool // their entries that have been made drafts
	misfits           []*Entry        // ours that a new rule has made drafts
}

func newMerger(ours *Sheet, theirs, base *po.File) *merger {
	m := &merger{Merged: Merged{Report: Report{}}, ours: ours, hasBase: base != nil, isFaulty: make(map[*Entry]bool)}
	m.theirs.Sheet = ours.template.Read(theirs)
	m.base.Sheet = ours.template.Read(cmp.Or(base, po.New("")))
	return m
}

// A side is a copy of our file. Once it is up to date, it has the same keys as ours.
type side struct {
	*Sheet
	known    map[po.Key]*Entry // without the entries for texts that the copy did not have
	wasInUse map[po.Key]bool   // before the update
}

// asItIs lets a merge see a gap as a gap, where an update would fill it.
func asItIs(r ruling) ruling { return r }

func (s *side) update() error {
	s.wasInUse = make(map[po.Key]bool, len(s.entries))
	for _, e := range s.entries {
		s.wasInUse[e.Key] = !e.obsolete
	}
	texts := textsByName(s.texts())
	hadText := func(m marker) bool { return texts[m.name].Name != "" }
	_, err := s.edit(nil).update(asItIs)
	s.known = make(map[po.Key]*Entry, len(s.entries))
	for _, e := range s.entries {
		_, hadKey := s.wasInUse[e.Key]
		if e.ID != "" && (hadKey || e.Previous != nil || e.isWorthKeeping() || slices.ContainsFunc(e.markers, hadText)) {
			s.known[e.Key] = e
		}
	}
	return err
}

// align gives all three copies one plural rule and one English.
func (m *merger) align() error {
	m.mergeHeader()
	m.followOurRule()
	_, err := m.ours.edit(nil).update(asItIs)
	return cmp.Or(err, m.theirs.update(), m.base.update())
}

func (m *merger) merge() (Merged, error) {
	m.ours.setEntries(slices.Concat(m.mergeOurs(), m.theirsAlone(), m.approvedForOtherEnglish()))
	for _, e := range m.misfits {
		if now := m.ours.byKey[e.Key]; now != nil && now.IsFuzzy() {
			m.Report.note(Misfit, e.Name())
		}
	}
	_, err := m.ours.Update()
	return m.Merged, err
}

// followOurRule puts the other two copies' plurals in the order of our merged header.
func (m *merger) followOurRule() {
	sent := m.ours
	if m.hasBase {
		sent = m.base.Sheet
	}
	if m.theirs.ruleErr != nil {
		m.theirs.rule = sent.rule
	}
	// An editor may change a mailed file's rule, and leave the plurals as they were sent.
	keepsOldOrder := func(e *Entry) bool { return !m.branches && sent.ruleErr == nil && sameWork(e, sent.byKey[e.Key]) }
	fromSent := sent.rule.MoveTo(m.ours.rule)
	fromTheirs := m.theirs.rule.MoveTo(m.ours.rule)
	m.theirs.rewrite(func(e *Entry) {
		if keepsOldOrder(e) {
			e.moveForms(fromSent)
		} else {
			e.moveForms(fromTheirs)
		}
	})
	m.theirs.rule = m.ours.rule
	m.theirs.ruleErr = m.ours.ruleErr
	m.base.follow(m.ours.rule)
}

func (m *merger) mergeOurs() []*Entry {
	var entries []*Entry
	for _, ours := range m.ours.entries {
		theirs := m.theirs.known[ours.Key]
		base := m.base.known[ours.Key]
		switch {
		case theirs != nil:
			merged := m.mergeEntry(contest{ours, theirs, base, m.theirs.wasInUse[ours.Key], m.isFaulty[theirs]})
			entries = append(entries, m.ours.template.encode(merged, ours))
		case m.branches && isUntouched(ours, base) && m.ours.template.byKey[ours.Key] == nil:
			// Their branch deleted the entry.
		default:
			entries = append(entries, ours)
		}
	}
	return entries
}

// theirsAlone returns the entries that only their side has, and that are worth having.
func (m *merger) theirsAlone() []*Entry {
	var entries []*Entry
	for _, theirs := range m.theirs.entries {
		e := *theirs
		switch {
		case m.ours.byKey[e.Key] != nil || e.ID == "":
		case isUntouched(theirs, m.base.known[e.Key]): // our side deleted the entry
		case !m.branches && !e.isWorthKeeping():
		case !m.hasBase && !e.isOurs():
			m.Report.note(Unknown, e.Name())
		default:
			if !m.hasBase && m.wouldHide(theirs) {
				e.withdraw()
			}
			entries = append(entries, m.ours.template.encode(e, nil))
			m.Report.note(takenOutcome(&e), e.Name())
		}
	}
	return entries
}

// wouldHide reports whether an entry is an override that hides a translation which
// their side has not seen. With no base, the override may be one that our side removed.
func (m *merger) wouldHide(e *Entry) bool {
	seen := m.theirs.known[po.In("", e.ID)]
	shared := m.ours.hiddenBy(e.Key)
	return e.state == live && !e.obsolete && shared != nil && (seen == nil || !sameForms(seen.Forms, shared.Forms))
}

// approvedForOtherEnglish keeps, as obsolete entries, the suggestions that are
// drafts only because the English differs. They go live if that English returns.
func (m *merger) approvedForOtherEnglish() []*Entry {
	var entries []*Entry
	isKept := make(map[po.Key]bool)
	for _, c := range m.Conflicts {
		english := c.Theirs.approvedFor
		if english != nil && m.ours.byKey[english.Key] == nil && m.theirs.byKey[english.Key] == nil && !isKept[english.Key] {
			isKept[english.Key] = true
			entries = append(entries, m.ours.template.encode(c.Theirs.asObsolete(), nil))
		}
	}
	return entries
}

func isUntouched(e, base *Entry) bool {
	return base != nil && sameWork(e, base) && e.Plural == base.Plural && slices.Equal(e.comments, base.comments)
}
