package paramsdef

import (
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/cescape"
	"github.com/paramcat/paramcat/internal/suggest"
)

const (
	intMacro  = "DEFPARAM"
	enumMacro = "DEFPARAMENUM" // followed by the number of choices
)

var defMacros = []string{intMacro, enumMacro + "2"}

// A defReader reads the macro calls of a params.def.
type defReader struct {
	*preprocessor
	current token
}

// An argument is the tokens between two commas of a call.
type argument struct {
	before token // the comma or parenthesis, where an empty argument is reported
	tokens []token
}

func (a argument) start() token {
	if len(a.tokens) == 0 {
		return a.before
	}
	return a.tokens[0]
}

func readDef(source *diag.Source, options Options, problems *diag.Diagnostics) []catalog.Param {
	r := &defReader{preprocessor: newPreprocessor(source, options, problems)}
	var params []catalog.Param
	for r.advance(); r.current.kind != endOfFile && len(params) <= MaxParams; {
		macro := r.current
		args, f := r.call()
		if f == nil {
			f = checkArity(macro, len(args))
		}
		if f != nil {
			r.recoverFrom(f)
			continue
		}
		if p, named := r.param(macro, args); named {
			params = append(params, p)
		}
		// Only now, since the next directive may undefine what the arguments use.
		r.advance()
	}
	return params
}

func (r *defReader) advance() { r.current = r.next() }

func isDefMacro(t token) bool { return t.kind == identifier && strings.HasPrefix(t.text, intMacro) }

// recoverFrom reports a fault and moves on to the next definition.
func (r *defReader) recoverFrom(f *fault) {
	if !r.gaveUp {
		r.report(f)
	}
	for r.current.kind != endOfFile && !r.atDefinition() {
		r.advance()
	}
}

// atDefinition also takes a word that starts a line, which may be a misspelt macro.
func (r *defReader) atDefinition() bool {
	return isDefMacro(r.current) || r.current.kind == identifier && r.position(r.current).Column == 1
}

// call reads a macro's arguments, and stops on the closing parenthesis.
func (r *defReader) call() ([]argument, *fault) {
	macro := r.current
	if r.advance(); macro.kind != identifier {
		return nil, faultf(macro, "expected %s, found %s", intMacro, macro.describe()).
			hint("nothing but comments and directives may stand between definitions")
	}
	if macro.text != intMacro && choiceCount(macro) == 0 {
		f := faultf(macro, "unknown macro %s", macro.describe()).hint("the macros are %s and %s<N>", intMacro, enumMacro)
		if suggest.Nearest(macro.text, defMacros) == intMacro {
			f.hint("did you mean %s?", intMacro)
		}
		return nil, f
	}
	if !r.current.is("(") {
		return nil, faultf(macro, "expected '(' after %s", macro.text)
	}

	args := []argument{{before: r.current}}
	for depth, count := 0, 0; count < maxTokens; count++ {
		r.advance()
		switch t := r.current; {
		case t.kind == malformed:
			return nil, faultf(t, "unexpected here: %s", t.text)
		case t.kind == endOfFile || isDefMacro(t):
			return nil, faultf(macro, "this %s is never closed", macro.text).hint("add a ')' after its last argument")
		case depth == 0 && t.is(")"):
			return args, nil
		case depth == 0 && t.is(","):
			args = append(args, argument{before: t})
			continue
		case t.is("("):
			depth++
		case t.is(")"):
			depth--
		}
		last := &args[len(args)-1]
		last.tokens = append(last.tokens, r.current)
	}
	return nil, fatalf(macro, "this %s is longer than the limit of %d tokens", macro.text, maxTokens)
}

// choiceCount returns the N of DEFPARAMENUM<N>, or 0 for any other macro.
func choiceCount(macro token) int {
	digits, _ := strings.CutPrefix(macro.text, enumMacro)
	n, err := strconv.ParseUint(digits, 10, 16)
	if err != nil {
		return 0
	}
	return int(n)
}

func checkArity(macro token, count int) *fault {
	const common = 4 // symbol, name, help and default
	switch choices := choiceCount(macro); {
	case choices == 0 && count != common && count != common+2:
		return faultf(macro, "%s takes 6 arguments, not %d", macro.text, count).
			hint(`write %s(SYMBOL, "name", "help", default, min, max), or leave out both min and max`, macro.text)
	case choices > 0 && count != common+choices:
		return faultf(macro, "%s takes %d arguments, not %d", macro.text, common+choices, count).
			hint(`write %s(SYMBOL, "name", "help", default, and then %d choices)`, macro.text, choices)
	}
	return nil
}

// param reports each faulty argument. It returns a parameter even so if the
// name is known, so that duplicates are found in the same run.
func (r *defReader) param(macro token, args []argument) (p catalog.Param, named bool) {
	p = catalog.Param{Kind: catalog.Int, Pos: r.position(macro)}
	if symbol := args[0].start(); len(args[0].tokens) == 1 && symbol.kind == identifier {
		p.Symbol = symbol.text
	} else {
		r.report(faultf(symbol, "the first argument must be a symbol, such as PARAM_MAX_DEPTH"))
	}
	p.Name, named = r.text(args[1], "name")
	p.Help, _ = r.text(args[2], "help")

	if choiceCount(macro) > 0 {
		p.Kind, p.DefaultValue = catalog.Enum, spelling(args[3])
		for _, choice := range args[4:] {
			p.Values = append(p.Values, spelling(choice))
		}
		return p, named
	}
	p.Default = r.integer(args[3])
	if len(args) > 4 {
		p.Range.Min = r.integer(args[4])
		p.Range = gccRange(p.Range.Min, r.integer(args[5]))
	}
	return p, named
}

// gccRange applies the rule of GCC 9 and earlier: there is an upper bound only
// if it is above the lower one.
func gccRange(low, high int32) catalog.Range {
	if high > low {
		return catalog.Range{Min: low, Max: high, Bounded: true}
	}
	return catalog.Range{Min: low}
}

// spelling is C's # operator: choices are not expanded, and may be keywords.
func spelling(a argument) string {
	var b strings.Builder
	for i, t := range a.tokens {
		if i > 0 && t.spaced {
			b.WriteByte(' ')
		}
		b.WriteString(t.text)
	}
	return b.String()
}

func (r *defReader) integer(a argument) int32 {
	n, f := r.macros.integer(a.before, a.tokens)
	if f != nil && !r.gaveUp {
		r.report(f)
	}
	return n
}

// text joins adjacent string literals.
func (r *defReader) text(a argument, what string) (string, bool) {
	tokens, f := r.macros.expand(a.tokens)
	if f == nil && len(tokens) == 0 {
		f = faultf(a.start(), "the %s is missing", what)
	}
	var text []byte
	for i := 0; f == nil && i < len(tokens); i++ {
		t := tokens[i]
		if t.kind != stringLiteral {
			f = faultf(t, "the %s must be a string, found %s", what, t.describe()).hint("put it in double quotes, and a comma after it")
			break
		}
		piece, bad := cescape.Unescape(t.text[1:len(t.text)-1], cescape.C)
		text = append(text, piece...)
		if bad >= 0 {
			f = faultf(t, "invalid escape %s in the %s", t.text[bad+1:bad+3], what).hint(`write a backslash as \\`)
		}
	}
	if f != nil {
		r.report(f)
		return "", false
	}
	return string(text), true
}
