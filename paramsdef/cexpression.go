package paramsdef

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// An operand is a value, and whether C would give it an unsigned type.
type operand struct {
	n        int64
	unsigned bool
}

// An evaluator computes a C constant expression. It refuses whatever C leaves
// undefined or would wrap around, so any result is the one that C gives.
type evaluator struct {
	tokens      []token
	last        token
	inCondition bool // in an #if, integers have 64 bits and unknown names are 0
	depth       int
	unevaluated int // above 0 in a branch that &&, || or ?: passes over
	fault       *fault
}

func evaluate(start token, tokens []token, inCondition bool) (int64, *fault) {
	e := &evaluator{tokens: tokens, last: start, inCondition: inCondition}
	v := e.conditional()
	if len(e.tokens) > 0 {
		e.fail(faultf(e.tokens[0], "unexpected %s in an integer expression", e.tokens[0].describe()))
	}
	return e.checked(start, big.NewInt(v.n), v.unsigned).n, e.fault
}

// fail keeps the first fault, and drops the input so that parsing unwinds.
func (e *evaluator) fail(f *fault) operand {
	if e.fault == nil {
		e.fault = f
	}
	e.tokens = nil
	return operand{}
}

// refuse is fail for arithmetic, which does no harm where it is not evaluated.
func (e *evaluator) refuse(at token, message string, unsigned bool) operand {
	if e.unevaluated == 0 {
		e.fail(faultf(at, "%s", message))
	}
	return operand{unsigned: unsigned}
}

func (e *evaluator) take(text string) bool {
	if len(e.tokens) == 0 || !e.tokens[0].is(text) {
		return false
	}
	e.last, e.tokens = e.tokens[0], e.tokens[1:]
	return true
}

func (e *evaluator) expect(text string) {
	if !e.take(text) {
		e.fail(faultf(e.last, "expected '%s' after %s", text, e.last.describe()))
	}
}

// nested parses a subexpression, which is evaluated only if live.
func (e *evaluator) nested(live bool, parse func() operand) operand {
	if e.depth == maxNesting {
		return e.fail(faultf(e.last, "the expression nests deeper than the limit of %d", maxNesting))
	}
	depth, unevaluated := e.depth, e.unevaluated
	if e.depth++; !live {
		e.unevaluated++
	}
	v := parse()
	e.depth, e.unevaluated = depth, unevaluated
	return v
}

func (e *evaluator) conditional() operand {
	test := e.binary(1)
	if !e.take("?") {
		return test
	}
	at := e.last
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
	for len(e.tokens) > 0 && precedence[e.tokens[0].text] >= lowest {
		op := e.tokens[0]
		e.take(op.text)
		decided := op.is("&&") && left.n == 0 || op.is("||") && left.n != 0
		right := e.nested(!decided, func() operand { return e.binary(precedence[op.text] + 1) })
		left = e.apply(op, left, right)
	}
	return left
}

func (e *evaluator) apply(op token, left, right operand) operand {
	switch op.text {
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
	if level := precedence[op.text]; level == precedence["=="] || level == precedence["<"] {
		return truth(compare(op.text, left.n, right.n))
	}
	if right.n == 0 && (op.is("/") || op.is("%")) {
		return e.refuse(op, "division by zero", unsigned)
	}
	return e.checked(op, arithmetic[op.text](new(big.Int), big.NewInt(left.n), big.NewInt(right.n)), unsigned)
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

func (e *evaluator) shift(op token, left, right operand) operand {
	if right.n < 0 || right.n > 63 || right.n > 31 && !e.inCondition {
		return e.refuse(op, "the shift count is out of range", left.unsigned)
	}
	if op.is(">>") {
		return operand{left.n >> right.n, left.unsigned}
	}
	return e.checked(op, new(big.Int).Lsh(big.NewInt(left.n), uint(right.n)), left.unsigned)
}

func (e *evaluator) checked(at token, n *big.Int, unsigned bool) operand {
	switch {
	case unsigned && n.Sign() < 0:
		return e.refuse(at, "an unsigned value wraps around", unsigned)
	case e.inCondition && !n.IsInt64():
		return e.refuse(at, "the value does not fit in 64 bits", unsigned)
	case !e.inCondition && (!n.IsInt64() || n.Int64() < math.MinInt32 || n.Int64() > math.MaxInt32):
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
		return e.fail(faultf(e.last, "expected an integer after %s", e.last.describe()))
	}
	t := e.tokens[0]
	e.last, e.tokens = t, e.tokens[1:]
	switch {
	case t.kind == number:
		return e.literal(t)
	case t.kind == identifier && e.inCondition:
		return operand{}
	case t.kind == identifier:
		return e.fail(faultf(t, "unknown macro %s", t.describe()).hint("#define it, or add it under [defines] in paramcat.toml"))
	case t.is("("):
		v := e.nested(true, e.conditional)
		e.expect(")")
		return v
	case t.is("+"):
		return e.nested(true, e.unary)
	case t.is("!"):
		return truth(e.nested(true, e.unary).n == 0)
	case t.is("-"):
		v := e.nested(true, e.unary)
		return e.checked(t, new(big.Int).Neg(big.NewInt(v.n)), v.unsigned)
	case t.is("~"):
		v := e.nested(true, e.unary)
		return e.checked(t, big.NewInt(^v.n), v.unsigned)
	}
	return e.fail(faultf(t, "expected an integer, found %s", t.describe()))
}

func (e *evaluator) literal(t token) operand {
	text := strings.ToLower(t.text)
	digits := strings.TrimRight(text, "ul")
	suffix := text[len(digits):]
	n, err := strconv.ParseInt(digits, 0, 64)
	// Go's syntax for integers has more forms than C's.
	if err != nil || strings.ContainsAny(digits, "_o") || strings.Count(suffix, "u") > 1 || strings.Count(suffix, "l") > 2 {
		return e.fail(faultf(t, "%s is not an integer that C can hold", t.describe()))
	}
	unsignedBySize := !e.inCondition && digits[0] == '0' && n > math.MaxInt32 && n <= math.MaxUint32 && suffix == ""
	return operand{n, unsignedBySize || strings.Contains(suffix, "u")}
}
