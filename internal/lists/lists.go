// Package lists has what the standard package slices lacks. No function changes its arguments.
package lists

import "slices"

// Map returns the result of a function for each item.
func Map[T, U any](items []T, convert func(T) U) []U {
	results := slices.Grow([]U(nil), len(items))
	for _, item := range items {
		results = append(results, convert(item))
	}
	return results
}

// Filter returns a new list of the items that pass a test.
func Filter[T any](items []T, passes func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !passes(item) })
}

// Union returns a followed by what only b has.
func Union(a, b []string) []string {
	if slices.Equal(a, b) {
		return a
	}
	return append(slices.Clip(a), Without(b, a)...)
}

// Without returns a new list of what a has and b has not.
func Without(a, b []string) []string {
	sorted := slices.Clone(b)
	slices.Sort(sorted)
	return slices.DeleteFunc(slices.Clone(a), func(s string) bool {
		_, found := slices.BinarySearch(sorted, s)
		return found
	})
}
