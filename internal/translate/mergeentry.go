package translate

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/po"
)

// A verdict says whose translation an entry gets.
type verdict int

const (
	keepOurs verdict = iota
	takeTheirs
	withdrawOurs // they emptied it; the text stays, as a draft
	suggestTheirs
)

// judge is the rules of a merge. base is nil if the entry is new, or if there is no base.
func (m *merger) judge(ours, theirs, base *po.Entry) verdict {
	var (
		weChanged         = base == nil || !sameWork(ours, base)
		nothingNew        = sameWork(ours, theirs) || base != nil && sameWork(theirs, base)
		theirsIsOutdated  = theirs.Fuzzy && theirs.Previous != nil && !ours.Fuzzy // it is for other English
		theyReviewedDraft = m.ours.isUneditedDraft(ours) && (!theirs.Fuzzy || sameText(ours, theirs))
	)
	switch {
	case nothingNew, isEmpty(theirs) && weChanged:
		return keepOurs
	case isEmpty(theirs):
		return withdrawOurs
	case isEmpty(ours), !weChanged, theyReviewedDraft:
		return takeTheirs
	case theirsIsOutdated, ours.Fuzzy && theirs.Fuzzy:
		return suggestUnlessSame(ours, theirs)
	default:
		return suggestTheirs
	}
}

func suggestUnlessSame(ours, theirs *po.Entry) verdict {
	if sameText(ours, theirs) {
		return keepOurs
	}
	return suggestTheirs
}

// isUneditedDraft reports whether an entry is fuzzy only because its English changed.
func (x *index) isUneditedDraft(e *po.Entry) bool {
	_, approved := x.approvedFor(e)
	return e.Fuzzy && approved
}

func (m *merger) mergeEntry(ours, theirs, base *po.Entry) po.Message {
	merged := ours.Message()
	their := theirs.Message()
	var before po.Message
	if base != nil {
		before = base.Message()
	}
	merged.Comments = mergeLists(merged.Comments, their.Comments, before.Comments)
	merged.Flags = union(merged.Flags, without(their.Flags, before.Flags)) // editors drop the flags that they do not know
	if base != nil && !m.ours.isOurs(ours) {
		merged.Obsolete = changed(merged.Obsolete, their.Obsolete, before.Obsolete)
		merged.Extracted = mergeLists(merged.Extracted, their.Extracted, before.Extracted)
		merged.References = mergeLists(merged.References, their.References, before.References)
	}

	name := m.name(theirs)
	switch m.judge(ours, theirs, base) {
	case takeTheirs:
		merged = m.withTheirWork(merged, ours, theirs, base)
		m.Report.note(takenOutcome(theirs), name)
		return merged
	case withdrawOurs:
		merged.Fuzzy = true
		m.Report.note(Fuzzy, name)
	case suggestTheirs:
		merged.Comments = union(merged.Comments, []string{suggestionComment(their)})
		m.Conflicts = append(m.Conflicts, Conflict{name, ours.Message(), their})
		m.Report.note(Suggested, name)
	case keepOurs:
		if !slices.Equal(withoutCredits(merged.Comments), withoutCredits(ours.Message().Comments)) {
			m.Report.note(Commented, name)
		}
	}
	merged.Comments = withCreditsOf(merged.Comments, ours)
	return merged
}

func takenOutcome(theirs *po.Entry) Outcome {
	switch {
	case theirs.Obsolete:
		return Obsoleted
	case theirs.Fuzzy:
		return Fuzzy
	default:
		return Taken
	}
}

func (m *merger) withTheirWork(merged po.Message, ours, theirs, base *po.Entry) po.Message {
	// They have not seen a draft that the base lacks, so they have not replaced it.
	unseen := base == nil || !sameText(ours, base)
	if ours.Text != "" && unseen && !sameText(ours, theirs) {
		merged.Comments = union(merged.Comments, []string{earlierDraftPrefix + po.Escape(ours.Text)})
	}
	merged.Comments = withCreditsOf(merged.Comments, theirs)
	merged.Text = theirs.Text
	merged.Plural = theirs.Plural
	merged.Fuzzy = theirs.Fuzzy
	merged.Previous = theirs.Previous
	if u := m.ours.template.unitFor(ours.Key); u != nil {
		merged = m.ours.template.labelled(merged, u, m.theirs.labels[theirs].stamp)
	}
	return merged
}

// withCreditsOf drops the credits of the text that lost.
func withCreditsOf(comments []string, winner *po.Entry) []string {
	return slices.DeleteFunc(slices.Clone(comments), func(comment string) bool {
		return isCredit(comment) && !slices.Contains(winner.Message().Comments, comment)
	})
}

// changed returns theirs if only they changed a value, and otherwise ours.
func changed[T comparable](ours, theirs, base T) T {
	if ours == base {
		return theirs
	}
	return ours
}

// mergeLists returns ours, with what they added and without what they removed.
func mergeLists(ours, theirs, base []string) []string {
	if slices.Equal(ours, base) {
		return theirs
	}
	return union(without(ours, without(base, theirs)), without(theirs, base))
}

// mergeHeaders leaves alone what says how our file is stored, and whom it serves.
func mergeHeaders(ours, theirs, base po.Header) po.Header {
	ours.Comments = union(ours.Comments, without(theirs.Comments, base.Comments))
	for _, field := range theirs.Fields() {
		if strings.HasPrefix(field, "Content-") || field == "Language" || theirs.Get(field) == "" {
			continue
		}
		if value := changed(ours.Get(field), theirs.Get(field), base.Get(field)); value != ours.Get(field) {
			ours.Set(field, value)
		}
	}
	return ours
}
