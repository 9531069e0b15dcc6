// Package suggest finds the word that a misspelt one was meant to be.
package suggest

import _ "embed"

// Source is the text of nearest.go, which every generated Go package includes.
//
//go:embed nearest.go
var Source string

// Within reports whether so many edits, or fewer, turn a into b.
func Within(allowed int, a, b string) bool {
	return max(len(a), len(b)) <= longestWord && edits(a, b, allowed) <= allowed
}
