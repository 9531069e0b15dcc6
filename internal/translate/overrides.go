package translate

import (
	"cmp"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/po"
)

// An override is an entry whose msgctxt names an option. It gives that option
// a translation of its own, where others share its help.

// overrides is the set of overrides that a file has.
type overrides struct {
	units   []*unit
	renamed map[string]string // old names to new ones
}

// findOverrides also gives a marker to each override that a translator has just added.
func (s *Sheet) findOverrides(listed []string) overrides {
	found := overrides{renamed: make(map[string]string)}
	wanted := make(map[*unit]bool)
	want := func(u *unit) {
		if !wanted[u] {
			wanted[u] = true
			found.units = append(found.units, u)
		}
	}
	sharing := newSharing(s)
	for _, e := range s.entries {
		if e.Plural != "" || e.Context == "" || s.template.byKey[e.Key] != nil || s.isSpareOverride(e) {
			continue
		}
		if shared := sharing.entries[e.Context]; !e.isOurs() && !e.obsolete && shared != nil && shared.ID == e.ID {
			e.markers = []marker{{name: e.Context}}
		}
		inUse := e.isOurs() && !e.obsolete
		u := s.template.overrides[e.Context]
		if u != nil && (inUse || e.holdsWorkFor(u)) {
			want(u)
		}
		if u != nil || !inUse {
			continue
		}
		if successor := sharing.successor(e); successor != nil {
			found.renamed[e.Context] = successor.name()
			want(successor)
		}
	}
	for _, name := range listed {
		want(s.template.overrides[name])
	}
	return found
}

// isSpareOverride spots the draft that msgmerge makes of an override in the
// template. That draft holds no work, and approving it would hide later corrections.
func (s *Sheet) isSpareOverride(e *Entry) bool {
	shared := s.byKey[po.In("", e.ID)]
	isCopy := e.IsFuzzy() && e.author != nobody && shared != nil && sameForms(e.Forms, shared.Forms)
	return isCopy && s.template.overrides[e.Context] != nil && e.isOurs() && len(lists.Without(e.comments, shared.comments)) == 0
}

// holdsWorkFor reports whether an entry that is not in use is one for an override.
func (e *Entry) holdsWorkFor(u *unit) bool {
	if e.author == nobody && e.obsolete {
		return false
	}
	return gist(e.ID) == u.gist.ID || e.approvedFor != nil && gist(e.approvedFor.ID) == u.gist.ID
}

// hiddenBy returns the translation that users would no longer see, if a key were that of a new override.
func (s *Sheet) hiddenBy(key po.Key) *Entry {
	shared := s.lookUp(po.In("", key.ID))
	if s.template.overrides[key.Context] == nil || shared.State != Translated || s.lookUp(key).State == Translated {
		return nil
	}
	return shared.Entry
}

// sharing knows which entry each option's help had, before the sources changed.
type sharing struct {
	sheet      *Sheet
	entries    map[string]*Entry // by option
	successors map[string]*unit  // by help, once they are known
}

func newSharing(sheet *Sheet) *sharing {
	s := &sharing{sheet: sheet, entries: make(map[string]*Entry, len(sheet.template.units)), successors: make(map[string]*unit)}
	for _, e := range sheet.entries {
		if e.HasContext || e.obsolete {
			continue
		}
		for _, m := range e.markers {
			s.entries[m.name] = e
		}
	}
	return s
}

// successor returns the override for the new name of e's option, or nil.
func (s *sharing) successor(e *Entry) *unit {
	if name, declared := s.sheet.template.newNames[e.Context]; declared {
		return s.sheet.template.overrides[name]
	}
	if _, known := s.successors[e.ID]; !known {
		s.successors[e.ID] = s.onlyRename(e.ID)
	}
	return s.successors[e.ID]
}

// onlyRename infers a rename if exactly one name with a help went, and exactly one came.
func (s *sharing) onlyRename(help string) *unit {
	t := s.sheet.template
	went := 0
	for _, m := range cmp.Or(s.sheet.byKey[po.In("", help)], new(Entry)).markers {
		if t.byName[m.name] == nil {
			went++
		}
	}
	var came []string
	for _, u := range t.withGist(help) {
		for _, m := range u.markers {
			if s.entries[m.name] == nil {
				came = append(came, m.name)
			}
		}
	}
	if went != 1 || len(came) != 1 {
		return nil
	}
	return t.overrides[came[0]]
}

// explainOverride adds to the stored template what a translator needs to know
// of an override. The comment is not a marker, so a language's file need not have it.
func (e *Entry) explainOverride() {
	e.others = lists.Union([]string{
		"Leave this empty, unless " + e.Context + " needs a text of its own.",
		"A text here hides that of the entry with no msgctxt.",
	}, e.others)
}

// listedOverrides names the overrides that any language uses. They belong in the
// stored template, or an editor's "Update from POT" would make them obsolete.
func (t *Template) listedOverrides(languages []*Sheet) []string {
	inUse := make(map[string]bool)
	for _, s := range languages {
		for _, e := range s.entries {
			if e.HasContext && !e.obsolete && e.author != nobody {
				inUse[e.Context] = true
			}
		}
	}
	var names []string
	for _, u := range t.units {
		for _, m := range u.markers {
			if t.overrides[m.name] != nil && inUse[m.name] {
				names = append(names, m.name)
			}
		}
	}
	return names
}
