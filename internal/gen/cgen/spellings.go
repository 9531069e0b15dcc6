package cgen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// A run is neighbours in the sorted table of spellings that start alike. Its title
// parts two branches' additions at the end of one run and the start of the next.
type run struct {
	Title     string
	Spellings []parser.Spelling
}

// Runs returns the table of spellings, sorted for a binary search.
func (u *unit) Runs() (runs []run) {
	all := slices.Concat(u.Table.Spellings...)
	slices.SortStableFunc(all, func(a, b parser.Spelling) int { return cmp.Compare(a.Text, b.Text) })
	for _, s := range all {
		if title := titleOf(s); len(runs) == 0 || runs[len(runs)-1].Title != title {
			runs = append(runs, run{Title: title})
		}
		last := &runs[len(runs)-1]
		for part := &s; part != nil; part = part.Next {
			last.Spellings = append(last.Spellings, *part)
		}
	}
	return runs
}

func titleOf(s parser.Spelling) string {
	switch {
	case strings.HasPrefix(s.Text, "--"):
		return "With two dashes."
	case strings.HasPrefix(s.Text, "-"):
		return "With one dash."
	default:
		return "Names."
	}
}
