package translate

import (
	"cmp"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/po"
)

// An override is an entry whose msgctxt names an option. It gives that option
// a translation of its own, where others share its help.

// findOverrides also gives a marker to each override that a translator has just added.
func (x *index) findOverrides(listed []string) {
	shared := x.sharedEntries()
	successors := make(map[string]*unit) // by help, once they are known
	for _, e := range x.entries {
		if e.Plural != "" || e.Context == "" || x.template.byKey[e.Key] != nil || x.isSpareOverride(e) {
			continue
		}
		if help := shared[e.Context]; !e.isOurs() && !e.obsolete && help != nil && help.ID == e.ID {
			e.markers = []marker{{name: e.Context}}
		}
		inUse := e.isOurs() && !e.obsolete
		u := x.template.overrides[e.Context]
		if u != nil && (inUse || e.holdsWorkFor(u)) {
			x.want(u)
		}
		if u != nil || !inUse {
			continue
		}
		if successor := x.successor(e, shared, successors); successor != nil {
			x.renamed[e.Context] = successor.name()
			x.want(successor)
		}
	}
	for _, name := range listed {
		x.want(x.template.overrides[name])
	}
}

func (x *index) want(override *unit) {
	if !x.wanted[override.Key] {
		x.wanted[override.Key] = true
		x.units = append(x.units, override)
	}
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

// sharedEntries returns the entry that each option's help had, before the sources changed.
func (s *Sheet) sharedEntries() map[string]*Entry {
	shared := make(map[string]*Entry, len(s.template.units))
	for _, e := range s.entries {
		if e.HasContext || e.obsolete {
			continue
		}
		for _, m := range e.markers {
			shared[m.name] = e
		}
	}
	return shared
}

// successor returns the override for the new name of e's option, or nil.
func (s *Sheet) successor(e *Entry, shared map[string]*Entry, inferred map[string]*unit) *unit {
	if name, declared := s.template.newNames[e.Context]; declared {
		return s.template.overrides[name]
	}
	if _, known := inferred[e.ID]; !known {
		inferred[e.ID] = s.onlyRename(e.ID, shared)
	}
	return inferred[e.ID]
}

// onlyRename infers a rename if exactly one name with a help went, and exactly one came.
func (s *Sheet) onlyRename(help string, shared map[string]*Entry) *unit {
	t := s.template
	went := 0
	for _, m := range cmp.Or(s.byKey[po.In("", help)], new(Entry)).markers {
		if t.byName[m.name] == nil {
			went++
		}
	}
	var came []string
	for _, u := range t.withGist(help) {
		for _, m := range u.markers {
			if shared[m.name] == nil {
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
