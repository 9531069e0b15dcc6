package translate

import "slices"

// union returns a followed by what only b has.
func union(a, b []string) []string {
	if slices.Equal(a, b) {
		return a
	}
	return append(slices.Clip(a), without(b, a)...)
}

// without returns what a has and b has not.
func without(a, b []string) []string {
	if len(a) == 0 || len(b) == 0 {
		return a
	}
	sorted := slices.Sorted(slices.Values(b))
	return slices.DeleteFunc(slices.Clone(a), func(s string) bool {
		_, found := slices.BinarySearch(sorted, s)
		return found
	})
}

// partition returns the lines that pass a test, and the others.
func partition(lines []string, passes func(string) bool) (passed, others []string) {
	for _, line := range lines {
		if passes(line) {
			passed = append(passed, line)
		} else {
			others = append(others, line)
		}
	}
	return passed, others
}
