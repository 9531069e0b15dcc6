// Package gen resolves a catalog and its translations into one [Model]. Each
// package below it is a back end: a pure function from the model to files.
package gen

import (
	"strings"
	"unicode"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/lists"
)

// Files maps slash-separated paths, relative to an output folder, to content.
type Files map[string]string

// RequireKnown returns an error for each option that no parser can be made
// for, because its source left out a fact.
func RequireKnown(c *catalog.Catalog) diag.Diagnostics {
	var problems diag.Diagnostics
	for i := range c.Params {
		p := &c.Params[i]
		isUnknown := map[string]bool{`"default"`: p.Unknown.Default, `"min"`: p.Unknown.Range, `"values"`: p.Unknown.Values}
		facts := lists.Filter([]string{`"default"`, `"min"`, `"values"`}, func(fact string) bool { return isUnknown[fact] })
		if len(facts) > 0 && !problems.Full() {
			problems.Add(diag.Errorf(p.Pos, "cannot generate a parser for %q: its source gives no %s", p.Name, strings.Join(facts, " or ")).
				WithHint("fill that in, in a JSON catalog as 'paramcat export' writes it"))
		}
	}
	return problems
}

// CommentLines wraps text for a source comment, leaving out what compilers
// refuse or warn about there, such as byte-order marks and bidi controls.
func CommentLines(text string) []string {
	const width = 96
	text = strings.Map(func(c rune) rune {
		if unicode.IsPrint(c) {
			return c
		}
		return ' '
	}, text)
	var lines []string
	for word := range strings.FieldsSeq(text) {
		// At the start of a line, Go would read "+build" as a constraint.
		if last := len(lines) - 1; last >= 0 && (len(lines[last])+len(" ")+len(word) <= width || word == "+build") {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// An Owner is a definition that needs an identifier.
type Owner struct {
	Name string
	Pos  diag.Position
}

// A Scope hands out identifiers, and reports those that two definitions claim.
type Scope struct {
	Language string
	Problems diag.Diagnostics
	owners   map[string]Owner
}

// IsTaken reports whether a name has been claimed.
func (s *Scope) IsTaken(name string) bool { return s.owners[name].Name != "" }

// Claim returns name, having noted who declares it.
func (s *Scope) Claim(name string, owner Owner) string {
	if s.owners == nil {
		s.owners = make(map[string]Owner)
	}
	if first, taken := s.owners[name]; taken && !s.Problems.Full() {
		s.Problems.Add(diag.Errorf(owner.Pos, "%q and %q collide: both need the name %s in %s", first.Name, owner.Name, name, s.Language).
			WithHint("%q is defined at %s; rename one, or its choice", first.Name, first.Pos))
	}
	s.owners[name] = owner
	return name
}
