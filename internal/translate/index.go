package translate

import (
	"slices"

	"github.com/paramcat/paramcat/internal/po"
)

// An index is what a file holds for a template. It never changes once it is
// built, so the rules give the same answers in any order.
type index struct {
	template *Template
	file     *po.File
	byKey    map[po.Key]*po.Entry
	labels   map[*po.Entry]label // of paramcat's entries

	units   []*unit // the template's, and then this file's overrides
	wanted  map[po.Key]bool
	renamed map[string]string // the old names of options that have an override

	approvals map[po.Key][]approval // by the gist of the English
	holders   map[holder]*po.Entry  // the entries that serve each name now
	leftovers map[po.Key]*po.Entry  // by gist: paramcat's entries that are no longer wanted
}

// A holder is a name that a marker gives, and the context of its entry.
type holder struct {
	context, name string
}

// An approval says that an entry's translation was approved for some English.
type approval struct {
	*po.Entry
	english  string
	hadUsage bool // the English came after "-usage<TAB>"
}

// index reads a file. listed names the overrides to want even if the file lacks them.
func (t *Template) index(f *po.File, listed []string) *index {
	x := &index{template: t, file: f, byKey: make(map[po.Key]*po.Entry, len(t.units)), labels: readLabels(f)}
	for _, e := range f.Entries {
		if e.HasContext || t.byKey[e.Key] != nil || x.isOurs(e) {
			x.byKey[e.Key] = e
		}
	}
	overrides := findOverrides(x, listed)
	x.units = slices.Concat(t.units, overrides.units)
	x.renamed = overrides.renamed
	for _, e := range overrides.unmarked {
		x.labels[e] = label{markers: []marker{{name: e.Context}}}
	}
	x.wanted = make(map[po.Key]bool, len(x.units))
	for _, u := range x.units {
		x.wanted[u.key] = true
	}
	x.approvals = x.findApprovals()
	x.holders, x.leftovers = x.findHolders()
	return x
}

func readLabels(f *po.File) map[*po.Entry]label {
	marked := f.Excerpt(func(e *po.Entry) bool { return e.IsMessage() && e.CommentsContain(markerPrefix) })
	labels := make(map[*po.Entry]label, len(marked.Entries))
	for _, e := range marked.Entries {
		if l := readLabel(e.Message().Extracted); l.markers != nil {
			labels[e] = l
		}
	}
	return labels
}

// isOurs reports whether an entry is paramcat's, and not another program's.
func (x *index) isOurs(e *po.Entry) bool { return x.labels[e].markers != nil }

// isWithdrawn reports whether a translator marked a translation fuzzy, with no
// change in its English.
func (x *index) isWithdrawn(e *po.Entry) bool {
	return e.Text != "" && e.Fuzzy && e.Previous == nil && x.isOurs(e)
}

// isDiscarded reports whether an entry is a draft that another project went on
// to drop, which is too doubtful to go live.
func (x *index) isDiscarded(e *po.Entry) bool { return e.Fuzzy && e.Obsolete && !x.isOurs(e) }

// approvedFor returns the English that an entry's translation is known to fit.
// A "#|" alone is no proof, since the draft may have been edited since.
func (x *index) approvedFor(e *po.Entry) (english po.Key, known bool) {
	switch {
	case e.Text == "" || !e.IsMessage():
		return po.Key{}, false
	case !e.Fuzzy:
		return e.Key, true
	case e.Previous == nil || x.isDiscarded(e):
		return po.Key{}, false
	case x.isOurs(e) && x.labels[e].stamp == stampOf(e.Message(), true):
		return *e.Previous, true
	default:
		return e.Key, e.Plural == nil && sameMeaning(*e.Previous, e.Key)
	}
}

// sameMeaning reports whether two keys differ by a cosmetic edit at most.
func sameMeaning(a, b po.Key) bool {
	return a.Context == b.Context && gist(withoutUsage(a.ID)) == gist(withoutUsage(b.ID))
}

// currentKey returns one of an entry's keys with the context that it would
// have today: after a rename, or after a tool such as an XLIFF converter
// dropped the msgctxt.
func (x *index) currentKey(e *po.Entry, key po.Key) po.Key {
	if name := x.renamed[key.Context]; name != "" {
		return po.In(name, key.ID)
	}
	if !e.HasContext && x.isOurs(e) {
		if u := x.template.byName[x.labels[e].markers[0].name]; u != nil {
			return po.In(u.key.Context, key.ID)
		}
	}
	return key
}

func (x *index) findApprovals() map[po.Key][]approval {
	type pair struct {
		gist po.Key
		text string
	}
	withdrawn := make(map[pair]bool)
	for e := range x.labels {
		if x.isWithdrawn(e) {
			withdrawn[pair{gistOf(x.currentKey(e, e.Key)), e.Text}] = true
		}
	}
	approvals := make(map[po.Key][]approval, len(x.units))
	add := func(key po.Key, a approval) {
		key.ID = gist(a.english)
		if (key.HasContext || x.template.byGist[key] != nil) && !withdrawn[pair{key, a.Text}] {
			approvals[key] = append(approvals[key], a)
		}
	}
	for _, e := range x.file.Entries {
		key, known := x.approvedFor(e)
		if !known {
			continue
		}
		key = x.currentKey(e, key)
		add(key, approval{Entry: e, english: key.ID})
		if english := withoutUsage(key.ID); english != key.ID {
			add(key, approval{Entry: e, english: english, hadUsage: true})
		}
	}
	return approvals
}

func (x *index) findHolders() (holders map[holder]*po.Entry, leftovers map[po.Key]*po.Entry) {
	holders = make(map[holder]*po.Entry, len(x.labels))
	leftovers = make(map[po.Key]*po.Entry)
	for _, e := range x.file.Entries {
		if !x.isOurs(e) || e.Obsolete {
			continue
		}
		key := x.currentKey(e, e.Key)
		for _, m := range x.labels[e].markers {
			h := holder{key.Context, m.name}
			if x.renamed[e.Context] != "" {
				h.name = key.Context
			}
			// msgmerge can leave an empty entry beside the one that has the work.
			if holders[h] == nil || holders[h].Text == "" {
				holders[h] = e
			}
		}
		if !x.wanted[e.Key] {
			leftovers[gistOf(key)] = e
		}
	}
	return holders, leftovers
}
