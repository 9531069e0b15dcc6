package cgen

import (
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// An index is spellings and their digests. Each option has one line of either, so that a new one is a small diff.
type index struct {
	Name, Last string
	Lines      []indexLine
}

type indexLine struct {
	Owner              string
	Spellings, Digests []string
}

// FlagsOf returns what a user can type for a node's own options.
func (u *unit) FlagsOf(n *node) index {
	lines := u.indexLines(n.Row.Flags, func(s *parser.Spelling) string { return u.ID(s.Option) })
	return index{"flags_of_" + n.Name, braces("NULL", "FORM_NAME", u.ParentOf(n)), lines}
}

// WordsIn returns the words for the commands right under a node.
func (u *unit) WordsIn(n *node) index {
	lines := u.indexLines(n.Row.Commands, func(s *parser.Spelling) string { return u.NodeID(s.Node) })
	return index{"words_in_" + n.Name, braces("NULL"), lines}
}

func (u *unit) indexLines(x parser.Index, ownerOf func(*parser.Spelling) string) (lines []indexLine) {
	for i := range x.Spellings {
		if owner := ownerOf(&x.Spellings[i]); len(lines) == 0 || lines[len(lines)-1].Owner != owner {
			lines = append(lines, indexLine{Owner: owner})
		}
		line := &lines[len(lines)-1]
		for s := &x.Spellings[i]; s != nil; s = s.Next {
			line.Spellings = append(line.Spellings, u.SpellingRow(s, ownerOf(s)))
			line.Digests = append(line.Digests, strconv.Itoa(int(x.Digests[i])))
		}
	}
	return lines
}

// SpellingRow returns a spelling, given the constant of its option or command.
func (u *unit) SpellingRow(s *parser.Spelling, owner string) string {
	helpRow := "0"
	if u.Features[feature.Completion] && s.IsOffered() {
		helpRow = u.ID(s.Row)
	}
	return row(
		quote(s.Text), "FORM_"+strings.ToUpper(s.Form.Name()), owner, quote(s.Implies),
		traits(map[string]bool{"IS_ALIAS": s.Alias, "IS_LOCAL": s.Local, "REMOVES_WORDS": s.Removes, "COUNTS_USES": s.Counts, "GOES_ON": s.Next != nil}),
		helpRow, nullable(s.Deprecated),
	)
}
