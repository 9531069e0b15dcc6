package optimizer

import (
	"slices"

	"github.com/paramcat/paramcat/optimizer/ir"
	"github.com/paramcat/paramcat/optimizer/params"
)

// A loop is a header, and the blocks that lead back to it.
type loop struct {
	header, preheader *ir.Block
	blocks            []*ir.Block // in depth-first order
	latches, exits    []*ir.Block // the blocks that go back to the header, and those that leave the loop
}

// moveInvariants moves computations out of loops. A loop may run zero times,
// and then anything moved from its body would be wasted. So once the exit test
// has given up its invariants, the test is copied in front of the loop as a guard.
func (o *optimizer) moveInvariants(f *ir.Func) {
	for _, l := range o.hoistAll(f, params.HoistFromCertain) {
		if !slices.Contains(l.exits, l.header) || slices.Contains(l.latches, l.header) {
			continue
		}
		if size := bulk(l.header.Instrs); size > o.MaxRotateInsns {
			o.hit("max-rotate-insns", f, size)
		} else {
			absorb(l.preheader, l.header)
		}
	}
	splitVariables(f, survey(f, tidy(f)))
	o.hoistAll(f, o.HoistFrom)
	tidy(f)
}

// hoistAll takes inner loops first, so that code can move out of several.
func (o *optimizer) hoistAll(f *ir.Func, from params.HoistFrom) (loops []loop) {
	addPreheaders(f)
	order := f.Analyze()
	vars := survey(f, order)
	for _, header := range slices.Backward(order) {
		l := loop{header: header, preheader: header.Idom, latches: latches(header)}
		if len(l.latches) == 0 {
			continue
		}
		body, ok := ir.Between(header, l.latches, o.MaxLoopBlocks-1)
		if !ok {
			o.hit("max-loop-blocks", f, 2*o.MaxLoopBlocks)
			continue
		}
		byIndex := func(a, b *ir.Block) int { return a.Index - b.Index }
		l.blocks = slices.SortedFunc(slices.Values(append(body, header)), byIndex)
		for _, b := range l.blocks {
			for _, edge := range b.Succs {
				if _, inside := slices.BinarySearchFunc(l.blocks, edge.To, byIndex); !inside {
					l.exits = append(l.exits, b)
				}
			}
		}
		o.hoist(&l, vars, from)
		loops = append(loops, l)
	}
	return loops
}

func latches(header *ir.Block) []*ir.Block {
	return slices.DeleteFunc(slices.Clone(header.Preds), func(pred *ir.Block) bool { return !header.Dominates(pred) })
}

// addPreheaders gives each loop one block through which it is entered.
func addPreheaders(f *ir.Func) {
	for _, header := range f.Analyze() {
		if len(latches(header)) == 0 {
			continue
		}
		preheader := &ir.Block{Label: header.Label + ".before"}
		for _, pred := range header.Preds {
			for i, edge := range pred.Succs {
				if edge.To == header && !header.Dominates(pred) {
					pred.Succs[i].To = preheader
					preheader.Count += edge.Count
				}
			}
		}
		preheader.EndWithJump(header)
		f.Blocks = append(f.Blocks, preheader)
	}
}

func (o *optimizer) hoist(l *loop, vars []usage, from params.HoistFrom) {
	assigned := make(map[ir.Var]bool)
	for _, b := range l.blocks {
		for _, in := range b.Instrs {
			assigned[in.Dest] = true
		}
	}
	// An operand must also be set before the loop, since reading an unset variable traps.
	varies := func(v ir.Var) bool { return assigned[v] || !vars[v].home.Dominates(l.preheader) }
	for _, b := range l.blocks {
		if !l.runsEnough(b, from) || o.program.Profiled && b.Count < l.preheader.Count {
			continue
		}
		kept := b.Instrs[:0]
		for _, in := range b.Instrs {
			if !pure(in) || !vars[in.Dest].stable || slices.ContainsFunc(in.Args, varies) {
				kept = append(kept, in)
				continue
			}
			l.preheader.Instrs = slices.Insert(l.preheader.Instrs, len(l.preheader.Instrs)-1, in)
			assigned[in.Dest] = false
			vars[in.Dest].home = l.preheader
		}
		b.Instrs = kept
	}
}

func (l *loop) runsEnough(b *ir.Block, from params.HoistFrom) bool {
	bypasses := func(other *ir.Block) bool { return !b.Dominates(other) }
	return from == params.HoistFromAll ||
		!slices.ContainsFunc(l.latches, bypasses) && (from == params.HoistFromIteration || !slices.ContainsFunc(l.exits, bypasses))
}
