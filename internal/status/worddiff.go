package status

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// A span is some words of a text's old or new form, or of both.
type span struct {
	Text           string
	Removed, Added bool
}

// diffWords returns nil unless there was an old form, and it differs.
func diffWords(before, after string) (spans []span) {
	if before == "" || before == after {
		return nil
	}
	old := strings.Fields(before)
	now := strings.Fields(after)
	done := 0
	for _, d := range lcs.DiffLines(old, now) {
		spans = append(spans,
			span{Text: strings.Join(old[done:d.Start], " ")},
			span{Text: strings.Join(old[d.Start:d.End], " "), Removed: true},
			span{Text: strings.Join(now[d.ReplStart:d.ReplEnd], " "), Added: true},
		)
		done = d.End
	}
	spans = append(spans, span{Text: strings.Join(old[done:], " ")})
	return slices.DeleteFunc(spans, func(s span) bool { return s.Text == "" })
}
