package optimizer

import (
	"cmp"

	"github.com/paramcat/paramcat/optimizer/bril"
	"github.com/paramcat/paramcat/optimizer/ir"
)

// mirrors gives the operation that does the same with its operands swapped.
var mirrors = map[bril.Op]bril.Op{
	bril.Add: bril.Add, bril.Mul: bril.Mul, bril.Eq: bril.Eq, bril.And: bril.And, bril.Or: bril.Or,
	bril.Lt: bril.Gt, bril.Gt: bril.Lt, bril.Le: bril.Ge, bril.Ge: bril.Le,
}

// neutrals gives the second operand with which an operation returns its first.
var neutrals = map[bril.Op]int64{bril.Add: 0, bril.Sub: 0, bril.Or: 0, bril.Mul: 1, bril.Div: 1, bril.And: 1}

func (e expression) mirrored() expression {
	if op, found := mirrors[e.op]; found {
		e.op = op
		e.x, e.y = e.y, e.x
	}
	return e
}

// fold returns an expression in its simplest form, or else the operand that it
// equals. A division that may be by zero stays, since it must still trap.
func fold(e expression) (simplest expression, operand *value) {
	switch {
	case e.op == bril.Const:
		return e, nil
	case e.op == bril.ID:
		return e, e.x
	case e.x.op == bril.Const && cmp.Or(e.y, e.x).op == bril.Const: // "not" has no y
		if result, ok := ir.Eval(e.op, e.x.constant, cmp.Or(e.y, e.x).constant); ok {
			return expression{op: bril.Const, constant: result, of: e.of}, nil
		}
	}
	for _, form := range [...]expression{e, e.mirrored()} {
		if neutral, found := neutrals[form.op]; found && form.y.is(neutral) {
			return e, form.x
		}
		if (form.op == bril.Mul || form.op == bril.And) && form.y.is(0) || form.op == bril.Or && form.y.is(1) {
			return e, form.y
		}
	}
	return e, nil
}
