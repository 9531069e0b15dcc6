package optimizer

import (
	"slices"

	"github.com/paramcat/paramcat/optimizer/bril"
	"github.com/paramcat/paramcat/optimizer/ir"
)

// removeDeadCode removes blocks that cannot run, results that nothing needs,
// and copies that their source can replace.
func removeDeadCode(f *ir.Func) {
	order := tidy(f)
	vars := survey(f, order)
	needed := neededVariables(f, vars)
	for _, b := range order {
		b.Instrs = slices.DeleteFunc(b.Instrs, func(in ir.Instr) bool { return in.Op == bril.Nop || vars.pure(&in) && !needed[in.Dest] })
	}
	coalesce(f, survey(f, order))
}

// neededVariables finds the variables that an effect depends on, however indirectly.
func neededVariables(f *ir.Func, vars usages) []bool {
	needed := make([]bool, len(vars))
	inputs := make([][]ir.Var, len(vars))
	var pending []ir.Var
	for _, in := range f.Instrs {
		if vars.pure(in) {
			inputs[in.Dest] = append(inputs[in.Dest], in.Args...)
		} else {
			pending = append(pending, in.Args...)
		}
	}
	for i := 0; i < len(pending); i++ {
		if v := pending[i]; !needed[v] {
			needed[v] = true
			pending = append(pending, inputs[v]...)
		}
	}
	return needed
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
