// Package profile records how often blocks run, and derives how often edges do.
//
// Block counts do not determine the count of a critical edge, one that leaves a
// branch and enters a join. So blocks are counted with those edges split. Every
// edge is then the only way out of its source or the only way into its target,
// and has that block's count, which is the lesser of the two.
package profile

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/optimizer/input"
	"github.com/paramcat/paramcat/optimizer/ir"
)

type profile struct {
	Program string              `json:"program"` // a digest that ignores comments, spacing and form
	Blocks  map[string][]uint64 `json:"blocks"`  // by function
}

func digest(p *ir.Program) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(p.Syntax().String())))
}

// Record prepares a program for a run that counts its blocks. The function that
// it returns gives the counts so far, as they are stored.
func Record(p *ir.Program) func() []byte {
	recorded := profile{Program: digest(p), Blocks: make(map[string][]uint64)}
	for _, f := range p.Funcs {
		f.SplitCriticalEdges()
	}
	return func() []byte {
		for _, f := range p.Funcs {
			recorded.Blocks[f.Name] = make([]uint64, len(f.Blocks))
			for i, b := range f.Blocks {
				recorded.Blocks[f.Name][i] = uint64(b.Count)
			}
		}
		text, _ := json.Marshal(recorded) // these types always marshal
		return append(text, '\n')
	}
}

// Save writes a profile. It replaces only another profile, so that a slip on
// the command line cannot destroy the program.
func Save(path string, recorded []byte) error {
	if info, err := os.Stat(path); err == nil && info.Size() > 0 {
		old, err := input.Read(path)
		if err != nil || parse(old.Text) == nil {
			return diag.Errorf(diag.In(path), "this file is not a profile, and is not overwritten")
		}
	}
	return os.WriteFile(path, recorded, 0o666)
}

func parse(text string) *profile {
	var p profile
	if err := json.Unmarshal([]byte(text), &p); err != nil || p.Program == "" {
		return nil
	}
	return &p
}

// Apply reads a profile, and sets the count of every block and edge from it.
func Apply(source *diag.Source, p *ir.Program) error {
	refuse := func(why string) error {
		return diag.Errorf(source.Line(0, 0), "%s", why).WithHint("record one with 'optimizer run --profile-out'")
	}
	recorded := parse(source.Text)
	if recorded == nil {
		return refuse("this is not a profile")
	}
	if recorded.Program != digest(p) {
		return refuse("this profile is from another program")
	}
	for _, f := range p.Funcs {
		split := f.Clone()
		counts := recorded.Blocks[f.Name]
		split.SplitCriticalEdges()
		if len(counts) != len(split.Blocks) {
			return refuse("this profile is damaged")
		}
		for i, b := range split.Blocks {
			b.Count = float64(counts[i])
		}
		for i, b := range f.Blocks {
			b.Count = split.Blocks[i].Count
			for j, edge := range split.Blocks[i].Succs {
				b.Succs[j].Count = min(b.Count, edge.To.Count)
			}
		}
	}
	p.Profiled = true
	return nil
}
