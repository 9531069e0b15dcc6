package optimizer

import (
	"cmp"
	"slices"

	"github.com/paramcat/paramcat/optimizer/bril"
	"github.com/paramcat/paramcat/optimizer/ir"
)

// A value is something that the function computes. Variables that are bound to
// the same value are known to be equal.
type value struct {
	expression
	holder ir.Var // the variable that has the value, unless reassigned since
}

// An expression with no op is a value that nothing is known about.
type expression struct {
	op       bril.Op
	x, y     *value
	constant int64
	of       bril.Type
}

// folded returns the constant that an operation on constants gives, or else e.
// A division by zero stays, since it must still trap.
func (e expression) folded() expression {
	y := cmp.Or(e.y, e.x) // "not" has no y
	if e.op != bril.Const && e.x.op == bril.Const && y.op == bril.Const {
		if result, ok := ir.Eval(e.op, e.x.constant, y.constant); ok {
			return expression{op: bril.Const, constant: result, of: e.of}
		}
	}
	return e
}

type binding struct {
	*value
	epoch *ir.Block // the binding of an unstable variable lapses with its epoch
}

// A numbering walks the dominator tree. What it learns in a block holds in the
// blocks that this block dominates, and is undone afterwards.
type numbering struct {
	*optimizer
	f        *ir.Func
	vars     []usage
	bindings []binding
	known    map[expression]*value
	undo     []func()
	epoch    *ir.Block // the last join that was too far from its dominator to search
}

func (o *optimizer) numberValues(f *ir.Func) {
	order := f.Analyze()
	coalesce(f, survey(f, order)) // before copies are propagated, which gives their sources more readers
	splitVariables(f, survey(f, order))
	n := numbering{optimizer: o, f: f, vars: survey(f, order), bindings: make([]binding, len(f.Vars)), known: make(map[expression]*value)}
	n.visit(order[0])
}

func assign[T any](n *numbering, place *T, next T) {
	old := *place
	*place = next
	n.undo = append(n.undo, func() { *place = old })
}

func (n *numbering) visit(b *ir.Block) {
	mark := len(n.undo)
	if len(b.Preds) > 1 {
		n.forgetAtJoin(b)
	}
	for i := range b.Instrs {
		n.rewrite(&b.Instrs[i])
	}
	if b.Last().Op == bril.Branch {
		n.simplifyBranch(b)
	}
	for _, child := range b.Children {
		n.visit(child)
	}
	for _, undo := range slices.Backward(n.undo[mark:]) {
		undo()
	}
	n.undo = n.undo[:mark]
}

// forgetAtJoin unbinds what may be assigned on the way from the dominator.
func (n *numbering) forgetAtJoin(join *ir.Block) {
	blocks, ok := ir.Between(join.Idom, join.Preds, n.MaxJoinBlocks)
	if !ok {
		assign(n, &n.epoch, join)
		n.hit("max-join-blocks", n.f, 2*n.MaxJoinBlocks)
		return
	}
	for _, b := range blocks {
		for _, in := range b.Instrs {
			if in.Dest != ir.None && n.bound(in.Dest) != nil {
				assign(n, &n.bindings[in.Dest], binding{})
			}
		}
	}
}

func (n *numbering) bound(v ir.Var) *value {
	if b := n.bindings[v]; n.vars[v].stable || b.epoch == n.epoch {
		return b.value
	}
	return nil
}

func (n *numbering) held(v *value) bool { return n.bound(v.holder) == v }

func (n *numbering) bind(variable ir.Var, v *value) {
	assign(n, &n.bindings[variable], binding{v, n.epoch})
	if !n.held(v) {
		assign(n, &v.holder, variable)
	}
}

func (n *numbering) read(variable ir.Var) *value {
	v := n.bound(variable)
	if v == nil {
		v = &value{holder: variable}
	}
	if !n.held(v) {
		n.bind(variable, v)
	}
	return v
}

func (n *numbering) rewrite(in *ir.Instr) {
	var operands [2]*value
	for i, arg := range in.Args {
		operands[i%2] = n.read(arg)
		in.Args[i] = operands[i%2].holder
	}
	if in.Dest == ir.None {
		return
	}
	v := &value{holder: in.Dest}
	if in.Op != bril.Call {
		v = n.evaluate(expression{in.Op, operands[0], operands[1], in.Value, n.f.Vars[in.Dest].Type}, in.Dest)
	}
	switch {
	case n.bound(in.Dest) == v:
		*in = ir.Instr{Op: bril.Nop, Dest: ir.None}
		return
	case v.op == bril.Const:
		*in = ir.Instr{Op: bril.Const, Dest: in.Dest, Value: v.constant}
	case n.held(v):
		*in = ir.Instr{Op: bril.ID, Dest: in.Dest, Args: []ir.Var{v.holder}}
	}
	n.bind(in.Dest, v)
}

// evaluate returns the value of an expression, reusing a known value if there is one.
func (n *numbering) evaluate(e expression, dest ir.Var) *value {
	if e.op == bril.ID {
		return e.x
	}
	e = e.folded()
	if n.known[e] == nil {
		n.known[e] = &value{e, dest}
		n.undo = append(n.undo, func() { delete(n.known, e) })
	}
	return n.known[e]
}

// simplifyBranch leaves the blocks that it cuts off for the next pass to drop.
func (n *numbering) simplifyBranch(b *ir.Block) {
	switch condition := n.read(b.Last().Args[0]); {
	case condition.op == bril.Const:
		taken := b.Succs[1-condition.constant].To
		b.Instrs = b.Instrs[:len(b.Instrs)-1]
		b.EndWithJump(taken)
	case condition.op == bril.Not && n.held(condition.x):
		b.Last().Args[0] = condition.x.holder
		slices.Reverse(b.Succs)
	}
}
