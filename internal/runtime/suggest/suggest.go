// Package suggest finds the word that a misspelt one was meant to be.
package suggest

import _ "embed"

// Source is the text of nearest.go, which every generated Go package includes.
//
//go:embed nearest.go
var Source string
