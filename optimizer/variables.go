package optimizer

import (
	"github.com/paramcat/paramcat/optimizer/bril"
	"github.com/paramcat/paramcat/optimizer/ir"
)

type usage struct {
	defs, uses int
	home       *ir.Block // of the first assignment, in depth-first order
	// stable means that there is one assignment, and that it dominates every
	// use. Such a variable can be treated as in SSA form.
	stable bool
}

// survey takes the blocks as [ir.Func.Analyze] returns them.
func survey(f *ir.Func, order []*ir.Block) []usage {
	vars := make([]usage, len(f.Vars))
	for v := range f.Arity {
		vars[v] = usage{defs: 1, home: order[0], stable: true}
	}
	for _, b := range order {
		for _, in := range b.Instrs {
			for _, v := range in.Args {
				u := &vars[v]
				u.uses++
				u.stable = u.stable && u.home.Dominates(b)
			}
			if in.Dest == ir.None {
				continue
			}
			u := &vars[in.Dest]
			u.stable = u.defs+u.uses == 0
			u.defs++
			if u.home == nil {
				u.home = b
			}
		}
	}
	return vars
}

// pure reports whether an instruction only computes a value, and cannot trap.
func pure(in ir.Instr) bool { return in.Dest != ir.None && in.Op != bril.Call && in.Op != bril.Div }

// splitVariables gives a variable of its own to each assignment of a variable
// that carries no value between blocks, which makes most temporaries stable.
func splitVariables(f *ir.Func, vars []usage) {
	shared := make([]bool, len(vars))
	setIn := make([]*ir.Block, len(vars))
	for b, in := range f.Instrs {
		for _, v := range in.Args {
			shared[v] = shared[v] || setIn[v] != b
		}
		if in.Dest != ir.None {
			setIn[in.Dest] = b
		}
	}
	names := make(map[ir.Var]ir.Var)
	for _, in := range f.Instrs {
		for i, v := range in.Args {
			if name, found := names[v]; found {
				in.Args[i] = name
			}
		}
		if v := in.Dest; v != ir.None && vars[v].defs > 1 && !shared[v] {
			in.Dest = ir.Var(len(f.Vars))
			f.Vars = append(f.Vars, f.Vars[v])
			names[v] = in.Dest
		}
	}
}

// coalesce turns "t = add a b; x = id t" into "x = add a b", where nothing else reads t.
func coalesce(f *ir.Func, vars []usage) {
	for _, b := range f.Blocks {
		kept := b.Instrs[:1]
		for _, in := range b.Instrs[1:] {
			previous := &kept[len(kept)-1]
			if in.Op == bril.ID && in.Args[0] == previous.Dest && vars[previous.Dest].uses == 1 {
				previous.Dest = in.Dest
			} else {
				kept = append(kept, in)
			}
		}
		b.Instrs = kept
	}
}
