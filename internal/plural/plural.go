// Package plural reads the Plural-Forms header of a .po file into a rule that can
// be evaluated, and written as Go or as C.
package plural

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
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

	samples    []uint64 // the counts that are tried
	isSelected [MaxForms]bool
	smallUses  [MaxForms]int // how many of the small counts select each form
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
	// binary is looked up only once, since a rule is evaluated a thousand times when it is read.
	binary func(a, b uint64) uint64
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
	r := &Rule{Forms: forms, root: root}
	for n := range uint64(sampleSize) {
		r.samples = append(r.samples, n)
	}
	large := slices.DeleteFunc(root.boundaries(), func(n uint64) bool { return n < sampleSize })
	slices.Sort(large)
	r.samples = append(r.samples, slices.Compact(large)...)
	return r, r.countUses()
}

// sampleSize is how many small counts are tried, as msgfmt tries them.
const sampleSize = 1001

// boundaries returns the counts around each constant, such as the million that French has a form for.
func (e *node) boundaries() []uint64 {
	var counts []uint64
	if e.op == constant && e.value > 0 {
		counts = []uint64{e.value - 1, e.value, e.value + 1}
	}
	for _, arg := range e.args {
		counts = append(counts, arg.boundaries()...)
	}
	return counts
}

func (r *Rule) countUses() error {
	for i, n := range r.samples {
		form := r.Form(n)
		if form >= uint64(r.Forms) {
			return fmt.Errorf("the Plural-Forms header gives the form %d for %d, but nplurals is %d", form, n, r.Forms)
		}
		r.isSelected[form] = true
		r.smallUses[form] += int(bit(i < sampleSize))
	}
	return nil
}

// Selects reports whether any integer selects a form. Some tools add one for fractions.
func (r *Rule) Selects(form int) bool { return form < r.Forms && r.isSelected[form] }

// NeedsCount reports whether a form serves so many counts that it must say which. The bound is msgfmt's.
func (r *Rule) NeedsCount(form int) bool { return form < r.Forms && r.smallUses[form] >= 5 }

// Examples returns the first few counts that select a form.
func (r *Rule) Examples(form int) string {
	const most = 3
	var counts []string
	for _, n := range r.samples {
		if r.Form(n) != uint64(form) {
			continue
		}
		if len(counts) == most {
			return strings.Join(counts, ", ") + ", …"
		}
		counts = append(counts, strconv.FormatUint(n, 10))
	}
	return strings.Join(counts, ", ")
}

// Form returns the number of the form for a count.
func (r *Rule) Form(n uint64) uint64 { return r.root.evaluate(n) }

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
		return e.binary(e.args[0].evaluate(n), e.args[1].evaluate(n))
	}
}
