package ir

import (
	"strconv"

	"github.com/paramcat/paramcat/optimizer/bril"
)

// A signature is the types that an operation takes and gives.
type signature struct {
	args   []bril.Type
	result bril.Type
	labels int
}

var (
	arithmetic = signature{args: []bril.Type{bril.Int, bril.Int}, result: bril.Int}
	comparison = signature{args: arithmetic.args, result: bril.Bool}
	logic      = signature{args: []bril.Type{bril.Bool, bril.Bool}, result: bril.Bool}

	// signatures has the operations whose types do not depend on their use.
	signatures = map[bril.Op]signature{
		bril.Add: arithmetic, bril.Sub: arithmetic, bril.Mul: arithmetic, bril.Div: arithmetic,
		bril.Eq: comparison, bril.Lt: comparison, bril.Gt: comparison, bril.Le: comparison, bril.Ge: comparison,
		bril.And: logic, bril.Or: logic, bril.Not: {args: logic.args[:1], result: bril.Bool},
		bril.Nop: {}, bril.Jump: {labels: 1}, bril.Branch: {args: logic.args[:1], labels: 2},
	}
)

// Eval applies an operation that computes a value from one operand or two. It
// reports false for a division by zero.
func Eval(op bril.Op, x, y int64) (result int64, ok bool) {
	switch op {
	case bril.Add:
		return x + y, true
	case bril.Sub:
		return x - y, true
	case bril.Mul:
		return x * y, true
	case bril.Div:
		if y == 0 {
			return 0, false
		}
		return x / y, true
	case bril.And:
		return x & y, true
	case bril.Or:
		return x | y, true
	case bril.Not:
		return x ^ 1, true
	case bril.ID:
		return x, true
	default:
		return truth(op == bril.Lt && x < y || op == bril.Gt && x > y || op == bril.Le && x <= y || op == bril.Ge && x >= y || op == bril.Eq && x == y), true
	}
}

func truth(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

// ParseValue reads a constant of a type.
func ParseValue(t bril.Type, text string) (value int64, ok bool) {
	if t == bril.Bool {
		return truth(text == "true"), text == "true" || text == "false"
	}
	value, err := strconv.ParseInt(text, 10, 64)
	return value, err == nil
}

// FormatValue is the inverse of [ParseValue].
func FormatValue(t bril.Type, value int64) string {
	if t == bril.Bool {
		return strconv.FormatBool(value != 0)
	}
	return strconv.FormatInt(value, 10)
}
