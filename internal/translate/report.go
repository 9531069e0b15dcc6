package translate

// An Outcome is what happened to an entry.
type Outcome int

// The outcomes.
const (
	unchanged  Outcome = iota
	Imported           // a translation came from another project
	Taken              // a translation came from another copy of the file
	Added              // a new entry, with no translation yet
	Filled             // one of the parser's messages got the translation that paramcat ships
	Cosmetic           // the translation stays live after a cosmetic edit
	Restored           // the English came back, and its translation with it
	Fuzzy              // the translation is kept, but needs review
	Misfit             // a plural needs review, since its forms do not fit the file's rule
	Obsoleted          // the English is gone; the translation is kept as "#~"
	Dropped            // the English is gone, and nobody had worked on the entry
	Relabeled          // only what paramcat says in the comments changed
	Tidied             // only marks that had done their job were removed
	Kept               // an imported translation lost to a different one
	PassedOver         // the imported file has only a draft
	Garbled            // the imported file has the option's row, but it is garbled or has a format directive
	Suggested          // a merged translation lost, and is kept as a suggestion
	Commented          // a merge changed only the comments
	Surrounded         // a merge changed the header, or the comments at the end
	Copied             // a mailed file has only a copy of the English
	Unknown            // a merged file has an entry for a text of some other project
)

// A Report lists, for each outcome, the texts that had it.
type Report map[Outcome][]string

func (r Report) note(outcome Outcome, name string) {
	if outcome != unchanged {
		r[outcome] = append(r[outcome], name)
	}
}

// OnlyTidied reports whether an update changed nothing that matters.
func (r Report) OnlyTidied() bool { return len(r) == 1 && r[Tidied] != nil }
