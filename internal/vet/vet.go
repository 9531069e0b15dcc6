// Package vet finds the flags in build files that a catalog refuses.
package vet

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A File is the flags of one build file. A flag that repeats is there once.
type File struct {
	source *diag.Source
	flags  []*occurrences
	byFlag map[flag]*occurrences
	probed map[string]bool // flags that the file tries out before it uses them
}

// occurrences is how often a file has a flag, and where first.
type occurrences struct {
	flag
	offset, count int
}

// Scan finds a file's --param flags and its options of some families.
func Scan(source *diag.Source, families Families) (*File, error) {
	f := newFile(source)
	if f.scanDatabase(families) {
		return f, nil
	}
	f = newFile(source)
	if filepath.Base(source.Name) == databaseName {
		return f, diag.Errorf(diag.In(source.Name), "this is not a valid JSON list of commands").WithHint("have the build write it again")
	}
	if families != "" || strings.Contains(source.Text, paramFlag) {
		f.scanText(families)
	}
	return f, nil
}

func newFile(source *diag.Source) *File {
	return &File{source: source, byFlag: make(map[flag]*occurrences)}
}

func (f *File) scanText(families Families) {
	d, _ := dialectOf(f.source.Name)
	code := d.withoutComments(f.source.Text)
	ignored := ignoredSpans(f.source.Text, code)
	finder := newFinder(d, families, func(next flag, offset int) {
		i, _ := slices.BinarySearchFunc(ignored, offset+1, func(s span, offset int) int { return cmp.Compare(s.end, offset) })
		if i == len(ignored) || ignored[i].start > offset {
			f.add(next, func() int { return offset })
		}
	})
	(&wordScanner{finder: finder}).scan(code)
	f.probed = finder.probes.all()
}

// add counts a flag, and calls locate only for the flag's first occurrence.
func (f *File) add(next flag, locate func() int) {
	seen := f.byFlag[next]
	if seen == nil {
		seen = &occurrences{flag: next, offset: locate()}
		f.byFlag[next] = seen
		f.flags = append(f.flags, seen)
	}
	seen.count++
}

// A Tally is how many flags a catalog was asked about.
type Tally struct {
	Judged   int `json:"judged"`
	Unjudged int `json:"not_judged"` // flags that come from a variable, are only mentioned, or have an unknown range
}

// Check returns a finding for each flag that the catalog refuses.
func (j *Judge) Check(f *File) diag.Diagnostics {
	var problems diag.Diagnostics
	for _, next := range f.flags {
		v := j.verdictOn(next.flag)
		count := next.count
		switch v.outcome {
		case unjudged:
			j.Unjudged += count
		case good, bad:
			j.Judged += count
		case notOurs:
		}
		if v.outcome != bad {
			continue
		}
		d := v.finding
		d.Position = f.source.At(next.offset)
		switch {
		case f.probed[next.text] && next.mishap == nil:
			d.Severity = diag.Warning
			d.Hint = "the build probes this flag, so it will go without it"
		case !j.isCertain(next.flag) && d.Severity == diag.Error:
			d.Severity = diag.Warning
			d.Hint = "this is only a warning, since the flag may never reach a compiler"
		}
		if count > 1 {
			d.Message += fmt.Sprintf(" (%d times in this file)", count)
		}
		problems.Add(d)
	}
	return problems
}
