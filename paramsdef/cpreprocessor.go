package paramsdef

import (
	"slices"

	"github.com/paramcat/paramcat/catalog/diag"
)

// maxNesting limits how deep #if groups, macros and expressions may nest.
const maxNesting = 200

// A preprocessor yields the tokens that C's directives leave in a file.
type preprocessor struct {
	*lexer
	macros      *macros
	problems    *diag.Diagnostics
	groups      []group
	atLineStart bool
	gaveUp      bool
}

// A group is an open #if.
type group struct {
	start   token
	active  bool // this branch is the one being read
	settled bool // no later branch can be
	sawElse bool
}

func newPreprocessor(source *diag.Source, options Options, problems *diag.Diagnostics) *preprocessor {
	return &preprocessor{lexer: newLexer(source), macros: newMacros(options), problems: problems, atLineStart: true}
}

func (p *preprocessor) report(f *fault) {
	p.problems.Add(f.diagnostic(p.position(f.at)))
	p.gaveUp = p.gaveUp || f.fatal || p.problems.Full()
}

func (p *preprocessor) active() bool { return len(p.groups) == 0 || p.groups[len(p.groups)-1].active }

// next returns the next token that is neither a line end nor part of a directive.
func (p *preprocessor) next() token {
	for !p.gaveUp {
		t := p.lex()
		atLineStart := p.atLineStart
		p.atLineStart = t.kind == endOfLine
		switch {
		case t.kind == endOfFile:
			if len(p.groups) > 0 && !p.gaveUp {
				p.report(faultf(p.groups[len(p.groups)-1].start, "this conditional is never closed").hint("add an #endif"))
			}
			p.groups = nil
			return t
		case t.is("#") && atLineStart:
			p.directive(t)
			p.atLineStart = true
		case t.kind != endOfLine && p.active():
			return t
		}
	}
	return token{kind: endOfFile}
}

func (p *preprocessor) lex() token {
	t := p.lexer.next()
	if t.kind == malformed && t.text == unterminatedComment {
		p.report(fatalf(t, "this comment never ends").hint("close it with */"))
		t.kind = endOfFile
	}
	return t
}

func (p *preprocessor) directive(hash token) {
	var line []token
	for t := p.lex(); t.kind != endOfLine && t.kind != endOfFile; t = p.lex() {
		if line = append(line, t); len(line) > maxTokens {
			p.report(fatalf(hash, "this directive is longer than the limit of %d tokens", maxTokens))
			return
		}
	}
	if len(line) == 0 {
		return
	}
	var f *fault
	switch name, args := line[0], line[1:]; name.text {
	case "if", "ifdef", "ifndef":
		f = p.open(name, args)
	case "elif", "else", "endif":
		f = p.branch(name, args)
	default:
		if p.active() {
			f = p.obey(name, args)
		}
	}
	if f != nil {
		p.report(f)
	}
}

func (p *preprocessor) open(name token, args []token) (f *fault) {
	if len(p.groups) == maxNesting {
		return fatalf(name, "conditionals nest deeper than the limit of %d", maxNesting)
	}
	g := group{start: name, settled: true}
	if p.active() {
		g.active, f = p.holds(name, args)
		g.settled = g.active
	}
	p.groups = append(p.groups, g)
	return f
}

func (p *preprocessor) branch(name token, args []token) (f *fault) {
	if len(p.groups) == 0 {
		return faultf(name, "#%s without #if", name.text)
	}
	g := &p.groups[len(p.groups)-1]
	switch {
	case name.text == "endif":
		p.groups = p.groups[:len(p.groups)-1]
	case g.sawElse:
		return faultf(name, "#%s after #else", name.text)
	case name.text == "else":
		g.active, g.settled, g.sawElse = !g.settled, true, true
	case g.settled:
		g.active = false
	default:
		g.active, f = p.holds(name, args)
		g.settled = g.active
	}
	if name.text != "elif" && len(args) > 0 {
		return faultf(args[0], "unexpected %s after #%s", args[0].describe(), name.text)
	}
	return f
}

// holds evaluates the condition of an #if, #elif, #ifdef or #ifndef.
func (p *preprocessor) holds(name token, args []token) (bool, *fault) {
	if name.text == "ifdef" || name.text == "ifndef" {
		if len(args) != 1 || args[0].kind != identifier {
			return false, faultf(name, "#%s takes one macro name", name.text)
		}
		return p.macros.has(args[0].text) == (name.text == "ifdef"), nil
	}
	return p.macros.condition(name, args)
}

func (p *preprocessor) obey(name token, args []token) *fault {
	switch name.text {
	case "error":
		return faultf(name, "stopped by #error").hint("set the macros that it asks for under [defines] in paramcat.toml")
	case "include":
		return faultf(name, "#include is not supported").hint("list the file under sources in paramcat.toml, or its macros under [defines]")
	case "define", "undef":
	default:
		return faultf(name, "unsupported directive %s", name.describe()).
			hint("the directives are #if, #ifdef, #ifndef, #elif, #else, #endif, #define, #undef and #error")
	}

	if len(args) == 0 || args[0].kind != identifier || name.text == "undef" && len(args) > 1 {
		return faultf(name, "#%s takes one macro name", name.text)
	}
	macro, body := args[0], args[1:]
	switch {
	case name.text == "undef":
		delete(p.macros.bodies, macro.text)
	case slices.Contains(defMacros, macro.text):
		return faultf(macro, "%s cannot be redefined", macro.text)
	case len(body) > 0 && body[0].is("(") && !body[0].spaced:
		return faultf(macro, "function-like macros are not supported").hint("write out the value of %s", macro.text)
	default:
		p.macros.bodies[macro.text] = body
	}
	return nil
}
