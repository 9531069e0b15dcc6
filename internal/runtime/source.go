// Package runtime holds all the code that is copied into users' programs: the
// Go parser and its helpers, the bridge to cobra, and the C parser.
//
// A program gets only the declarations that it can reach. Where code that every
// program has calls into a feature, a comment "paramcat:only CONDITION" guards
// that statement. Above a blank line, such a comment guards the whole file.
//
// tools/bundle cuts the sources into pieces ahead of time, so that generating
// code has only to choose among them.
package runtime

import (
	"maps"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/feature"
)

//go:generate go run ../../tools/bundle

// A Piece is lines of source that a program has all of, or none of. Each list has spaces between its words.
type Piece struct {
	File     string // that it goes into
	Needs    feature.Condition
	Declares string // the piece is wanted if any of these names is used, or if there are none
	Within   string // the type that a field or a method belongs to
	Uses     string
	Text     string
}

// Select returns files by their names. They have the pieces that some features
// allow, and that the pieces themselves or some other code use.
func Select(pieces []Piece, features feature.Set, usedElsewhere map[string]bool) map[string]string {
	isUsed := maps.Clone(usedElsewhere)
	isWanted := func(p Piece) bool {
		isDeclared := p.Declares == "" || slices.ContainsFunc(strings.Fields(p.Declares), func(name string) bool { return isUsed[name] })
		return isDeclared && (p.Within == "" || isUsed[p.Within]) && features.Meets(p.Needs)
	}
	isChosen := make([]bool, len(pieces))
	for isGrowing := true; isGrowing; {
		isGrowing = false
		for i, p := range pieces {
			if isChosen[i] || !isWanted(p) {
				continue
			}
			isChosen[i] = true
			isGrowing = true
			for name := range strings.FieldsSeq(p.Uses) {
				isUsed[name] = true
			}
		}
	}
	texts := make(map[string][]string)
	for i, p := range pieces {
		if isChosen[i] {
			texts[p.File] = append(texts[p.File], p.Text)
		}
	}
	files := make(map[string]string)
	for name, parts := range texts {
		files[name] = strings.Join(parts, "")
	}
	return files
}
