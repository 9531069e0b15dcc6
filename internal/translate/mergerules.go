package translate

// A contest is one entry, as each side of a merge has it.
type contest struct {
	ours, theirs *Entry
	base         *Entry // nil if the entry is new, or if there is no base
	theySawIt    bool   // their side had today's English
	isFaulty     bool   // users must not get their text
}

type verdict int

const (
	keepOurs verdict = iota
	takeTheirs
	withdrawOurs
	suggestTheirs
)

// mergeRules are tried in order, and the first that fits decides. The manual lists
// them in the same words. If none fits, the sides disagree, and theirs is a suggestion.
var mergeRules = []func(contest) (v verdict, fits bool){
	nothingNewChangesNothing,
	faultyTextReplacesNothing,
	emptiedBecomesADraft,
	workWinsOverAGap,
	otherEnglishIsASuggestion,
	oneSidedChangeIsTaken,
	reviewedDraftIsTaken,
	oneDraftIsNoDisagreement,
}

func (c contest) judge() verdict {
	for _, rule := range mergeRules {
		if v, fits := rule(c); fits {
			return v
		}
	}
	return suggestTheirs
}

// nothingNewChangesNothing: their side has what ours has, or what both started from.
func nothingNewChangesNothing(c contest) (verdict, bool) {
	return keepOurs, sameWork(c.theirs, c.ours) || sameWork(c.theirs, c.base)
}

// faultyTextReplacesNothing: a text with a fault, such as a broken placeholder, only fills a gap, as a draft.
func faultyTextReplacesNothing(c contest) (verdict, bool) {
	return suggestTheirs, c.isFaulty && !isGap(c.ours)
}

// emptiedBecomesADraft: a text that only their side has emptied leaves users' sight, but is not lost.
func emptiedBecomesADraft(c contest) (verdict, bool) {
	return withdrawOurs, isGap(c.theirs) && !givesWay(c.ours) && sameWork(c.ours, c.base)
}

// workWinsOverAGap: an empty entry, a copy of the English and a shipped text give way.
// Their shipped text is taken only as a one-sided change, which is a revert.
func workWinsOverAGap(c contest) (verdict, bool) {
	isShipped := c.theirs.author == shipper && c.theirs.state == live
	if isGap(c.theirs) || isShipped && !sameWork(c.ours, c.base) {
		return keepOurs, true
	}
	return takeTheirs, givesWay(c.ours)
}

// otherEnglishIsASuggestion: work on English that has changed never replaces an approved translation.
func otherEnglishIsASuggestion(c contest) (verdict, bool) {
	fits := !c.theySawIt && c.theirs.state == draft && c.ours.state == live
	if sameForms(c.ours.Forms, c.theirs.Forms) {
		return keepOurs, fits
	}
	return suggestTheirs, fits
}

// oneSidedChangeIsTaken: what only their side changed is taken.
func oneSidedChangeIsTaken(c contest) (verdict, bool) { return takeTheirs, sameWork(c.ours, c.base) }

// reviewedDraftIsTaken: a draft that nobody has edited gives way to their review of it.
func reviewedDraftIsTaken(c contest) (verdict, bool) {
	isUnedited := c.ours.IsFuzzy() && c.ours.approvedFor != nil
	return takeTheirs, isUnedited && (c.theirs.state == live || sameForms(c.ours.Forms, c.theirs.Forms))
}

// oneDraftIsNoDisagreement: their draft of our text says nothing, unless they withdrew a text that is live.
func oneDraftIsNoDisagreement(c contest) (verdict, bool) {
	isSilent := c.theirs.state == draft || c.theirs.state == withdrawn && c.ours.state != live
	return keepOurs, isSilent && sameForms(c.ours.Forms, c.theirs.Forms)
}

func sameWork(a, b *Entry) bool {
	return b != nil && sameForms(a.Forms, b.Forms) && (a.state == b.state || a.author == nobody)
}

// isGap takes another program's copy of the English for a translation.
func isGap(e *Entry) bool { return e.author == nobody || e.author == copier && e.isOurs() }

func givesWay(e *Entry) bool { return isGap(e) || e.author == shipper }
