package translate

import (
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// A merge by lines can join one branch's English to another's translation.

// A pairing is a translation and the gist of the English that it is approved for.
// It has no context, since an override keeps its approval when its option is renamed.
type pairing struct {
	english, text string
}

func pairingOf(english, text string) pairing {
	if bare := withoutUsage(english); bare != english {
		english = bare
		text = afterTab(text)
	}
	return pairing{gist(english), prose.Reflow(text)}
}

// pairings maps each entry with an approved translation to its pairing.
func pairings(f *po.File) map[*po.Entry]pairing {
	x := &index{labels: readLabels(f)}
	all := make(map[*po.Entry]pairing)
	for _, e := range f.Entries {
		if key, known := x.approvedFor(e); known && !isShipped(e.Message()) {
			all[e] = pairingOf(key.ID, e.Text)
		}
	}
	return all
}

// ApprovedByMerge returns the entries whose approval first appears in the result
// of a merge. The view is of that result, or of later work on it. An obsolete
// entry counts too, since it goes live when its English returns.
func (v *View) ApprovedByMerge(result *po.File, parents []*po.File) []*po.Entry {
	isNew := make(map[pairing]bool)
	for _, p := range pairings(result) {
		isNew[p] = true
	}
	for _, parent := range parents {
		for _, p := range pairings(parent) {
			delete(isNew, p)
		}
	}
	now := pairings(v.File)
	return v.File.Excerpt(func(e *po.Entry) bool {
		return isNew[now[e]] && e.CommentsContain(markerPrefix) && !v.IsEnglishCopy(e)
	}).Entries
}
