package paramsdef

import (
	"slices"

	"github.com/paramcat/paramcat/catalog/diag"
)

const (
	// maxTokens limits a directive, a macro call, and the expansion of an argument.
	maxTokens = 100_000
	// maxExpansion limits the bytes that macros may yield in a whole file.
	maxExpansion = 16 << 20
)

// macros holds the object-like macros in force.
type macros struct {
	bodies   map[string][]token
	expanded int
}

func newMacros(options Options) *macros {
	m := &macros{bodies: map[string][]token{
		"INT_MAX": tokenize("2147483647"),
		"INT_MIN": tokenize("(-2147483647 - 1)"),
	}}
	for name, body := range options.Defines {
		m.bodies[name] = tokenize(body)
	}
	return m
}

func tokenize(text string) []token {
	l := newLexer(&diag.Source{Text: text})
	var tokens []token
	for t := l.next(); t.kind != endOfFile && len(tokens) <= maxTokens; t = l.next() {
		if t.kind != endOfLine {
			tokens = append(tokens, t)
		}
	}
	return tokens
}

func (m *macros) has(name string) bool {
	_, defined := m.bodies[name]
	return defined
}

// expand replaces macros by their bodies, which take the position of the use.
func (m *macros) expand(tokens []token) ([]token, *fault) {
	var out []token
	var open []string
	var add func(t, use token) *fault
	add = func(t, use token) *fault {
		if len(open) > 0 {
			m.expanded += len(t.text) + len(open)
		}
		body, isMacro := m.bodies[t.text]
		switch {
		case len(open) > maxNesting:
			return fatalf(use, "macros nest deeper than the limit of %d", maxNesting)
		case len(out) > maxTokens || m.expanded > maxExpansion:
			return fatalf(use, "macros expand past the limit of %d tokens in one place or %d MiB in a file", maxTokens, maxExpansion>>20)
		case t.kind != identifier || !isMacro || slices.Contains(open, t.text):
			t.offset = use.offset
			out = append(out, t)
			return nil
		}
		open = append(open, t.text)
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

// integer evaluates an expression of type int. Errors in an empty one go to start.
func (m *macros) integer(start token, tokens []token) (int32, *fault) {
	tokens, f := m.expand(tokens)
	if f != nil {
		return 0, f
	}
	n, f := evaluate(start, tokens, false)
	return int32(n), f
}

// condition evaluates the expression of an #if.
func (m *macros) condition(start token, tokens []token) (bool, *fault) {
	var resolved []token
	for len(tokens) > 0 {
		t := tokens[0]
		tokens = tokens[1:]
		if t.kind == identifier && t.text == "defined" {
			var name token
			if len(tokens) >= 3 && tokens[0].is("(") && tokens[2].is(")") {
				name, tokens = tokens[1], tokens[3:]
			} else if len(tokens) > 0 {
				name, tokens = tokens[0], tokens[1:]
			}
			if name.kind != identifier {
				return false, faultf(t, "'defined' takes one macro name")
			}
			if t.kind, t.text = number, "0"; m.has(name.text) {
				t.text = "1"
			}
		}
		resolved = append(resolved, t)
	}
	resolved, f := m.expand(resolved)
	if f != nil {
		return false, f
	}
	n, f := evaluate(start, resolved, true)
	return n != 0, f
}
