package status

import "strings"

// A span is some words of a text's old or new form, or of both.
type span struct {
	Text           string
	Removed, Added bool
}

// maxComparisons bounds the table in diffWords. Past it, the whole text shows as replaced.
const maxComparisons = 1 << 20

// diffWords returns the shortest way to edit one text into another.
func diffWords(before, after string) []span {
	a, b := strings.Fields(before), strings.Fields(after)
	if len(a)*len(b) > maxComparisons {
		return []span{{Text: before, Removed: true}, {Text: after, Added: true}}
	}
	// common[i][j] is the most words that a[i:] and b[j:] have in the same order.
	common := make([][]int32, len(a)+1)
	for i := len(a); i >= 0; i-- {
		common[i] = make([]int32, len(b)+1)
		for j := len(b) - 1; j >= 0 && i < len(a); j-- {
			if common[i][j] = max(common[i+1][j], common[i][j+1]); a[i] == b[j] {
				common[i][j] = common[i+1][j+1] + 1
			}
		}
	}

	var spans []span
	for i, j := 0, 0; i < len(a) || j < len(b); {
		var next span
		switch {
		case i < len(a) && j < len(b) && a[i] == b[j]:
			next, i, j = span{Text: a[i]}, i+1, j+1
		case j == len(b) || i < len(a) && common[i+1][j] >= common[i][j+1]:
			next, i = span{Text: a[i], Removed: true}, i+1
		default:
			next, j = span{Text: b[j], Added: true}, j+1
		}
		if last := len(spans) - 1; last >= 0 && spans[last].Removed == next.Removed && spans[last].Added == next.Added {
			spans[last].Text += " " + next.Text
		} else {
			spans = append(spans, next)
		}
	}
	return spans
}
