package ir_test

import (
	"math/rand/v2"
	"testing"

	"github.com/paramcat/paramcat/optimizer/ir"
)

func reaches(from, to *ir.Block, avoid map[*ir.Block]bool) bool {
	if avoid[from] {
		return false
	}
	avoid[from] = true
	for _, edge := range from.Succs {
		if reaches(edge.To, to, avoid) {
			return true
		}
	}
	return from == to
}

func TestDominatorsAgreeWithTheirDefinition(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for graph := range 2000 {
		f := &ir.Func{Blocks: make([]*ir.Block, 2+r.IntN(14))}
		for i := range f.Blocks {
			f.Blocks[i] = new(ir.Block)
		}
		for _, b := range f.Blocks {
			for range 1 + r.IntN(2) {
				b.Succs = append(b.Succs, ir.Edge{To: f.Blocks[1+r.IntN(len(f.Blocks)-1)]})
			}
		}
		order := f.Analyze()
		for _, a := range order {
			for _, b := range order {
				if a.Dominates(b) == reaches(order[0], b, map[*ir.Block]bool{a: true}) {
					t.Fatalf("graph %d: block %d dominates %d is %t", graph, a.Index, b.Index, a.Dominates(b))
				}
			}
		}
	}
}
