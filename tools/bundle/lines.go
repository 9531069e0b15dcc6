package main

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/runtime"
	"github.com/paramcat/paramcat/internal/textfile"
)

// A source is first cut into a piece for each line.
type lines []runtime.Piece

func readSource(sources fs.FS, path string) string {
	return textfile.Clean(string(must(fs.ReadFile(sources, path)))) // it may have been checked out with CRLF
}

func linesOf(text string) lines {
	var ls lines
	for line := range strings.Lines(text) {
		ls = append(ls, runtime.Piece{Text: line})
	}
	return ls
}

func guardIn(line string) (c feature.Condition, found bool) {
	_, rest, found := strings.Cut(line, "paramcat:only ")
	return feature.Condition(strings.TrimSuffix(strings.TrimSpace(rest), " */")), found
}

func (ls lines) need(c feature.Condition) {
	for i := range ls {
		ls[i].Needs = feature.Condition(strings.TrimSpace(string(ls[i].Needs + " " + c)))
	}
}

func (ls lines) declare(within string, names ...string) {
	for i := range ls {
		ls[i].Declares = strings.Join(names, " ")
		ls[i].Within = within
	}
}

func (ls lines) declared() []string {
	var names []string
	for _, l := range ls {
		names = append(names, strings.Fields(l.Declares)...)
	}
	return distinct(names)
}

func distinct(words []string) []string { return slices.Compact(slices.Sorted(slices.Values(words))) }

// withBlank moves the start of some lines up over a blank one, which then comes and goes with them.
func (ls lines) withBlank(start int) int {
	if start > 0 && ls[start-1].Text == "\n" {
		return start - 1
	}
	return start
}

// joined returns the pieces for a file: without the guards, and with neighbours that are alike made one.
func (ls lines) joined(file string) []runtime.Piece {
	var pieces []runtime.Piece
	for i, l := range ls {
		_, isGuard := guardIn(l.Text)
		_, isAboveGuard := guardIn(ls[min(i+1, len(ls)-1)].Text)
		if isGuard || isAboveGuard && l.Text == "//\n" { // gofmt parts a guard from a doc comment
			continue
		}
		last := len(pieces) - 1
		if last < 0 || pieces[last].Needs != l.Needs || pieces[last].Declares != l.Declares || pieces[last].Within != l.Within {
			pieces = append(pieces, runtime.Piece{File: file, Needs: l.Needs, Declares: l.Declares, Within: l.Within})
			last++
		}
		pieces[last].Text += l.Text
		pieces[last].Uses = strings.Join(distinct(strings.Fields(pieces[last].Uses+" "+l.Uses)), " ")
	}
	return pieces
}
