package cpp

import (
	"slices"

	"github.com/paramcat/paramcat/catalog/diag"
)

const (
	// MaxTokens limits a directive, a macro call, and the expansion of an argument.
	MaxTokens = 100_000
	// maxExpansion limits the bytes that macros may yield in a whole file.
	maxExpansion = 16 << 20
)

// Macros holds the object-like macros in force.
type Macros struct {
	bodies   map[string][]Token
	expanded int
}

// NewMacros returns the limits of the integer types, and the given macros.
func NewMacros(defines map[string]string) *Macros {
	m := &Macros{bodies: map[string][]Token{
		"INT_MAX":   Tokenize("2147483647"),
		"INT_MIN":   Tokenize("(-2147483647 - 1)"),
		"INT64_MAX": Tokenize("9223372036854775807"),
		"INT64_MIN": Tokenize("(-9223372036854775807 - 1)"),
	}}
	for name, body := range defines {
		m.bodies[name] = Tokenize(body)
	}
	return m
}

// Tokenize splits an expression that stands outside any C file.
func Tokenize(text string) []Token {
	l := newLexer(&diag.Source{Text: text})
	var tokens []Token
	for t := l.next(); t.Kind != EndOfFile && len(tokens) <= MaxTokens; t = l.next() {
		if t.Kind != endOfLine {
			tokens = append(tokens, t)
		}
	}
	return tokens
}

func (m *Macros) has(name string) bool {
	_, defined := m.bodies[name]
	return defined
}

// Expand replaces macros by their bodies, which take the position of the use.
func (m *Macros) Expand(tokens []Token) ([]Token, *Fault) {
	var out []Token
	var open []string
	var add func(t, use Token) *Fault
	add = func(t, use Token) *Fault {
		if len(open) > 0 {
			m.expanded += len(t.Text) + len(open)
		}
		body, isMacro := m.bodies[t.Text]
		switch {
		case len(open) > maxNesting:
			return Fatalf(use, "macros nest deeper than the limit of %d", maxNesting)
		case len(out) > MaxTokens || m.expanded > maxExpansion:
			return Fatalf(use, "macros expand past the limit of %d tokens in one place or %d MiB in a file", MaxTokens, maxExpansion>>20)
		case t.Kind != Identifier || !isMacro || slices.Contains(open, t.Text):
			t.offset = use.offset
			out = append(out, t)
			return nil
		}
		open = append(open, t.Text)
		for _, inner := range body {
			if f := add(inner, use); f != nil {
				return f
			}
		}
		open = open[:len(open)-1]
		return nil
	}
	for _, t := range tokens {
		if f := add(t, t); f != nil {
			return nil, f
		}
	}
	return out, nil
}
