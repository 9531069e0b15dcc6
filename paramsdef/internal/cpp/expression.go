package cpp

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/numeral"
)

// An operand is a value, and whether C would give it an unsigned type.
type operand struct {
	n        int64
	unsigned bool
}

// An evaluator computes a C constant expression. It refuses whatever C leaves
// undefined or would wrap around, so any result is the one that C gives.
type evaluator struct {
	tokens        []Token
	last          Token
	bits          int  // 32 or 64
	unknownIsZero bool // as in an #if
	isForFloat    bool
	depth         int
	unevaluated   bool // in a branch that &&, || or ?: passes over
	fault         *Fault
}

func (e *evaluator) evaluate(start Token) (int64, *Fault) {
	e.last = start
	v := e.conditional()
	if len(e.tokens) > 0 {
		e.fail(Faultf(e.tokens[0], "unexpected %s in an integer expression", e.tokens[0].Describe()))
	}
	return e.checked(start, big.NewInt(v.n), v.unsigned).n, e.fault
}

// fail keeps the first fault, and drops the input so that parsing unwinds.
func (e *evaluator) fail(f *Fault) operand {
	if e.fault == nil {
		e.fault = f
	}
	e.tokens = nil
	return operand{}
}

// refuse reports a fault in arithmetic, except in a branch that is not evaluated.
func (e *evaluator) refuse(at Token, message string, unsigned bool) operand {
	if !e.unevaluated {
		e.fail(Faultf(at, "%s", message))
	}
	return operand{unsigned: unsigned}
}

func (e *evaluator) at(text string) bool { return len(e.tokens) > 0 && e.tokens[0].Is(text) }

func (e *evaluator) advance() Token {
	e.last = e.tokens[0]
	e.tokens = e.tokens[1:]
	return e.last
}

func (e *evaluator) expect(text string) {
	if !e.at(text) {
		e.fail(Faultf(e.last, "expected '%s' after %s", text, e.last.Describe()))
		return
	}
	e.advance()
}

// nested parses a subexpression, which is evaluated only if live.
func (e *evaluator) nested(live bool, parse func() operand) operand {
	if e.depth == maxNesting {
		return e.fail(Faultf(e.last, "the expression nests deeper than the limit of %d", maxNesting))
	}
	unevaluated := e.unevaluated
	e.unevaluated = unevaluated || !live
	e.depth++
	v := parse()
	e.depth--
	e.unevaluated = unevaluated
	return v
}

func (e *evaluator) conditional() operand {
	test := e.binary(1)
	if !e.at("?") {
		return test
	}
	at := e.advance()
	yes := e.nested(test.n != 0, e.conditional)
	e.expect(":")
	no := e.nested(test.n == 0, e.conditional)
	chosen := yes
	if test.n == 0 {
		chosen = no
	}
	return e.checked(at, big.NewInt(chosen.n), yes.unsigned || no.unsigned)
}

var precedence = map[string]int{
	"||": 1, "&&": 2, "|": 3, "^": 4, "&": 5, "==": 6, "!=": 6, "<": 7, ">": 7, "<=": 7, ">=": 7,
	"<<": 8, ">>": 8, "+": 9, "-": 9, "*": 10, "/": 10, "%": 10,
}

func (e *evaluator) binary(lowest int) operand {
	left := e.unary()
	for len(e.tokens) > 0 && precedence[e.tokens[0].Text] >= lowest {
		op := e.advance()
		decided := op.Is("&&") && left.n == 0 || op.Is("||") && left.n != 0
		right := e.nested(!decided, func() operand { return e.binary(precedence[op.Text] + 1) })
		left = e.apply(op, left, right)
	}
	return left
}

func (e *evaluator) apply(op Token, left, right operand) operand {
	switch op.Text {
	case "&&":
		return truth(left.n != 0 && right.n != 0)
	case "||":
		return truth(left.n != 0 || right.n != 0)
	case "<<", ">>":
		return e.shift(op, left, right)
	}
	unsigned := left.unsigned || right.unsigned
	if unsigned && (left.n < 0 || right.n < 0) {
		e.refuse(op, "a negative value meets an unsigned one", true)
	}
	if level := precedence[op.Text]; level == precedence["=="] || level == precedence["<"] {
		return truth(compare(op.Text, left.n, right.n))
	}
	if right.n == 0 && (op.Is("/") || op.Is("%")) {
		return e.refuse(op, "division by zero", unsigned)
	}
	if e.isForFloat && op.Is("/") && left.n%right.n != 0 {
		return e.refuse(op, "this divides integers, which drops the remainder; write the result, as in 0.5", unsigned)
	}
	return e.checked(op, arithmetic[op.Text](new(big.Int), big.NewInt(left.n), big.NewInt(right.n)), unsigned)
}

var arithmetic = map[string]func(result, a, b *big.Int) *big.Int{
	"+": (*big.Int).Add, "-": (*big.Int).Sub, "*": (*big.Int).Mul, "/": (*big.Int).Quo, "%": (*big.Int).Rem,
	"&": (*big.Int).And, "|": (*big.Int).Or, "^": (*big.Int).Xor,
}

func compare(op string, a, b int64) bool {
	if op == "!=" {
		return a != b
	}
	return a < b && op[0] == '<' || a > b && op[0] == '>' || a == b && strings.HasSuffix(op, "=")
}

func (e *evaluator) shift(op Token, left, right operand) operand {
	if right.n < 0 || right.n >= int64(e.bits) {
		return e.refuse(op, "the shift count is out of range", left.unsigned)
	}
	if op.Is(">>") {
		return operand{left.n >> right.n, left.unsigned}
	}
	return e.checked(op, new(big.Int).Lsh(big.NewInt(left.n), uint(right.n)), left.unsigned)
}

func (e *evaluator) checked(at Token, n *big.Int, unsigned bool) operand {
	switch {
	case unsigned && n.Sign() < 0:
		return e.refuse(at, "an unsigned value wraps around", unsigned)
	case e.bits == 64 && !n.IsInt64():
		return e.refuse(at, "the value does not fit in 64 bits", unsigned)
	case e.bits == 32 && (!n.IsInt64() || n.Int64() < math.MinInt32 || n.Int64() > math.MaxInt32):
		return e.refuse(at, "the value "+n.String()+" does not fit in 32 bits", unsigned)
	}
	return operand{n.Int64(), unsigned}
}

func truth(b bool) operand {
	if b {
		return operand{n: 1}
	}
	return operand{}
}

func (e *evaluator) unary() operand {
	if len(e.tokens) == 0 {
		return e.fail(Faultf(e.last, "expected an integer after %s", e.last.Describe()))
	}
	t := e.advance()
	switch {
	case t.Kind == number:
		return e.literal(t)
	case t.Kind == Identifier && e.unknownIsZero:
		return operand{}
	case t.Kind == Identifier:
		return e.fail(Faultf(t, "unknown macro %s", t.Describe()).Hint("#define it, or add it under [defines] in paramcat.toml"))
	case t.Is("("):
		v := e.nested(true, e.conditional)
		e.expect(")")
		return v
	case t.Is("+"):
		return e.nested(true, e.unary)
	case t.Is("!"):
		return truth(e.nested(true, e.unary).n == 0)
	case t.Is("-"):
		v := e.nested(true, e.unary)
		return e.checked(t, new(big.Int).Neg(big.NewInt(v.n)), v.unsigned)
	case t.Is("~"):
		v := e.nested(true, e.unary)
		return e.checked(t, big.NewInt(^v.n), v.unsigned)
	}
	return e.fail(Faultf(t, "expected an integer, found %s", t.Describe()))
}

func (e *evaluator) literal(t Token) operand {
	if isReal(t) {
		n, err := numeral.Scientific(t.Text)
		if err != nil {
			return e.fail(Faultf(t, "%s is not an integer of %d bits", t.Describe(), e.bits))
		}
		return operand{n: n}
	}
	text := strings.ToLower(t.Text)
	digits := strings.TrimRight(text, "ul")
	suffix := text[len(digits):]
	n, err := strconv.ParseInt(digits, 0, 64)
	// Go's syntax for integers has more forms than C's.
	if err != nil || strings.ContainsAny(digits, "_o") || strings.Count(suffix, "u") > 1 || strings.Count(suffix, "l") > 2 {
		return e.fail(Faultf(t, "%s is not an integer that C can hold", t.Describe()))
	}
	unsignedBySize := e.bits == 32 && digits[0] == '0' && n > math.MaxInt32 && n <= math.MaxUint32 && suffix == ""
	return operand{n, unsignedBySize || strings.Contains(suffix, "u")}
}
