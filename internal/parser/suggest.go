package parser

// maxNameLength is the length of the longest name, and of the longest word
// that is worth comparing with one.
const maxNameLength = 128

// nearest returns the first of the count candidates with the fewest edits from
// word, or "" if each differs from it in more than about a third.
func nearest(word string, count int, candidate func(int) string) string {
	if len(word) > maxNameLength {
		return ""
	}
	best, fewest := "", maxNameLength
	for i := 0; i < count; i++ {
		c := candidate(i)
		if c == "" || len(c) > maxNameLength {
			continue
		}
		if n := edits(word, c); n < fewest && n <= (max(len(word), len(c))+1)/3 {
			best, fewest = c, n
		}
	}
	return best
}

// edits counts the insertions, deletions, replacements and swaps of
// neighbours that turn a into b.
func edits(a, b string) int {
	var rows [3][maxNameLength + 1]int
	for i := 0; i <= len(a); i++ {
		row, above, twoAbove := &rows[i%3], &rows[(i+2)%3], &rows[(i+1)%3]
		for j := 0; j <= len(b); j++ {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case fold(a[i-1]) == fold(b[j-1]):
				row[j] = above[j-1]
			default:
				row[j] = 1 + min(above[j-1], above[j], row[j-1])
				if i > 1 && j > 1 && fold(a[i-1]) == fold(b[j-2]) && fold(a[i-2]) == fold(b[j-1]) {
					row[j] = min(row[j], 1+twoAbove[j-2])
				}
			}
		}
	}
	return rows[len(a)%3][len(b)]
}
