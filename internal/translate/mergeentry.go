package translate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/lists"
)

// mergeEntry returns our entry with both sides' comments, and the work that wins.
func (m *merger) mergeEntry(c contest) Entry {
	merged := m.mergeRemarksOf(c)
	name := c.theirs.Name()
	switch c.judge() {
	case takeTheirs:
		// If the base lacks our text, their side never saw that text, so a comment keeps it.
		if !givesWay(c.ours) && !sameForms(c.ours.Forms, c.theirs.Forms) && (c.base == nil || !sameForms(c.ours.Forms, c.base.Forms)) {
			merged.keepAsComment(c.ours.Forms)
		}
		merged.work = c.theirs.work
		merged.Plural = c.theirs.Plural
		m.Report.note(takenOutcome(c.theirs), name)
	case withdrawOurs:
		merged.withdraw()
		m.Report.note(Fuzzy, name)
	case suggestTheirs:
		merged.comments = lists.Union(merged.comments, []string{c.theirs.asSuggestion()})
		m.Conflicts = append(m.Conflicts, Conflict{name, c.ours, c.theirs})
		m.Report.note(Suggested, name)
	case keepOurs:
		if !slices.Equal(merged.comments, c.ours.comments) {
			m.Report.note(Commented, name)
		}
	}
	if c.base != nil {
		m.mergePlural(&merged, c)
	}
	return merged
}

func takenOutcome(theirs *Entry) Outcome {
	switch {
	case theirs.obsolete:
		return Obsoleted
	case theirs.IsFuzzy():
		return Fuzzy
	default:
		return Taken
	}
}

// mergeRemarksOf returns our entry with both sides' comments and flags.
func (m *merger) mergeRemarksOf(c contest) Entry {
	merged := *c.ours
	base := cmp.Or(c.base, new(Entry))
	merged.comments = mergeLists(merged.comments, c.theirs.comments, base.comments)
	merged.flags, _ = m.mergeNamed(splitFlag, merged.flags, c.theirs.flags, base.flags)
	if c.base == nil {
		return merged
	}
	if sameForms(c.ours.Forms, c.theirs.Forms) {
		merged.credits = mergeLists(merged.credits, c.theirs.credits, base.credits)
	}
	merged.references = m.mergeRemarks(merged.references, c.theirs.references, base.references)
	if merged.isOurs() {
		merged.others = m.mergeRemarks(merged.others, c.theirs.others, base.others)
		merged.relabel(merged.markers, merged.advice)
		return merged
	}
	merged.obsolete = changed(merged.obsolete, c.theirs.obsolete, base.obsolete)
	merged.lines = m.mergeRemarks(merged.lines, c.theirs.lines, base.lines)
	return merged
}

// splitFlag gives flags that exclude each other one name, as with c-format and no-c-format.
func splitFlag(flag string) (name, value string) {
	name, _, _ = strings.Cut(flag, ":")
	for _, prefix := range []string{"no-", "possible-", "impossible-"} {
		name = strings.TrimPrefix(name, prefix)
	}
	return name, flag
}

// mergePlural merges the msgid_plural of an entry that the template does not
// decide. Forms that no side had for that msgid_plural need review.
func (m *merger) mergePlural(merged *Entry, c contest) {
	source := c.ours
	if c.ours.Plural == c.base.Plural {
		source = c.theirs
	}
	if merged.Plural == source.Plural {
		return
	}
	merged.Plural = source.Plural
	if sameForms(merged.Forms, source.Forms) {
		merged.Forms = source.Forms
		return
	}
	merged.resize(len(source.Forms))
	merged.withdraw()
}
