package cpp

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/cescape"
)

// An Expression is some tokens that stand for a constant.
type Expression struct {
	Before Token // where an empty expression is reported
	Tokens []Token
}

// Start returns the token to report a fault at.
func (e Expression) Start() Token {
	if len(e.Tokens) == 0 {
		return e.Before
	}
	return e.Tokens[0]
}

// Spelling is C's # operator: macros are not expanded, and keywords are words.
func (e Expression) Spelling() string {
	var b strings.Builder
	for i, t := range e.Tokens {
		if i > 0 && t.Spaced {
			b.WriteByte(' ')
		}
		b.WriteString(t.Text)
	}
	return b.String()
}

// Integer evaluates an expression in 32 or 64 bits.
func (m *Macros) Integer(e Expression, bits int) (int64, *Fault) {
	tokens, f := m.Expand(e.Tokens)
	if f != nil {
		return 0, f
	}
	return (&evaluator{tokens: tokens, bits: bits}).evaluate(e.Before)
}

// Real evaluates a number with a sign, or else an integer expression. The
// macros INFINITY, HUGE_VAL and DBL_MAX are known.
func (m *Macros) Real(e Expression) (float64, *Fault) {
	tokens, f := m.Expand(e.Tokens)
	if f != nil {
		return 0, f
	}
	bare := tokens
	sign := 1.0
	for len(bare) > 1 && (bare[0].Is("-") || bare[0].Is("+") || bare[0].Is("(") && bare[len(bare)-1].Is(")")) {
		if bare[0].Is("-") {
			sign = -sign
		}
		if bare[0].Is("(") {
			bare = bare[:len(bare)-1]
		}
		bare = bare[1:]
	}
	switch {
	case len(bare) == 1 && bare[0].Text == "DBL_MAX":
		return sign * math.MaxFloat64, nil
	case len(bare) == 1 && slices.Contains([]string{"INFINITY", "HUGE_VAL"}, bare[0].Text):
		return math.Inf(int(sign)), nil
	case len(bare) == 1 && isReal(bare[0]):
		x, err := strconv.ParseFloat(strings.TrimRight(bare[0].Text, "fFlL"), 64)
		if err != nil {
			return 0, Faultf(bare[0], "%s is not a number that a double can hold", bare[0].Describe())
		}
		return sign * x, nil
	case slices.ContainsFunc(tokens, isReal):
		return 0, Faultf(e.Start(), "there is no arithmetic on floats").Hint("write the result")
	}
	n, f := (&evaluator{tokens: tokens, bits: 64, isForFloat: true}).evaluate(e.Before)
	return float64(n), f
}

func isReal(t Token) bool {
	return t.Kind == number && strings.ContainsAny(t.Text, ".eE") && !strings.ContainsAny(t.Text, "xX_")
}

// String joins adjacent string literals. what names the text in an error.
func (m *Macros) String(e Expression, what string) (string, *Fault) {
	tokens, f := m.Expand(e.Tokens)
	if f != nil {
		return "", f
	}
	if len(tokens) == 0 {
		return "", Faultf(e.Start(), "the %s is missing", what)
	}
	var text strings.Builder
	for _, t := range tokens {
		if t.Kind != StringLiteral {
			return "", Faultf(t, "the %s must be a string, found %s", what, t.Describe()).Hint("put it in double quotes, and a comma after it")
		}
		piece, bad := cescape.Unescape(t.Text[1:len(t.Text)-1], cescape.C)
		if bad >= 0 {
			return "", Faultf(t, "invalid escape %s in the %s", t.Text[bad+1:bad+3], what).Hint(`write a backslash as \\`)
		}
		text.WriteString(piece)
	}
	return text.String(), nil
}

// Condition evaluates an expression that may use "defined". Unlike in an #if,
// any other unknown name is a fault.
func (m *Macros) Condition(e Expression) (bool, *Fault) { return m.condition(e, false) }

func (m *Macros) condition(e Expression, unknownIsZero bool) (bool, *Fault) {
	tokens, f := m.resolveDefined(e.Tokens)
	if f != nil {
		return false, f
	}
	tokens, f = m.Expand(tokens)
	if f != nil {
		return false, f
	}
	n, f := (&evaluator{tokens: tokens, bits: 64, unknownIsZero: unknownIsZero}).evaluate(e.Before)
	return n != 0, f
}

func (m *Macros) resolveDefined(tokens []Token) ([]Token, *Fault) {
	var resolved []Token
	for len(tokens) > 0 {
		t := tokens[0]
		tokens = tokens[1:]
		if t.Kind == Identifier && t.Text == "defined" {
			brackets := 0 // on each side of the name
			if len(tokens) >= 3 && tokens[0].Is("(") && tokens[2].Is(")") {
				brackets = 1
			}
			if len(tokens) == 0 || tokens[brackets].Kind != Identifier {
				return nil, Faultf(t, "'defined' takes one macro name")
			}
			t.Kind = number
			t.Text = strconv.FormatInt(truth(m.has(tokens[brackets].Text)).n, 10)
			tokens = tokens[1+2*brackets:]
		}
		resolved = append(resolved, t)
	}
	return resolved, nil
}
