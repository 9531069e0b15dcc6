package translate

// An Outcome is what happened to an entry, in the words of a report.
type Outcome string

// The outcomes.
const (
	unchanged  Outcome = ""
	Imported   Outcome = "imported"
	Taken      Outcome = "taken"
	Added      Outcome = "new"
	Filled     Outcome = "filled with the translation that paramcat ships"
	Fuzzy      Outcome = "to review"
	Misfit     Outcome = "to review, since they were written for another Plural-Forms"
	Cosmetic   Outcome = "live, with a cosmetic change in the English"
	Restored   Outcome = "restored"
	Obsoleted  Outcome = "kept as obsolete"
	Dropped    Outcome = "dropped, never translated"
	Relabeled  Outcome = "with only a new comment, such as a name or range"
	Tidied     Outcome = "with only their comments tidied"
	Commented  Outcome = "with only a change in the translators' comments"
	Surrounded Outcome = "changed outside the entries"
	Suggested  Outcome = "kept as a suggestion"
	Kept       Outcome = "not taken, since the project has its own"
	PassedOver Outcome = "passed over, since the file has only a draft"
	Garbled    Outcome = "passed over, since the row is garbled or has a format directive"
	Copied     Outcome = "passed over, since the file only repeats the English"
	Unknown    Outcome = "passed over, since the project has no such text"
)

// Outcomes has those that a report lists by name, in its order.
var Outcomes = []Outcome{
	Taken, Added, Filled, Fuzzy, Misfit, Cosmetic, Restored, Obsoleted, Dropped, Relabeled,
	Tidied, Commented, Surrounded, Suggested, Kept, PassedOver, Garbled, Copied, Unknown,
}

// A Report lists, for each outcome, the texts that had it.
type Report map[Outcome][]string

func (r Report) note(outcome Outcome, name string) {
	if outcome != unchanged {
		r[outcome] = append(r[outcome], name)
	}
}

// OnlyTidied reports whether an update changed nothing that matters.
func (r Report) OnlyTidied() bool { return len(r) == 1 && r[Tidied] != nil }
