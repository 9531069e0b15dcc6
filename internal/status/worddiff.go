package status

import (
	"slices"
	"strings"
)

// A span is some words of a text's old or new form, or of both.
type span struct {
	Text           string
	Removed, Added bool
}

// maxComparisons bounds the table in diffWords. Past it, the whole text shows as replaced.
const maxComparisons = 1 << 20

func diffWords(before, after string) []span {
	a := strings.Fields(before)
	b := strings.Fields(after)
	if len(a)*len(b) > maxComparisons {
		return []span{{Text: before, Removed: true}, {Text: after, Added: true}}
	}
	common := commonWords(a, b)
	var spans []span
	var i, j int
	for i < len(a) || j < len(b) {
		switch {
		case i < len(a) && j < len(b) && a[i] == b[j]:
			spans = extend(spans, span{Text: a[i]})
			i++
			j++
		case j == len(b) || i < len(a) && common[i+1][j] >= common[i][j+1]:
			spans = extend(spans, span{Text: a[i], Removed: true})
			i++
		default:
			spans = extend(spans, span{Text: b[j], Added: true})
			j++
		}
	}
	return spans
}

// commonWords returns, at [i][j], the most words that a[i:] and b[j:] have in the same order.
func commonWords(a, b []string) [][]int32 {
	common := make([][]int32, len(a)+1)
	for i := range common {
		common[i] = make([]int32, len(b)+1)
	}
	for i := range slices.Backward(a) {
		for j := range slices.Backward(b) {
			if a[i] == b[j] {
				common[i][j] = common[i+1][j+1] + 1
			} else {
				common[i][j] = max(common[i+1][j], common[i][j+1])
			}
		}
	}
	return common
}

func extend(spans []span, next span) []span {
	last := len(spans) - 1
	if last < 0 || spans[last].Removed != next.Removed || spans[last].Added != next.Added {
		return append(spans, next)
	}
	spans[last].Text += " " + next.Text
	return spans
}
