// Package cpp is the part of C that a params.def needs: tokens, conditionals,
// object-like macros and constant expressions.
package cpp

import (
	"github.com/paramcat/paramcat/catalog/diag"
)

const maxNesting = 200

// A Preprocessor yields the tokens that C's directives leave in a file.
type Preprocessor struct {
	*lexer
	Macros      *Macros
	reserved    func(name string) bool
	problems    *diag.Diagnostics
	groups      []group
	atLineStart bool
	gaveUp      bool
}

type group struct {
	start   Token
	active  bool // this branch is the one being read
	settled bool // no later branch can be active
	sawElse bool
}

// New returns a preprocessor that adds its faults to problems. The file may
// not define the names that are reserved.
func New(source *diag.Source, macros *Macros, reserved func(name string) bool, problems *diag.Diagnostics) *Preprocessor {
	return &Preprocessor{lexer: newLexer(source), Macros: macros, reserved: reserved, problems: problems, atLineStart: true}
}

// Report adds a fault to the problems, unless reading has been given up.
func (p *Preprocessor) Report(f *Fault) {
	if f == nil || p.gaveUp {
		return
	}
	p.problems.Add(f.Diagnostic(p.Position(f.at)))
	p.gaveUp = f.fatal || p.problems.Full()
}

func (p *Preprocessor) active() bool { return len(p.groups) == 0 || p.groups[len(p.groups)-1].active }

// TakeComments returns the text of the comments that have been passed since
// the last call, but for those that #if leaves out.
func (p *Preprocessor) TakeComments() []string {
	comments := p.comments
	p.comments = nil
	return comments
}

// Next returns the next token that is neither a line end nor part of a directive.
func (p *Preprocessor) Next() Token {
	for !p.gaveUp {
		t := p.lex()
		atLineStart := p.atLineStart
		p.atLineStart = t.Kind == endOfLine
		switch {
		case t.Kind == EndOfFile:
			if len(p.groups) > 0 {
				p.Report(Faultf(p.groups[len(p.groups)-1].start, "this conditional is never closed").Hint("add an #endif"))
			}
			p.groups = nil
			return t
		case t.Is("#") && atLineStart:
			p.directive(t)
			p.atLineStart = true
		case t.Kind != endOfLine && p.active():
			return t
		}
	}
	return Token{Kind: EndOfFile}
}

func (p *Preprocessor) lex() Token {
	passed := len(p.comments)
	t := p.next()
	if !p.active() {
		p.comments = p.comments[:passed]
	}
	if t.Kind == Malformed && t.Text == unterminatedComment {
		p.Report(Fatalf(t, "this comment never ends").Hint("close it with */"))
		t.Kind = EndOfFile
	}
	return t
}

func (p *Preprocessor) directive(hash Token) {
	var line []Token
	for t := p.lex(); t.Kind != endOfLine && t.Kind != EndOfFile; t = p.lex() {
		line = append(line, t)
		if len(line) > MaxTokens {
			p.Report(Fatalf(hash, "this directive is longer than the limit of %d tokens", MaxTokens))
			return
		}
	}
	if len(line) == 0 {
		return
	}
	name := line[0]
	args := line[1:]
	switch name.Text {
	case "if", "ifdef", "ifndef":
		p.Report(p.open(name, args))
	case "elif", "else", "endif":
		p.Report(p.branch(name, args))
	default:
		if p.active() {
			p.Report(p.obey(name, args))
		}
	}
}

func (p *Preprocessor) open(name Token, args []Token) (f *Fault) {
	if len(p.groups) == maxNesting {
		return Fatalf(name, "conditionals nest deeper than the limit of %d", maxNesting)
	}
	g := group{start: name, settled: true}
	if p.active() {
		g.active, f = p.holds(name, args)
		g.settled = g.active
	}
	p.groups = append(p.groups, g)
	return f
}

func (p *Preprocessor) branch(name Token, args []Token) (f *Fault) {
	if len(p.groups) == 0 {
		return Faultf(name, "#%s without #if", name.Text)
	}
	g := &p.groups[len(p.groups)-1]
	switch {
	case name.Text == "endif":
		p.groups = p.groups[:len(p.groups)-1]
	case g.sawElse:
		return Faultf(name, "#%s after #else", name.Text)
	case name.Text == "else":
		g.active = !g.settled
		g.sawElse = true
	case g.settled:
		g.active = false
	default:
		g.active, f = p.holds(name, args)
		g.settled = g.active
	}
	if name.Text != "elif" && len(args) > 0 {
		return Faultf(args[0], "unexpected %s after #%s", args[0].Describe(), name.Text)
	}
	return f
}

// holds evaluates the condition of an #if, #elif, #ifdef or #ifndef.
func (p *Preprocessor) holds(name Token, args []Token) (bool, *Fault) {
	if name.Text == "ifdef" || name.Text == "ifndef" {
		if len(args) != 1 || args[0].Kind != Identifier {
			return false, Faultf(name, "#%s takes one macro name", name.Text)
		}
		return p.Macros.has(args[0].Text) == (name.Text == "ifdef"), nil
	}
	return p.Macros.condition(Expression{name, args}, true)
}

func (p *Preprocessor) obey(name Token, args []Token) *Fault {
	switch name.Text {
	case "error":
		return Faultf(name, "stopped by #error").Hint("set the macros that it asks for under [defines] in paramcat.toml")
	case "include":
		return Faultf(name, "#include is not supported").Hint("list the file under sources in paramcat.toml, or its macros under [defines]")
	case "define", "undef":
	default:
		return Faultf(name, "unsupported directive %s", name.Describe()).
			Hint("the directives are #if, #ifdef, #ifndef, #elif, #else, #endif, #define, #undef and #error")
	}

	if len(args) == 0 || args[0].Kind != Identifier || name.Text == "undef" && len(args) > 1 {
		return Faultf(name, "#%s takes one macro name", name.Text)
	}
	macro := args[0]
	body := args[1:]
	switch {
	case name.Text == "undef":
		delete(p.Macros.bodies, macro.Text)
	case p.reserved(macro.Text):
		return Faultf(macro, "%s cannot be redefined", macro.Text)
	case len(body) > 0 && body[0].Is("(") && !body[0].Spaced:
		return Faultf(macro, "function-like macros are not supported").Hint("write out the value of %s", macro.Text)
	default:
		p.Macros.bodies[macro.Text] = body
	}
	return nil
}
