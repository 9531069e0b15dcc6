package translate

// An Outcome is what happened to an entry.
type Outcome int

// The outcomes, in the order of a summary.
const (
	unchanged Outcome = iota
	Imported          // a translation came from another file
	Added             // a new entry, with no translation yet
	Cosmetic          // the translation stays live after a cosmetic edit
	Restored          // the English came back, and its translation with it
	Fuzzy             // the translation is kept, but needs review
	Obsoleted         // the English is gone; the translation is kept as "#~"
	Dropped           // the English is gone, and nobody had worked on it
	Relabeled         // only the names, default or range in the comment changed
	Tidied            // only a "#|" that had done its job was removed
	Kept              // an imported translation lost to a different live one
)

// A Report lists, for each outcome, the parameters or messages that had it.
type Report map[Outcome][]string

func (r Report) note(outcome Outcome, name string) {
	if outcome != unchanged {
		r[outcome] = append(r[outcome], name)
	}
}
