package bril

import (
	"fmt"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A textParser stops at its first error: from then on its token is "".
type textParser struct {
	source *diag.Source
	token  string
	offset int // of the token
	size   int
	err    error
}

const (
	letters     = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_%"
	punctuation = "(){}:;,="
	blanks      = " \t\n\r\f"
)

func parseText(source *diag.Source) (*Program, error) {
	t := &textParser{source: source}
	t.next()
	p := new(Program)
	for t.token != "" {
		p.Functions = append(p.Functions, t.function())
	}
	return p, t.err
}

func (t *textParser) next() string {
	token := t.token
	if t.err != nil {
		return token
	}
	rest := strings.TrimLeft(t.source.Text[t.offset+len(token):], blanks)
	for strings.HasPrefix(rest, "#") {
		_, rest, _ = strings.Cut(rest, "\n")
		rest = strings.TrimLeft(rest, blanks)
	}
	t.offset = len(t.source.Text) - len(rest)
	t.token = firstToken(rest)
	return token
}

func firstToken(text string) string {
	if text == "" || strings.Contains(punctuation, text[:1]) {
		return text[:min(1, len(text))]
	}
	if size := strings.IndexAny(text[1:], blanks+punctuation+"#@"); size >= 0 {
		return text[:size+1]
	}
	return text
}

// before reports whether there is more to read before a token.
func (t *textParser) before(token string) bool { return t.err == nil && t.token != token }

func (t *textParser) require(ok bool, wanted string) {
	switch {
	case ok || t.err != nil:
		return
	case t.token == "struct" || t.token == "from":
		t.err = NotCore(t.source.At(t.offset), t.token)
	case t.token == "":
		t.err = diag.Errorf(t.source.At(t.offset), "the file ends where %s should follow", wanted)
	default:
		t.err = diag.Errorf(t.source.At(t.offset), "expected %s, found %.40q", wanted, t.token)
	}
	t.token = ""
}

func (t *textParser) expect(token string) {
	t.require(t.token == token, "'"+token+"'")
	t.next()
}

// name reads an identifier that follows a sigil.
func (t *textParser) name(sigil, wanted string) string {
	name, found := strings.CutPrefix(t.token, sigil)
	t.require(found && name != "" && strings.Contains(letters, name[:1]) && strings.Trim(name, letters+".0123456789") == "", wanted)
	t.next()
	t.size++
	if t.size > MaxSize && t.err == nil {
		t.err = tooLarge(t.source.At(t.offset))
		t.token = ""
	}
	return name
}

func (t *textParser) optionalType() Type {
	if t.token != ":" {
		return ""
	}
	t.next()
	t.require(!strings.Contains(punctuation, t.token), "a type")
	return Type(t.next())
}

func (t *textParser) function() Function {
	f := Function{Offset: t.offset}
	f.Name = t.name("@", "a function, such as @main")
	if t.token == "(" {
		f.Args = t.arguments()
	}
	f.Type = t.optionalType()
	t.expect("{")
	for t.before("}") {
		f.Instrs = append(f.Instrs, t.instruction())
	}
	t.next()
	return f
}

func (t *textParser) arguments() []Arg {
	var args []Arg
	t.expect("(")
	for t.before(")") {
		if args != nil {
			t.expect(",")
		}
		name := t.name("", "an argument")
		args = append(args, Arg{name, t.optionalType()})
	}
	t.next()
	return args
}

func (t *textParser) instruction() Instr {
	in := Instr{Offset: t.offset}
	if strings.HasPrefix(t.token, ".") {
		in.Label = t.name(".", "a label")
		t.expect(":")
		return in
	}
	in.Op = Op(t.name("", "an instruction or '}'"))
	if t.token == ":" || t.token == "=" {
		in.Dest = string(in.Op)
		in.Type = t.optionalType()
		t.expect("=")
		in.Op = Op(t.name("", "an operation"))
	}
	if in.Op == Const && t.token != ";" {
		in.Value = Literal(t.next())
	}
	for t.before(";") {
		switch {
		case strings.HasPrefix(t.token, "@"):
			in.Funcs = append(in.Funcs, t.name("@", "a function"))
		case strings.HasPrefix(t.token, "."):
			in.Labels = append(in.Labels, t.name(".", "a label"))
		default:
			in.Args = append(in.Args, t.name("", "a variable or ';'"))
		}
	}
	t.next()
	return in
}

func (p *Program) formatText() string {
	var out strings.Builder
	for _, f := range p.Functions {
		var args []string
		for _, arg := range f.Args {
			args = append(args, typed(arg.Name, arg.Type))
		}
		signature := "@" + f.Name
		if args != nil {
			signature += "(" + strings.Join(args, ", ") + ")"
		}
		fmt.Fprintf(&out, "%s {\n", typed(signature, f.Type))
		for i := range f.Instrs {
			out.WriteString(f.Instrs[i].line())
		}
		out.WriteString("}\n")
	}
	return out.String()
}

func typed(name string, t Type) string {
	if t == "" {
		return name
	}
	return name + ": " + string(t)
}

func (in *Instr) line() string {
	if in.Op == "" {
		return "." + in.Label + ":\n"
	}
	words := []string{strings.TrimSpace(string(in.Op) + " " + string(in.Value))}
	if in.Dest != "" {
		words = []string{typed(in.Dest, in.Type), "=", words[0]}
	}
	for _, name := range in.Funcs {
		words = append(words, "@"+name)
	}
	words = append(words, in.Args...)
	for _, name := range in.Labels {
		words = append(words, "."+name)
	}
	return "  " + strings.Join(words, " ") + ";\n"
}
