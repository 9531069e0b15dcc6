package optimizer

import (
	"slices"

	"github.com/paramcat/paramcat/optimizer/bril"
	"github.com/paramcat/paramcat/optimizer/ir"
)

func removeDeadCode(f *ir.Func) {
	order := tidy(f)
	vars := survey(f, order)
	for _, b := range slices.Backward(order) { // so that a result's readers go before it is looked at
		for i, in := range slices.Backward(b.Instrs) {
			if pure(in) && vars[in.Dest].uses == 0 {
				for _, v := range in.Args {
					vars[v].uses--
				}
				b.Instrs[i].Op = bril.Nop
			}
		}
		b.Instrs = slices.DeleteFunc(b.Instrs, func(in ir.Instr) bool { return in.Op == bril.Nop })
	}
}

// removeDeadFunctions drops the functions that main never reaches. A library, with no main, keeps all.
func (o *optimizer) removeDeadFunctions() {
	if main := o.program.Main(); main != nil {
		called := make(map[*ir.Func]bool)
		for _, f := range calleesFirst([]*ir.Func{main}) {
			called[f] = true
		}
		o.program.Funcs = slices.DeleteFunc(o.program.Funcs, func(f *ir.Func) bool { return !called[f] })
	}
}

// calleesFirst returns the roots and all that they call, each after its
// callees as far as recursion allows.
func calleesFirst(roots []*ir.Func) (order []*ir.Func) {
	seen := make(map[*ir.Func]bool)
	var visit func(*ir.Func)
	visit = func(f *ir.Func) {
		if f == nil || seen[f] {
			return
		}
		seen[f] = true
		for _, in := range f.Instrs {
			visit(in.Callee)
		}
		order = append(order, f)
	}
	for _, f := range roots {
		visit(f)
	}
	return order
}
