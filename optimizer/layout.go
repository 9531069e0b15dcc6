package optimizer

import (
	"cmp"
	"slices"

	"github.com/paramcat/paramcat/optimizer/ir"
)

// layOut orders the blocks. In Bril a branch costs the same wherever its
// targets are, but a jump to the next block and a return at the end are free.
// So each block follows the hottest one that jumps to it.
func (o *optimizer) layOut(f *ir.Func) {
	order := tidy(f)
	before := make(map[*ir.Block]*ir.Block)
	for _, b := range order {
		b.Implied = true
		for i, edge := range b.Succs {
			if !o.program.Profiled && edge.To.Dominates(b) { // guess that loops go round
				b.Succs[i].Count = 1
			}
		}
		if target := b.JumpTarget(); target != nil && (before[target] == nil || b.Succs[0].Count > before[target].Succs[0].Count) {
			before[target] = b
		}
	}
	chains := chainsOf(order[0], before)

	saving := func(chain []*ir.Block) float64 {
		if end := chain[len(chain)-1]; end.Succs == nil && len(end.Last().Args) == 0 {
			return 1 + end.Count
		}
		return 0
	}
	last := len(chains) - 1
	for i := 1; i < last; i++ {
		if saving(chains[i]) > saving(chains[last]) {
			chains[i], chains[last] = chains[last], chains[i]
		}
	}
	f.Blocks = slices.Concat(chains...)
}

// chainsOf returns the runs of blocks that fall through, with the likelier
// target of each branch first, so that the hot path reads from top to bottom.
func chainsOf(entry *ir.Block, before map[*ir.Block]*ir.Block) (chains [][]*ir.Block) {
	placed := make(map[*ir.Block]bool)
	for pending := []*ir.Block{entry}; len(pending) > 0; {
		wanted := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if placed[wanted] {
			continue
		}
		b := wanted
		for before[b] != nil && before[b] != wanted { // jumps alone can form a loop
			b = before[b]
		}
		chain := []*ir.Block{b}
		placed[b] = true
		for before[b.JumpTarget()] == b && !placed[b.JumpTarget()] {
			b = b.JumpTarget()
			placed[b] = true
			chain = append(chain, b)
		}
		chains = append(chains, chain)
		hottestFirst := func(x, y ir.Edge) int { return cmp.Compare(y.Count, x.Count) }
		for _, edge := range slices.Backward(slices.SortedStableFunc(slices.Values(b.Succs), hottestFirst)) {
			pending = append(pending, edge.To)
		}
	}
	return chains
}
