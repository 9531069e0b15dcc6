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
	flags  []flag
	counts map[flag]int    // by the flag without its offset
	probed map[string]bool // flags that the file tries out before it uses them
}

// Scan finds a file's --param flags and, if asked, all its other options.
func Scan(source *diag.Source, withOptions bool) (*File, error) {
	f := &File{source: source, counts: make(map[flag]int)}
	switch isValid := isDatabase(source.Text); {
	case !isValid && filepath.Base(source.Name) == databaseName:
		return f, diag.Errorf(diag.In(source.Name), "this is not a valid JSON list of commands").WithHint("have the build write it again")
	case !withOptions && !strings.Contains(source.Text, paramFlag):
	case isValid:
		scanDatabase(source.Text, withOptions, f.add)
	default:
		f.scanText(withOptions)
	}
	return f, nil
}

func (f *File) scanText(withOptions bool) {
	d, _ := dialectOf(f.source.Name)
	code := d.withoutComments(f.source.Text)
	ignored := ignoredSpans(f.source.Text, code)
	finder := newFinder(d, withOptions, func(next flag) {
		i, _ := slices.BinarySearchFunc(ignored, next.offset+1, func(s span, offset int) int { return cmp.Compare(s.end, offset) })
		if i == len(ignored) || ignored[i].start > next.offset {
			f.add(next)
		}
	})
	(&wordScanner{finder: finder}).scan(code)
	f.probed = finder.probes.all()
}

func (f *File) add(next flag) {
	if next.stripping != notStripping {
		return
	}
	if f.counts[next.key()] == 0 {
		f.flags = append(f.flags, next)
	}
	f.counts[next.key()]++
}

// key keeps only what a verdict depends on.
func (f flag) key() flag {
	f.offset = 0
	f.context = context{foreign: f.foreign, hasOwnParam: f.hasOwnParam, compiler: f.isForCompiler()}
	return f
}

// A Tally is how many flags a catalog was asked about.
type Tally struct {
	Judged   int `json:"judged"`
	Unjudged int `json:"not_judged"` // they come from a variable, or the catalog lacks their range
}

// Check returns a finding for each flag that the catalog refuses.
func (j *Judge) Check(f *File) diag.Diagnostics {
	var problems diag.Diagnostics
	for _, next := range f.flags {
		v := j.verdictOn(next)
		count := f.counts[next.key()]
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
		if f.probed[next.text] && next.mishap == noMishap {
			d.Severity = diag.Warning
			d.Hint = "the build probes this flag, so it will go without it"
		}
		if count > 1 {
			d.Message += fmt.Sprintf(" (%d times in this file)", count)
		}
		problems.Add(d)
	}
	return problems
}
