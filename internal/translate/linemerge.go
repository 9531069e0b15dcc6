package translate

import (
	"slices"

	"github.com/paramcat/paramcat/internal/po"
)

// A merge by lines can join one branch's English to another's translation.

// A pairing is a translation, and the gist of some English.
type pairing struct {
	english po.English
	text    string
}

// approval returns the pairing that is approved, if any. It has no context,
// since an override keeps its approval when its option is renamed.
func (e *Entry) approval() (p pairing, exists bool) {
	if e.approvedFor == nil {
		return p, false
	}
	approved := e.asObsolete()
	if bare := withoutUsage(approved.ID); bare != approved.ID {
		approved.ID = bare
		approved.Forms = approved.Forms.Map(afterTab)
	}
	return pairing{gistOf(po.English{Key: po.In("", approved.ID), Plural: approved.Plural}), plainText(approved.Forms)}, true
}

// ApprovedByMerge returns the entries whose approval first appears in the result
// of a merge. The sheet is of that result, or of later work on it. An obsolete
// entry counts too, since it goes live when its English returns.
func (s *Sheet) ApprovedByMerge(result *po.File, parents []*po.File) []*Entry {
	isNew := make(map[pairing]bool)
	for i, f := range slices.Concat([]*po.File{result}, parents) {
		version := s.template.Read(f)
		version.follow(s.rule) // one branch may have changed the rule, and the other a plural
		for _, e := range version.entries {
			if p, exists := e.approval(); exists {
				isNew[p] = i == 0
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(s.entries), func(e *Entry) bool {
		p, _ := e.approval()
		return !isNew[p] || !e.isOurs() || e.author != person
	})
}
