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
	withdrawOurs // their side emptied the entry; our text stays, as a draft
	suggestTheirs
)

// judge is the rules of a merge. base is nil if the entry is new, or if there is no base.
func (m *merger) judge(ours, theirs, base *po.Entry) verdict {
	var (
		weChanged           = base == nil || !sameWork(ours, base)
		nothingNew          = sameWork(ours, theirs) || base != nil && sameWork(theirs, base)
		theirsIsOutdated    = theirs.Fuzzy && theirs.Previous != nil && !ours.Fuzzy // their draft is for other English
		theirEnglishDiffers = !m.theirs.stored[theirs.Key]
		theyReviewedDraft   = m.ours.isUneditedDraft(ours) && (!theirs.Fuzzy || sameText(ours, theirs))
	)
	switch {
	case nothingNew, m.theirs.isGap(theirs) && (weChanged || m.ours.givesWay(ours)), weChanged && isShipped(theirs.Message()):
		return keepOurs
	case m.theirs.isGap(theirs):
		return withdrawOurs
	case m.ours.givesWay(ours):
		return takeTheirs
	case theirsIsOutdated && theirEnglishDiffers:
		return suggestUnlessSame(ours, theirs)
	case !weChanged, theyReviewedDraft:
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

func (x *index) isGap(e *po.Entry) bool {
	return isEmpty(e) || x.isOurs(e) && x.template.isEnglishCopy(e.Message())
}

// givesWay reports whether an entry holds no person's text.
func (x *index) givesWay(e *po.Entry) bool { return x.isGap(e) || hasShippedText(e.Message()) }

// isUneditedDraft reports whether an entry is fuzzy only because its English changed.
func (x *index) isUneditedDraft(e *po.Entry) bool {
	_, approved := x.approvedFor(e)
	return e.Fuzzy && approved
}

func (m *merger) mergeEntry(ours, theirs, base *po.Entry) po.Message {
	var before po.Message
	if base != nil {
		before = base.Message()
	}
	merged := m.mergeWork(m.mergeComments(ours, theirs.Message(), before), ours, theirs, base)
	switch {
	case base == nil || pluralID(ours.Plural) != pluralID(before.Plural):
		return withPlural(merged, ours.Plural)
	case slices.Equal(merged.Texts(), theirs.Message().Texts()):
		merged.Plural = theirs.Plural
		return merged
	default:
		return withPlural(merged, theirs.Plural)
	}
}

// mergeComments returns our entry with both sides' comments and flags.
func (m *merger) mergeComments(ours *po.Entry, theirs, base po.Message) po.Message {
	merged := ours.Message()
	merged.Comments = mergeLists(merged.Comments, theirs.Comments, base.Comments)
	merged.Flags, _ = m.mergeNamed(splitFlag, merged.Flags, theirs.Flags, base.Flags)
	if base.ID == "" {
		return merged
	}
	merged.References = m.mergeRemarks(merged.References, theirs.References, base.References)
	if !m.ours.isOurs(ours) {
		merged.Obsolete = changed(merged.Obsolete, theirs.Obsolete, base.Obsolete)
		merged.Extracted = m.mergeRemarks(merged.Extracted, theirs.Extracted, base.Extracted)
		return merged
	}
	l := m.ours.labels[ours]
	if others := m.mergeRemarks(l.others, readLabel(theirs.Extracted).others, readLabel(base.Extracted).others); !slices.Equal(others, l.others) {
		l.others = others
		merged.Extracted = l.lines()
	}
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

func pluralID(p *po.Plural) string {
	if p == nil {
		return ""
	}
	return p.ID
}

// withPlural gives a message another msgid_plural, or none. A translation that
// was written for the old msgid_plural then needs review.
func withPlural(m po.Message, plural *po.Plural) po.Message {
	if pluralID(m.Plural) == pluralID(plural) {
		return m
	}
	texts := m.Texts()
	isTranslated := strings.Join(texts, "") != ""
	m.Fuzzy = isTranslated
	m.Plural = nil
	switch {
	case plural != nil:
		missing := make([]string, max(len(plural.Texts)-len(texts), 0))
		m.Plural = &po.Plural{ID: plural.ID, Texts: slices.Concat(texts, missing)}
	case isTranslated:
		m.Comments = union(m.Comments, []string{earlierDraftPrefix + po.Escape(strings.Join(texts, " | "))})
	}
	return m
}

// mergeWork gives an entry with merged comments the translation that wins.
func (m *merger) mergeWork(merged po.Message, ours, theirs, base *po.Entry) po.Message {
	their := theirs.Message()
	name := m.name(theirs)
	switch m.judge(ours, theirs, base) {
	case takeTheirs:
		merged = m.withTheirWork(merged, ours, theirs, base)
		m.Report.note(takenOutcome(theirs), name)
		return merged
	case withdrawOurs:
		merged.Fuzzy = true
		merged.Previous = nil // with a "#|", the withdrawn text would go live again if the old English returned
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
	// If the base lacks our text, their side never saw that text, so a comment keeps it.
	unseen := base == nil || !sameText(ours, base)
	if !m.ours.givesWay(ours) && unseen && !sameText(ours, theirs) {
		merged.Comments = union(merged.Comments, []string{earlierDraftPrefix + po.Escape(ours.Text)})
	}
	merged.Comments = union(withCreditsOf(merged.Comments, theirs), creditsOf(theirs))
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
