package plural

import (
	"fmt"
	"slices"
)

// A Syntax is how a programming language writes what Go and C differ in. Each is a format.
type Syntax struct {
	Number string // of a constant
	Truth  string // of a constant that is a condition: 0 or 1
	Bit    string // makes 0 or 1 of a condition
	Choice string // of a condition and two numbers
}

// A Case is one step of a rule: the form, if a condition holds. The last has no condition.
type Case struct {
	Condition, Form string
}

// Cases returns a rule as expressions of an unsigned n of 64 bits, to be tried in order.
func (r *Rule) Cases(s Syntax) []Case {
	var cases []Case
	e := r.root
	for ; e.op == choice; e = e.args[2] {
		cases = append(cases, Case{s.condition(e.args[0]), s.number(e.args[1])})
	}
	if e.isCondition() {
		return append(cases, Case{s.condition(e), "1"}, Case{"", "0"})
	}
	return append(cases, Case{"", s.number(e)})
}

func (e *node) isCondition() bool {
	return e.op == not || slices.Contains(slices.Concat(levels[:4]...), e.op)
}

func (s Syntax) condition(e *node) string {
	switch {
	case e.op == constant:
		return fmt.Sprintf(s.Truth, bit(e.value != 0))
	case !e.isCondition():
		return s.operand(e) + " != 0"
	case e.op == not:
		return "!(" + s.condition(e.args[0]) + ")"
	case e.op == "&&" || e.op == "||":
		return s.clause(e.args[0], e.op) + " " + string(e.op) + " " + s.clause(e.args[1], e.op)
	default:
		return s.number(e.args[0]) + " " + string(e.op) + " " + s.number(e.args[1])
	}
}

// clause has parentheses wherever && and || meet.
func (s Syntax) clause(e *node, outer operator) string {
	if (e.op == "&&" || e.op == "||") && e.op != outer {
		return "(" + s.condition(e) + ")"
	}
	return s.condition(e)
}

func (s Syntax) number(e *node) string {
	switch {
	case e.op == constant:
		return fmt.Sprintf(s.Number, e.value)
	case e.op == count:
		return "n"
	case e.op == choice:
		return fmt.Sprintf(s.Choice, s.condition(e.args[0]), s.number(e.args[1]), s.number(e.args[2]))
	case e.isCondition():
		return fmt.Sprintf(s.Bit, s.condition(e))
	default:
		return s.operand(e.args[0]) + " " + string(e.op) + " " + s.operand(e.args[1])
	}
}

func (s Syntax) operand(e *node) string {
	if len(e.args) == 2 && !e.isCondition() {
		return "(" + s.number(e) + ")"
	}
	return s.number(e)
}
