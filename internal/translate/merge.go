package translate

import (
	"maps"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// Copies is three versions of one language's file.
type Copies struct {
	Ours   *po.File // receives the result
	Theirs *po.File
	Base   *po.File // what theirs started from; nil if that is not known
}

// A Merged says what a merge did.
type Merged struct {
	Report    Report
	Conflicts []Conflict
}

// A Conflict is an entry for which the two sides disagree. Ours stays, and
// theirs is kept as a suggestion.
type Conflict struct {
	Name         string
	Ours, Theirs po.Message
}

// Merge brings the work in a mailed file into ours, entry by entry. An entry
// that the mailed file lacks stays, since editors purge and people cut files.
func (t *Template) Merge(c Copies) (Merged, error) { return t.merge(c, false) }

// MergeBranches is [Template.Merge] for git, which has no sources to read in
// the middle of a merge. The English comes from the files' own markers, and an
// entry that their branch deleted goes.
func MergeBranches(c Copies) (Merged, error) {
	lang, _ := locale.ParseLoosely(c.Ours.Header().Get("Language")) // the language only decides what counts as a copy of the English
	ours := textsOf(c.Ours)
	theirs := textsOf(c.Theirs)
	base := textsOf(c.Base)
	renames := renamesIn(c.Ours, ours, base)
	maps.Copy(renames, renamesIn(c.Theirs, theirs, base))
	return NewTemplate(mergeTexts(ours, theirs, base), renames).For(lang).merge(c, true)
}

// A side is one copy, brought up to date so that all three have the same keys.
type side struct {
	*index
	entries map[po.Key]*po.Entry // without the entries for texts that the copy did not have
	stored  map[po.Key]bool      // the keys that were in use before the update
}

func (t *Template) newSide(f *po.File) (side, error) {
	s := side{entries: make(map[po.Key]*po.Entry, len(f.Entries)), stored: make(map[po.Key]bool, len(f.Entries))}
	for _, e := range f.Entries {
		s.stored[e.Key] = !e.Obsolete
	}
	texts := textsByName(textsOf(f))
	if _, err := t.updateWork(f); err != nil {
		return side{}, err
	}
	s.index = t.index(f, nil)
	hadText := func(m marker) bool { return texts[m.name].Name != "" }
	for _, e := range f.Entries {
		_, hadKey := s.stored[e.Key]
		if e.IsMessage() && (hadKey || e.Previous != nil || hasWork(e) || slices.ContainsFunc(s.labels[e].markers, hadText)) {
			s.entries[e.Key] = e
		}
	}
	return s, nil
}

func hasWork(e *po.Entry) bool { return !isEmpty(e) || len(e.Message().Comments) > 0 }

// A merger builds the new list of our entries.
type merger struct {
	Merged
	ours, theirs, base side
	hasBase, branches  bool
}

func (t *Template) merge(c Copies, branches bool) (Merged, error) {
	// Ignore the stored template: an older copy's msgids would look typed over.
	plain := *t
	plain.stored = nil
	m := merger{Merged: Merged{Report: Report{}}, hasBase: c.Base != nil, branches: branches}
	if c.Base == nil {
		c.Base = po.New("")
	}
	restoreMarkers(c.Theirs, c.Base)
	for _, step := range []struct {
		side *side
		file *po.File
	}{{&m.ours, c.Ours}, {&m.theirs, c.Theirs}, {&m.base, c.Base}} {
		s, err := plain.newSide(step.file)
		if err != nil {
			return Merged{}, err
		}
		*step.side = s
	}
	c.Ours.Entries = slices.Concat(m.mergeOurs(), m.theirsAlone(), m.approvedForOtherEnglish())
	m.mergeHeader(c)
	_, err := plain.Update(c.Ours)
	return m.Merged, err
}

// restoreMarkers gives a copy the markers that a tool has stripped, without
// which its entries could not follow a rewording.
func restoreMarkers(theirs, base *po.File) {
	markers := make(map[po.Key][]marker)
	for e, l := range readLabels(base) {
		markers[e.Key] = l.markers
	}
	for i, e := range theirs.Entries {
		if markers[e.Key] != nil && !e.CommentsContain(markerPrefix) {
			m := e.Message()
			m.Extracted = label{markers: markers[e.Key], others: m.Extracted}.lines()
			theirs.Entries[i] = e.With(m)
		}
	}
}

// approvedForOtherEnglish keeps, as obsolete entries, the suggestions that are
// drafts only because the English differs. They go live if that English returns.
func (m *merger) approvedForOtherEnglish() []*po.Entry {
	inUse := make(map[po.Key]bool)
	for _, e := range slices.Concat(m.ours.file.Entries, m.theirs.file.Entries) {
		inUse[e.Key] = true
	}
	var entries []*po.Entry
	for _, c := range m.Conflicts {
		if key, approved := m.theirs.approvedFor(m.theirs.entries[c.Theirs.Key]); approved && !inUse[key] {
			inUse[key] = true
			entries = append(entries, po.NewEntry(po.Message{Key: key, Text: c.Theirs.Text, Obsolete: true}))
		}
	}
	return entries
}

func (m *merger) mergeOurs() []*po.Entry {
	var entries []*po.Entry
	for _, ours := range m.ours.file.Entries {
		theirs := m.theirs.entries[ours.Key]
		base := m.base.entries[ours.Key]
		switch {
		case theirs != nil:
			entries = append(entries, ours.With(m.mergeEntry(ours, theirs, base)))
		case m.branches && base != nil && isUntouched(ours, base) && !m.ours.template.needs(ours):
			// Their branch deleted the entry.
		default:
			entries = append(entries, ours)
		}
	}
	return entries
}

func (t *Template) needs(e *po.Entry) bool { return t.byKey[e.Key] != nil }

// theirsAlone returns the entries that only their side has, and that are worth having.
func (m *merger) theirsAlone() []*po.Entry {
	ourKeys := make(map[po.Key]bool, len(m.ours.file.Entries))
	for _, e := range m.ours.file.Entries {
		ourKeys[e.Key] = true
	}
	var entries []*po.Entry
	for _, e := range m.theirs.file.Entries {
		base := m.base.entries[e.Key]
		switch {
		case ourKeys[e.Key] || !e.IsMessage():
		case base != nil && isUntouched(e, base): // our side deleted the entry
		case !m.branches && !hasWork(e):
		case !m.hasBase && !m.theirs.isOurs(e):
			m.Report.note(Unknown, m.name(e))
		case !m.hasBase && e.Live() && m.ours.template.overrides[e.Context] != nil:
			entries = append(entries, po.NewEntry(m.mergeNewOverride(e)))
		default:
			entries = append(entries, po.NewEntry(e.Message()))
			m.Report.note(takenOutcome(e), m.name(e))
		}
	}
	return entries
}

// mergeNewOverride does not let an override hide the translation that users
// see now, since with no base the override may be one that our side removed.
func (m *merger) mergeNewOverride(theirs *po.Entry) po.Message {
	message := theirs.Message()
	if shared := m.ours.entries[po.In("", theirs.ID)]; shared == nil || !shared.Live() || shared.Text == m.theirs.sharedText(theirs) {
		m.Report.note(Taken, m.name(theirs))
		return message
	}
	message.Fuzzy = true
	m.Report.note(Fuzzy, m.name(theirs))
	return message
}

func (s side) sharedText(override *po.Entry) string {
	if shared := s.entries[po.In("", override.ID)]; shared != nil {
		return shared.Text
	}
	return ""
}

func (m *merger) name(e *po.Entry) string {
	if l := m.theirs.labels[e]; l.markers != nil {
		return l.markers[0].name
	}
	return `"` + prose.Reflow(e.ID) + `"`
}

func isUntouched(e, base *po.Entry) bool {
	return sameWork(e, base) && pluralID(e.Plural) == pluralID(base.Plural) && slices.Equal(e.Message().Comments, base.Message().Comments)
}

// sameWork compares the translations and their fuzzy marks.
func sameWork(a, b *po.Entry) bool {
	return isEmpty(a) && isEmpty(b) || sameText(a, b) && a.Fuzzy == b.Fuzzy && (a.Previous == nil) == (b.Previous == nil)
}

func isEmpty(e *po.Entry) bool { return strings.Join(e.Message().Texts(), "") == "" }

func sameText(a, b *po.Entry) bool { return slices.Equal(a.Message().Texts(), b.Message().Texts()) }
