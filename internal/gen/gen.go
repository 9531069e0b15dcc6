// Package gen holds what the generators share. Each generator is a pure
// function from a model to files.
package gen

import (
	"strings"
	"unicode"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
)

// Files maps slash-separated paths, relative to an output folder, to content.
type Files map[string]string

// RequireKnown returns an error for each parameter that no parser can be made
// for, because its source left out a fact.
func RequireKnown(c *catalog.Catalog) diag.Diagnostics {
	var problems diag.Diagnostics
	for i := range c.Params {
		p := &c.Params[i]
		var facts []string
		for _, fact := range []struct {
			name    string
			unknown bool
		}{{`"default"`, p.Unknown.Default}, {`"min"`, p.Unknown.Range}, {`"values"`, p.Unknown.Values}} {
			if fact.unknown {
				facts = append(facts, fact.name)
			}
		}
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
	const width = 72
	text = strings.Map(func(c rune) rune {
		if unicode.IsPrint(c) {
			return c
		}
		return ' '
	}, text)
	var lines []string
	for word := range strings.FieldsSeq(text) {
		// At the start of a line, Go would read "+build" as a constraint.
		if last := len(lines) - 1; last >= 0 && (len(lines[last])+len(word) < width || word == "+build") {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// A Scope hands out identifiers, and reports those that two parameters claim.
type Scope struct {
	Language string
	Problems diag.Diagnostics
	owners   map[string]*catalog.Param
}

// Claim returns name, having noted that p declares it.
func (s *Scope) Claim(name string, p *catalog.Param) string {
	if s.owners == nil {
		s.owners = make(map[string]*catalog.Param)
	}
	if first := s.owners[name]; first != nil && !s.Problems.Full() {
		s.Problems.Add(diag.Errorf(p.Pos, "%q and %q collide: both need the name %s in %s", first.Name, p.Name, name, s.Language).
			WithHint("%q is defined at %s; rename one, or its choice", first.Name, first.Pos))
	}
	s.owners[name] = p
	return name
}
