package translate

import (
	"github.com/paramcat/paramcat/internal/po"
)

// An override is an entry whose msgctxt names an option. It gives that option
// a translation of its own, where others share its help.

// overrides is the set of overrides that a file has.
type overrides struct {
	units    []*unit
	renamed  map[string]string // old names to new ones
	unmarked []*po.Entry       // just added by a translator
}

// findOverrides needs only the index's keys and labels.
func findOverrides(x *index, listed []string) overrides {
	found := overrides{renamed: make(map[string]string)}
	wanted := make(map[*unit]bool)
	want := func(u *unit) {
		if !wanted[u] {
			wanted[u] = true
			found.units = append(found.units, u)
		}
	}
	sharing := newSharing(x)
	for _, e := range x.file.Entries {
		if e.Plural != nil || e.Context == "" || x.template.byKey[e.Key] != nil || x.isSpareOverride(e) {
			continue
		}
		shared := sharing.entries[e.Context]
		unmarked := !x.isOurs(e) && !e.Obsolete && shared != nil && shared.ID == e.ID
		if unmarked {
			found.unmarked = append(found.unmarked, e)
		}
		inUse := unmarked || x.isOurs(e) && !e.Obsolete
		u := x.template.overrides[e.Context]
		if u != nil && (inUse || x.fits(e, u)) {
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
		want(x.template.overrides[name])
	}
	return found
}

// isSpareOverride spots the draft that msgmerge makes of an override in the
// template. That draft holds no work, and approving it would hide later corrections.
func (x *index) isSpareOverride(e *po.Entry) bool {
	shared := x.byKey[po.In("", e.ID)]
	isCopy := e.Fuzzy && shared != nil && e.Text == shared.Text && e.Text != ""
	return isCopy && x.template.overrides[e.Context] != nil && x.isOurs(e) && len(without(e.Message().Comments, shared.Message().Comments)) == 0
}

// fits reports whether an entry that is not in use holds work for an override.
func (x *index) fits(e *po.Entry, u *unit) bool {
	if e.Text == "" && e.Obsolete {
		return false
	}
	english, _ := x.approvedFor(e)
	return gist(e.ID) == u.gist.ID || gist(english.ID) == u.gist.ID
}

// sharing knows which entry each option's help had, before the sources changed.
type sharing struct {
	x          *index
	entries    map[string]*po.Entry // by option
	successors map[string]*unit     // by help, once they are known
}

func newSharing(x *index) *sharing {
	s := &sharing{x: x, entries: make(map[string]*po.Entry, len(x.labels)), successors: make(map[string]*unit)}
	for _, e := range x.file.Entries {
		if e.HasContext || e.Obsolete {
			continue
		}
		for _, m := range x.labels[e].markers {
			s.entries[m.name] = e
		}
	}
	return s
}

// successor returns the override for the new name of e's option, or nil.
func (s *sharing) successor(e *po.Entry) *unit {
	if name, declared := s.x.template.newNames[e.Context]; declared {
		return s.x.template.overrides[name]
	}
	if _, known := s.successors[e.ID]; !known {
		s.successors[e.ID] = s.onlyRename(e.ID)
	}
	return s.successors[e.ID]
}

// onlyRename infers a rename if exactly one name with a help went, and exactly one came.
func (s *sharing) onlyRename(help string) *unit {
	t := s.x.template
	went := 0
	for _, m := range s.x.labels[s.x.byKey[po.In("", help)]].markers {
		if t.byName[m.name] == nil {
			went++
		}
	}
	var came []string
	for _, u := range t.byGist[gistOf(po.In("", help))] {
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
func explainOverride(m po.Message) po.Message {
	m.Extracted = union([]string{
		"Leave this empty, unless " + m.Context + " needs a text of its own.",
		"A text here hides that of the entry with no msgctxt.",
	}, m.Extracted)
	return m
}

// listedOverrides names the overrides that any language uses. They belong in the
// stored template, or an editor's "Update from POT" would make them obsolete.
func (t *Template) listedOverrides(languages []*po.File) []string {
	inUse := make(map[string]bool)
	for _, f := range languages {
		for _, e := range f.Entries {
			if e.HasContext && !e.Obsolete && e.Text != "" {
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
