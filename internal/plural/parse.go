package plural

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

// levels has the binary operators, from the loosest to the tightest.
var levels = [][]operator{{"||"}, {"&&"}, {"==", "!="}, {"<", "<=", ">", ">="}, {"+", "-"}, {"*", "/", "%"}}

var token = regexp.MustCompile(`\d+|[=!<>]=|&&|\|\||\S`)

type parser struct {
	tokens []string
	err    error // the first
}

func parseExpression(text string) (*node, error) {
	p := &parser{tokens: append(token.FindAllString(text, -1), ";")}
	e := p.conditional()
	p.expect(";")
	return e, p.err
}

func (p *parser) peek() operator { return operator(p.tokens[0]) }

// take stays on the last token, which is the closing semicolon.
func (p *parser) take() string {
	text := p.tokens[0]
	p.tokens = p.tokens[min(1, len(p.tokens)-1):]
	return text
}

func (p *parser) fail(err error) { p.err = cmp.Or(p.err, err) }

func (p *parser) expect(wanted string) {
	if text := p.take(); text != wanted {
		p.fail(fmt.Errorf("has %q where %q should be", text, wanted))
	}
}

func (p *parser) conditional() *node {
	condition := p.binary(0)
	if p.peek() != choice {
		return condition
	}
	p.take()
	yes := p.conditional()
	p.expect(":")
	return p.apply(choice, condition, yes, p.conditional())
}

func (p *parser) binary(level int) *node {
	if level == len(levels) {
		return p.operand()
	}
	left := p.binary(level + 1)
	for slices.Contains(levels[level], p.peek()) {
		op := operator(p.take())
		left = p.apply(op, left, p.binary(level+1))
	}
	return left
}

func (p *parser) operand() *node {
	switch text := p.take(); operator(text) {
	case count:
		return &node{op: count}
	case not:
		return p.apply(not, p.operand())
	case "(":
		inner := p.conditional()
		p.expect(")")
		return inner
	default:
		value, err := strconv.ParseUint(text, 10, 31)
		if err != nil {
			p.fail(fmt.Errorf("has %.20q where n or a number should be", text))
		}
		return &node{op: constant, value: value}
	}
}

// apply works out what does not depend on the count, since compilers refuse or warn of such code.
func (p *parser) apply(op operator, args ...*node) *node {
	e := &node{op: op, args: args, binary: binaryOperations[op]}
	last := args[len(args)-1]
	isZero := last.op == constant && last.value == 0
	switch {
	case (op == "/" || op == "%") && (last.op != constant || isZero):
		p.fail(errors.New("may divide by zero"))
		return last
	case op == choice && args[0].op == constant:
		return args[2-bit(args[0].value != 0)]
	case (op == ">=" || op == "<") && isZero, !slices.ContainsFunc(args, func(arg *node) bool { return arg.op != constant }):
		return &node{op: constant, value: e.evaluate(0)}
	default:
		return e
	}
}
