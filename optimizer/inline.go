package optimizer

import (
	"slices"

	"github.com/paramcat/paramcat/optimizer/bril"
	"github.com/paramcat/paramcat/optimizer/ir"
)

// An inliner works from callees up to callers, so it copies each body in its
// final form and never looks into a copy again.
type inliner struct {
	*optimizer
	bodies         map[*ir.Func]*body
	initial, added int // instructions in the program
}

// A body is a function that is ready to be copied.
type body struct {
	*ir.Func
	size, depth int
}

func (n *inliner) inlineInto(f *ir.Func) {
	depth := n.expand(f, 0, n.bodies)
	self := newBody(f, depth)
	for round := 0; self != nil && round < n.MaxInlineRecursion; round++ {
		depth = n.expand(f, depth, map[*ir.Func]*body{f: self})
	}
	for _, in := range f.Instrs {
		if in.Callee == f && self != nil && self.size <= n.MaxInlineInsns {
			n.hit("max-inline-recursion", f, n.MaxInlineRecursion+1)
		}
	}
	n.bodies[f] = newBody(f, depth)
}

// newBody returns nil if f can end without its result, since that must trap.
func newBody(f *ir.Func, depth int) *body {
	for _, b := range tidy(f) {
		if b.Succs == nil && f.Result != "" && len(b.Last().Args) == 0 {
			return nil
		}
	}
	size := f.Size()
	for _, b := range f.Blocks {
		size += bulk(b.Instrs) - len(b.Instrs)
	}
	return &body{f.Clone(), size, depth}
}

// expand inlines the calls in f that the limits allow, and returns f's new depth.
func (n *inliner) expand(f *ir.Func, depth int, bodies map[*ir.Func]*body) int {
	var blocks []*ir.Block
	for _, b := range f.Blocks {
		blocks = append(blocks, b)
		for i := n.admitNext(b, bodies); i >= 0; i = n.admitNext(b, bodies) {
			call := b.Instrs[i]
			callee := bodies[call.Callee]
			rest := &ir.Block{Label: callee.Name + ".return", Instrs: b.Instrs[i+1:], Succs: b.Succs, Implied: b.Implied, Count: b.Count}
			b.Instrs = slices.Clip(b.Instrs[:i])
			blocks = append(blocks, splice(f, b, call, callee.Clone(), rest)...)
			blocks = append(blocks, rest)
			depth = max(depth, callee.depth+1)
			b = rest
		}
	}
	f.Blocks = blocks
	return depth
}

// admitNext returns the first call in a block that the limits allow, or -1.
func (n *inliner) admitNext(b *ir.Block, bodies map[*ir.Func]*body) int {
	for i, in := range b.Instrs {
		callee := bodies[in.Callee]
		if callee == nil {
			continue
		}
		added := n.added + callee.size
		switch growth := (100*added + n.initial - 1) / max(n.initial, 1); {
		case callee.size > n.MaxInlineInsns:
			n.hit("max-inline-insns", callee.Func, callee.size)
		case callee.depth >= n.MaxInlineDepth:
			n.hit("max-inline-depth", callee.Func, callee.depth+1)
		case growth > n.MaxInlineGrowth && n.initial+added > n.SmallProgramInsns:
			n.hit("max-inline-growth", callee.Func, max(growth, 2*n.MaxInlineGrowth))
		default:
			n.added = added
			return i
		}
	}
	return -1
}

// splice makes the callee's blocks part of f, between a call's site and the rest of its block.
func splice(f *ir.Func, site *ir.Block, call ir.Instr, callee *ir.Func, rest *ir.Block) []*ir.Block {
	names := make(map[ir.Var]ir.Var)
	local := func(v ir.Var) ir.Var {
		if _, found := names[v]; !found {
			names[v] = ir.Var(len(f.Vars))
			f.Vars = append(f.Vars, callee.Vars[v])
		}
		return names[v]
	}
	for i, arg := range call.Args {
		site.Instrs = append(site.Instrs, ir.Instr{Op: bril.ID, Dest: local(ir.Var(i)), Args: []ir.Var{arg}})
	}
	site.EndWithJump(callee.Blocks[0])
	for _, in := range callee.Instrs {
		for i, v := range in.Args {
			in.Args[i] = local(v)
		}
		if in.Dest != ir.None {
			in.Dest = local(in.Dest)
		}
	}
	share := site.Count / max(callee.Blocks[0].Count, 1)
	for _, b := range callee.Blocks {
		b.Scale(share)
		if ret := *b.Last(); ret.Op == bril.Ret {
			b.Instrs = b.Instrs[:len(b.Instrs)-1]
			if call.Dest != ir.None {
				b.Instrs = append(b.Instrs, ir.Instr{Op: bril.ID, Dest: call.Dest, Args: ret.Args})
			}
			b.EndWithJump(rest)
		}
	}
	return callee.Blocks
}
