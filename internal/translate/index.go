package translate

import (
	"slices"

	"github.com/paramcat/paramcat/internal/po"
)

// An index is what a sheet holds for its template. It never changes once it is
// built, so the rules give the same answers in any order.
type index struct {
	*Sheet
	units   []*unit // the template's, and then this file's overrides
	wanted  map[po.Key]bool
	renamed map[string]string // the old names of options that have an override

	approvals map[po.English][]approval // by the gist of the English
	holders   map[holder]*Entry         // the entries that serve each name now
	leftovers map[po.Key]*Entry         // by gist: paramcat's entries that are no longer wanted
}

// A holder is a name that a marker gives, and the context of its entry.
type holder struct {
	context, name string
}

// An approval says that an entry's translation was approved for some English.
type approval struct {
	*Entry
	english  po.English
	hadUsage bool // the English came after "-usage<TAB>"
}

// index reads a sheet. listed names the overrides to want even if the file lacks them.
func (s *Sheet) index(listed []string) *index {
	x := &index{Sheet: s, units: slices.Clone(s.template.units), renamed: make(map[string]string)}
	x.wanted = make(map[po.Key]bool, len(x.units))
	for _, u := range x.units {
		x.wanted[u.Key] = true
	}
	x.findOverrides(listed)
	x.approvals = x.findApprovals()
	x.holders, x.leftovers = x.findHolders()
	return x
}

// current returns some English of an entry's with the context that it would have
// today: after a rename, or after a tool such as an XLIFF converter dropped the msgctxt.
func (x *index) current(e *Entry, english *po.English) *po.English {
	if english == nil {
		return nil
	}
	if name := x.renamed[english.Context]; name != "" {
		return &po.English{Key: po.In(name, english.ID)}
	}
	if u := x.template.byName[e.Name()]; u != nil && !e.HasContext {
		return &po.English{Key: po.In(u.Context, english.ID), Plural: english.Plural}
	}
	return english
}

func (x *index) findApprovals() map[po.English][]approval {
	isWithdrawn := make(map[pairing]bool)
	for _, e := range x.entries {
		if e.isOurs() && e.state == withdrawn {
			isWithdrawn[pairing{gistOf(*x.current(e, &e.English)), plainText(e.Forms)}] = true
		}
	}
	approvals := make(map[po.English][]approval, len(x.units))
	add := func(a approval) {
		gist := gistOf(a.english)
		if (gist.HasContext || x.template.byGist[gist.Key] != nil) && !isWithdrawn[pairing{gist, plainText(a.Forms)}] {
			approvals[gist] = append(approvals[gist], a)
		}
	}
	for _, e := range x.entries {
		english := x.current(e, e.approvedFor)
		if english == nil {
			continue
		}
		add(approval{Entry: e, english: *english})
		if bare := withoutUsage(english.ID); bare != english.ID {
			add(approval{Entry: e, english: po.English{Key: po.In(english.Context, bare), Plural: english.Plural}, hadUsage: true})
		}
	}
	return approvals
}

func (x *index) findHolders() (holders map[holder]*Entry, leftovers map[po.Key]*Entry) {
	holders = make(map[holder]*Entry, len(x.units))
	leftovers = make(map[po.Key]*Entry)
	for _, e := range x.entries {
		if !e.isOurs() || e.obsolete {
			continue
		}
		english := x.current(e, &e.English)
		for _, m := range e.markers {
			h := holder{english.Context, m.name}
			if x.renamed[e.Context] != "" {
				h.name = english.Context
			}
			// msgmerge can leave an empty entry beside the one that has the work.
			if holders[h] == nil || !holders[h].isTranslators() {
				holders[h] = e
			}
		}
		if !x.wanted[e.Key] {
			leftovers[gistOf(*english).Key] = e
		}
	}
	return holders, leftovers
}
