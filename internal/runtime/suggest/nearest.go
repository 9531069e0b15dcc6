// Package suggest finds the word that a misspelt one was meant to be.
package suggest

const longestWord = 160

// Nearest returns the first of the candidates with the fewest edits from word,
// or "" if each differs from it in more than about a third.
func Nearest(word string, candidates []string) string {
	best := ""
	fewest := longestWord
	for _, candidate := range candidates {
		longer := max(len(word), len(candidate))
		if candidate == "" || longer > longestWord {
			continue
		}
		allowed := min((longer+1)/3, fewest-1)
		if count := edits(word, candidate, allowed); count <= allowed {
			best = candidate
			fewest = count
		}
	}
	return best
}

// Within reports whether so many edits, or fewer, turn a into b.
func Within(allowed int, a, b string) bool {
	return max(len(a), len(b)) <= longestWord && edits(a, b, allowed) <= allowed
}

// edits counts the insertions, deletions, replacements and swaps of neighbours
// that turn a into b. It stops counting once there are more than allowed.
func edits(a, b string, allowed int) int {
	if max(len(a)-len(b), len(b)-len(a)) > allowed {
		return allowed + 1
	}
	var rows [3][longestWord + 1]uint8
	for i := 0; i <= len(a); i++ {
		row := &rows[i%3]
		above := &rows[(i+2)%3]
		twoAbove := &rows[(i+1)%3]
		least := longestWord
		for j := 0; j <= len(b); j++ {
			switch {
			case i == 0 || j == 0:
				row[j] = uint8(i + j)
			case alike(a[i-1], b[j-1]):
				row[j] = above[j-1]
			default:
				row[j] = 1 + min(above[j-1], above[j], row[j-1])
				if i > 1 && j > 1 && alike(a[i-1], b[j-2]) && alike(a[i-2], b[j-1]) {
					row[j] = min(row[j], 1+twoAbove[j-2])
				}
			}
			least = min(least, int(row[j]))
		}
		if least > allowed {
			return least
		}
	}
	return int(rows[len(a)%3][len(b)])
}

// alike takes upper case for lower, and '_' for '-'.
func alike(a, b byte) bool { return plainByte(a) == plainByte(b) }

func plainByte(c byte) byte {
	switch {
	case 'A' <= c && c <= 'Z':
		return c - 'A' + 'a'
	case c == '_':
		return '-'
	default:
		return c
	}
}
