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
		target := b.JumpTarget()
		// Jumps alone can form a loop, and a chain needs a start. So a jump back to a jump is never free.
		if target == nil || target.Index <= b.Index && target.JumpTarget() != nil {
			continue
		}
		isLikely := !o.program.Profiled && target.Dominates(b) // guess that loops go round
		if before[target] == nil || b.Count > before[target].Count || isLikely {
			before[target] = b
		}
	}
	var chains [][]*ir.Block
	for _, b := range order {
		if before[b] == nil {
			chains = append(chains, chainFrom(b, before))
		}
	}
	slices.SortStableFunc(chains[1:], func(x, y []*ir.Block) int { return cmp.Compare(savingAtEnd(x), savingAtEnd(y)) })
	f.Blocks = slices.Concat(chains...)
}

// chainFrom returns the run of blocks that fall through from b.
func chainFrom(b *ir.Block, before map[*ir.Block]*ir.Block) []*ir.Block {
	chain := []*ir.Block{b}
	for before[b.JumpTarget()] == b {
		b = b.JumpTarget()
		chain = append(chain, b)
	}
	return chain
}

// savingAtEnd ranks a chain by the returns that need not run if it comes last.
func savingAtEnd(chain []*ir.Block) float64 {
	if end := chain[len(chain)-1]; end.Succs == nil && len(end.Last().Args) == 0 {
		return 1 + end.Count
	}
	return 0
}
