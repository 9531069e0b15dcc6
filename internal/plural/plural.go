// Package plural reads the Plural-Forms header of a .po file into a rule that can
// be evaluated, and written as Go or as C.
package plural

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
)

// The limits of a rule.
const (
	MaxForms  = 16
	maxLength = 1000 // of its text
)

// English is the rule that gettext uses for a file which has none.
const English = "nplurals=2; plural=(n != 1);"

// A Rule chooses among the forms of a message.
type Rule struct {
	Forms int
	root  *node
}

// An operator is written as in C.
type operator string

const (
	constant operator = "0"
	count    operator = "n"
	not      operator = "!"
	choice   operator = "?"
)

type node struct {
	op    operator
	value uint64 // of a constant
	args  []*node
}

var header = regexp.MustCompile(`^\s*nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([^;]*)`)

// Parse reads a header such as "nplurals=2; plural=(n != 1);".
func Parse(text string) (*Rule, error) {
	match := header.FindStringSubmatch(text)
	switch {
	case text == "":
		return nil, errors.New("the header has no Plural-Forms")
	case len(text) > maxLength:
		return nil, fmt.Errorf("the Plural-Forms header is longer than the limit of %d bytes", maxLength)
	case match == nil:
		return nil, errors.New("the Plural-Forms header is not in the form nplurals=N; plural=EXPRESSION;")
	}
	forms, err := strconv.Atoi(match[1])
	if err != nil || forms < 1 || forms > MaxForms {
		return nil, fmt.Errorf("nplurals must be from 1 to %d", MaxForms)
	}
	root, err := parseExpression(match[2])
	if err != nil {
		return nil, fmt.Errorf("the Plural-Forms header %w", err)
	}
	r := &Rule{forms, root}
	return r, r.checkRange()
}

// sampleSize is how many counts are tried, as msgfmt tries them.
const sampleSize = 1001

func (r *Rule) checkRange() error {
	for n := range uint64(sampleSize) {
		if form := r.Form(n); form >= uint64(r.Forms) {
			return fmt.Errorf("the Plural-Forms header gives the form %d for %d, but nplurals is %d", form, n, r.Forms)
		}
	}
	return nil
}

// Form returns the number of the form for a count.
func (r *Rule) Form(n uint64) uint64 { return r.root.evaluate(n) }

// AgreesWith reports whether two rules number their forms alike.
func (r *Rule) AgreesWith(other *Rule) bool {
	for n := range uint64(sampleSize) {
		if r.Form(n) != other.Form(n) {
			return false
		}
	}
	return r.Forms == other.Forms
}

func bit(holds bool) uint64 {
	if holds {
		return 1
	}
	return 0
}

var binaryOperations = map[operator]func(a, b uint64) uint64{
	"||": func(a, b uint64) uint64 { return bit(a != 0 || b != 0) },
	"&&": func(a, b uint64) uint64 { return bit(a != 0 && b != 0) },
	"==": func(a, b uint64) uint64 { return bit(a == b) },
	"!=": func(a, b uint64) uint64 { return bit(a != b) },
	"<":  func(a, b uint64) uint64 { return bit(a < b) },
	"<=": func(a, b uint64) uint64 { return bit(a <= b) },
	">":  func(a, b uint64) uint64 { return bit(a > b) },
	">=": func(a, b uint64) uint64 { return bit(a >= b) },
	"+":  func(a, b uint64) uint64 { return a + b },
	"-":  func(a, b uint64) uint64 { return a - b },
	"*":  func(a, b uint64) uint64 { return a * b },
	"/":  func(a, b uint64) uint64 { return a / b },
	"%":  func(a, b uint64) uint64 { return a % b },
}

func (e *node) evaluate(n uint64) uint64 {
	switch e.op {
	case constant:
		return e.value
	case count:
		return n
	case not:
		return bit(e.args[0].evaluate(n) == 0)
	case choice:
		return e.args[2-bit(e.args[0].evaluate(n) != 0)].evaluate(n)
	default:
		return binaryOperations[e.op](e.args[0].evaluate(n), e.args[1].evaluate(n))
	}
}
