package translate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// A ruling is the content that the rules give to a unit's entry.
type ruling struct {
	*unit
	message po.Message
	home    *po.Entry // the entry that already has the unit's key
	from    *po.Entry // the entry that the content comes from, if there is any
	outcome Outcome
}

// rule applies the first rule that fits.
func (s *survey) rule(u *unit) ruling {
	r := ruling{unit: u, message: po.Message{Key: u.key}, home: s.byKey[u.key], outcome: Added}
	var hasText, doubted bool
	if home := r.home; home != nil {
		r.message, r.from, r.outcome = home.Message(), home, unchanged
		if r.message.Obsolete = false; home.Obsolete {
			r.outcome = Restored
		}
		// A "#|" that is not trusted now must not look like an approval later.
		if home.Previous != nil && (!home.Fuzzy || s.discarded(home)) {
			r.message.Previous, r.outcome = nil, cmp.Or(r.outcome, Tidied)
		}
		// A translator who marks an entry fuzzy must not be overruled.
		hasText, doubted = home.Text != "", home.Fuzzy && home.Previous == nil && s.owners[home] != nil
	}
	if hasText && (!r.home.Fuzzy || doubted) {
		return r
	}
	if d, found := s.bestDonor(u); found {
		s.take(&r, d.Entry)
		r.message.Fuzzy, r.message.Previous, r.outcome = false, nil, Restored
		if d.english != u.key.ID {
			r.outcome = Cosmetic
		}
		if d.english == afterUsage(d.ID) || d.Previous != nil && d.english == afterUsage(d.Previous.ID) {
			r.message.Text = fitEdges(afterTab(d.Text), u.key.ID)
		}
	} else if old := s.predecessor(u); old != nil && !hasText {
		if s.take(&r, old); old.Text != "" {
			r.message.Fuzzy, r.message.Previous, r.outcome = true, nil, Fuzzy
		} else if s.editedByHand(old) && prose.Gist(old.ID) != u.gist.ID {
			r.message.Comments = union(r.message.Comments, []string{"Found in place of the English: " + prose.Reflow(old.ID)})
		}
		if english, known := approvedFor(old); known {
			r.message.Previous = new(s.follow(english))
		}
	}
	return r
}

// bestDonor prefers the identical English, then the unit's own entry, then a
// translation that is not fuzzy, and then one that is not obsolete.
func (s *survey) bestDonor(u *unit) (best donor, found bool) {
	bestRank := -1
	for _, d := range s.donors(u) {
		rank := 0
		for _, merit := range [...]bool{d.english == u.key.ID, s.serves(d.Entry, u), !d.Fuzzy, !d.Obsolete} {
			if rank *= 2; merit {
				rank++
			}
		}
		if rank > bestRank {
			best, bestRank = d, rank
		}
	}
	return best, bestRank >= 0
}

// serves reports whether an entry's markers name one of a unit's parameters.
func (s *survey) serves(e *po.Entry, u *unit) bool {
	if s.claims == nil {
		s.claims = make(map[claim]bool, len(s.owners))
		for entry, names := range s.owners {
			for _, name := range names {
				s.claims[claim{entry, name}] = true
			}
		}
	}
	return slices.ContainsFunc(u.markers, func(m marker) bool { return s.claims[claim{e, m.name}] })
}

// predecessor returns the entry that held the unit's English before a cosmetic
// edit, or else the one that held its parameter's help before a rewording.
func (s *survey) predecessor(u *unit) *po.Entry {
	if s.byOwner == nil {
		s.indexOurs()
	}
	found := s.byGist[u.gist]
	home := s.byKey[u.key]
	established := home != nil && !home.Obsolete && s.owners[home] != nil
	for _, m := range u.markers {
		old := s.byOwner[owner{u.key.Context, m.name}]
		for _, name := range s.template.oldNames[m.name] {
			old = cmp.Or(old, s.byOwner[owner{u.key.Context, name}])
		}
		// When parameters swap texts, each translation stays with its text.
		if old == nil || old == home || established && s.wanted[old.Key] {
			continue
		}
		if found == nil || found.Text == "" && old.Text != "" {
			found = old
		}
	}
	return found
}

// editedByHand spots a translation that was typed over the msgid.
func (s *survey) editedByHand(e *po.Entry) bool {
	return len(s.template.previous) > 0 && !s.template.previous[e.ID] && !s.wanted[e.Key]
}

// take gives a ruling another entry's translation and comments.
func (s *survey) take(r *ruling, from *po.Entry) {
	r.from, r.message.Text = from, fitEdges(from.Text, r.key.ID)
	m := from.Message()
	r.message.Comments = union(r.message.Comments, m.Comments)
	if s.owners[from] != nil {
		r.message.Extracted, r.message.Flags = union(r.message.Extracted, s.notes[from]), union(r.message.Flags, m.Flags)
	}
}

// afterTab drops a usage. A tab on a later line is only indentation.
func afterTab(text string) string {
	if usage, rest, found := strings.Cut(text, "\t"); found && !strings.Contains(usage, "\n") && strings.TrimSpace(rest) != "" {
		return rest
	}
	return text
}

// withoutUsage drops a usage that a translator put before a tab, which happens
// even where the English has none.
func withoutUsage(text string) string {
	const longest = 2 // words, as in "--param name=value"
	if usage, _, _ := strings.Cut(text, "\t"); strings.HasPrefix(usage, "--param") && len(strings.Fields(usage)) <= longest {
		return afterTab(text)
	}
	return text
}

// fitEdges makes text start and end with a newline just when the English does,
// since msgfmt refuses a file where they differ.
func fitEdges(text, english string) string {
	if strings.Trim(text, "\n") == "" {
		return ""
	}
	if lead := strings.HasPrefix(english, "\n"); !lead {
		text = strings.TrimLeft(text, "\n")
	} else if text[0] != '\n' {
		text = "\n" + text
	}
	if trail := strings.HasSuffix(english, "\n"); !trail {
		text = strings.TrimRight(text, "\n")
	} else if !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return text
}
