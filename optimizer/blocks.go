package optimizer

import (
	"slices"

	"github.com/paramcat/paramcat/optimizer/bril"
	"github.com/paramcat/paramcat/optimizer/ir"
)

// tidy joins the blocks that always run together. It returns the blocks as [ir.Func.Analyze] does.
func tidy(f *ir.Func) []*ir.Block {
	for _, b := range f.Analyze() {
		for next := b.JumpTarget(); next != nil && len(next.Preds) == 1; next = b.JumpTarget() {
			absorb(b, next)
			next.Succs = nil
		}
	}
	order := f.Analyze()
	declareOrphans(f, survey(f, order))
	return order
}

// declareOrphans sets the variables whose assignments have all proved
// unreachable. Their uses cannot run either, but must still name something.
func declareOrphans(f *ir.Func, vars []usage) {
	var settings []ir.Instr
	for v, u := range vars {
		if u.defs == 0 && u.uses > 0 {
			settings = append(settings, ir.Instr{Op: bril.Const, Dest: ir.Var(v)})
		}
	}
	f.Blocks[0].Instrs = slices.Insert(f.Blocks[0].Instrs, 0, settings...)
}

// absorb replaces the jump that ends b by a copy of its target, which takes
// its share of the target's counts.
func absorb(b, target *ir.Block) {
	tail := target.Clone()
	share := min(1, b.Count/max(target.Count, 1))
	tail.Scale(share)
	target.Scale(1 - share)
	b.Instrs = append(b.Instrs[:len(b.Instrs)-1], tail.Instrs...)
	b.Succs = tail.Succs
	b.Implied = tail.Implied
}

// duplicateTails copies small blocks to where they are jumped to. That saves
// the jump, and lets value numbering see each path on its own.
func (o *optimizer) duplicateTails(f *ir.Func) {
	sizes := make(map[*ir.Block]int) // a block may have thousands of predecessors
	for _, b := range tidy(f) {
		target := b.JumpTarget()
		if target == nil || target.JumpTarget() != nil {
			continue
		}
		if sizes[target] == 0 {
			sizes[target] = bulk(target.Instrs)
		}
		if size := sizes[target]; size > o.MaxDuplicateInsns {
			o.hit("max-duplicate-insns", f, size)
		} else {
			absorb(b, target)
		}
	}
	tidy(f)
}
