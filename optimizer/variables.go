package optimizer

import (
	"slices"

	"github.com/paramcat/paramcat/optimizer/bril"
	"github.com/paramcat/paramcat/optimizer/ir"
)

// A usage sums up how a function treats one variable.
type usage struct {
	defs, uses int
	home       *ir.Block // of the first assignment, in depth-first order
	// stable means that there is one assignment, and that it dominates every
	// use. Such a variable can be treated as in SSA form.
	stable  bool
	nonzero bool // the first assignment is a constant other than zero
}

type usages []usage

// survey takes the blocks as [ir.Func.Analyze] returns them.
func survey(f *ir.Func, order []*ir.Block) usages {
	vars := make(usages, len(f.Vars))
	for v := range f.Arity {
		vars[v] = usage{defs: 1, home: order[0], stable: true}
	}
	for _, b := range order {
		for _, in := range b.Instrs {
			for _, v := range in.Args {
				u := &vars[v]
				u.uses, u.stable = u.uses+1, u.stable && u.home.Dominates(b)
			}
			if in.Dest == ir.None {
				continue
			}
			u := &vars[in.Dest]
			if u.defs, u.stable = u.defs+1, u.defs+u.uses == 0; u.home == nil {
				u.home, u.nonzero = b, in.Op == bril.Const && in.Value != 0
			}
		}
	}
	return vars
}

// pure reports whether an instruction only computes a value, and cannot trap.
func (vars usages) pure(in *ir.Instr) bool {
	if in.Op == bril.Div {
		return vars[in.Args[1]].stable && vars[in.Args[1]].nonzero
	}
	return in.Dest != ir.None && in.Op != bril.Call
}

// splitVariables gives a variable of its own to each assignment whose value
// stays inside its block, which makes most temporaries stable.
func splitVariables(f *ir.Func, vars usages) {
	shared, setIn := make([]bool, len(vars)), make([]*ir.Block, len(vars))
	for b, in := range f.Instrs {
		for _, v := range in.Args {
			shared[v] = shared[v] || setIn[v] != b
		}
		if in.Dest != ir.None {
			setIn[in.Dest] = b
		}
	}
	for _, b := range f.Blocks {
		last, current := make(map[ir.Var]int), make(map[ir.Var]ir.Var)
		for i, in := range b.Instrs {
			last[in.Dest] = i
		}
		for i := range b.Instrs {
			in := &b.Instrs[i]
			rename(in.Args, current)
			if v := in.Dest; v != ir.None && vars[v].defs > 1 {
				if !shared[v] || last[v] != i {
					in.Dest, f.Vars = ir.Var(len(f.Vars)), append(f.Vars, f.Vars[v])
				}
				current[v] = in.Dest
			}
		}
	}
}

func rename(args []ir.Var, names map[ir.Var]ir.Var) {
	for i, v := range args {
		if name, found := names[v]; found {
			args[i] = name
		}
	}
}

// coalesce turns "t = add a b; x = id t" into "x = add a b", where t lives
// within the block and x holds nothing else meanwhile.
func coalesce(b *ir.Block, vars usages) {
	type span struct{ def, lastUse, uses int }
	spans, nextSet, nextSetOf := make(map[ir.Var]span), make([]int, len(b.Instrs)), make(map[ir.Var]int)
	for i, in := range slices.Backward(b.Instrs) {
		s := spans[in.Dest]
		s.def, nextSet[i] = i+1, nextSetOf[in.Dest] // these count from 1, so that 0 is none
		spans[in.Dest], nextSetOf[in.Dest] = s, i+1
		for _, v := range in.Args {
			s := spans[v]
			spans[v] = span{s.def, max(s.lastUse, i+1), s.uses + 1}
		}
	}
	busyUntil, names := make(map[ir.Var]int), make(map[ir.Var]ir.Var)
	for i, in := range b.Instrs {
		if in.Op == bril.ID {
			t, x := in.Args[0], in.Dest
			if s := spans[t]; vars[t].stable && s.def > 0 && s.uses == vars[t].uses && busyUntil[x] <= s.def && (nextSet[i] == 0 || nextSet[i] >= s.lastUse) {
				b.Instrs[s.def-1].Dest, b.Instrs[i] = x, ir.Instr{Op: bril.Nop, Dest: ir.None}
				names[t], busyUntil[x], vars[t].stable, vars[x].stable = x, s.lastUse, false, false
			}
		}
		for _, v := range append(slices.Clip(in.Args), in.Dest) {
			busyUntil[v] = max(busyUntil[v], i+1)
		}
	}
	for _, in := range b.Instrs {
		rename(in.Args, names)
	}
}
