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
	err    error
}

const (
	letters     = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_%"
	punctuation = "(){}:;,="
	blanks      = " \t\n\r\f"
)

func parseText(source *diag.Source) (*Program, error) {
	t, p := &textParser{source: source}, new(Program)
	for t.next(); t.token != ""; {
		p.Functions = append(p.Functions, t.function())
	}
	return p, t.err
}

// next returns the token, and moves past it.
func (t *textParser) next() string {
	token, rest := t.token, strings.TrimLeft(t.source.Text[t.offset+len(t.token):], blanks)
	for strings.HasPrefix(rest, "#") {
		_, rest, _ = strings.Cut(rest, "\n")
		rest = strings.TrimLeft(rest, blanks)
	}
	if t.err == nil {
		t.token, t.offset = rest[:min(1, len(rest))], len(t.source.Text)-len(rest)
		if !strings.Contains(punctuation, t.token) {
			t.token = rest
			if size := strings.IndexAny(rest[1:], blanks+punctuation+"#@"); size >= 0 {
				t.token = rest[:size+1]
			}
		}
	}
	return token
}

func (t *textParser) accept(token string) bool { return t.token == token && t.next() != "" }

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

func (t *textParser) expect(token string) { t.require(t.accept(token), "'"+token+"'") }

// name reads an identifier that follows a sigil.
func (t *textParser) name(sigil, wanted string) string {
	name, found := strings.CutPrefix(t.token, sigil)
	t.require(found && name != "" && strings.Contains(letters, name[:1]) && strings.Trim(name, letters+".0123456789") == "", wanted)
	t.next()
	return name
}

func (t *textParser) optionalType() Type {
	if !t.accept(":") {
		return ""
	}
	t.require(!strings.Contains(punctuation, t.token), "a type")
	return Type(t.next())
}

func (t *textParser) function() Function {
	f := Function{Offset: t.offset}
	if f.Name = t.name("@", "a function, such as @main"); t.accept("(") && !t.accept(")") {
		for more := true; more; more = t.accept(",") {
			f.Args = append(f.Args, Arg{t.name("", "an argument"), t.optionalType()})
		}
		t.expect(")")
	}
	f.Type = t.optionalType()
	for t.expect("{"); t.err == nil && !t.accept("}"); {
		f.Instrs = append(f.Instrs, t.instruction())
	}
	return f
}

func (t *textParser) instruction() Instr {
	in := Instr{Offset: t.offset}
	if strings.HasPrefix(t.token, ".") {
		in.Label = t.name(".", "a label")
		t.expect(":")
		return in
	}
	if in.Op = Op(t.name("", "an instruction or '}'")); t.token == ":" || t.token == "=" {
		in.Dest, in.Type = string(in.Op), t.optionalType()
		t.expect("=")
		in.Op = Op(t.name("", "an operation"))
	}
	if in.Op == Const && t.token != ";" {
		in.Value = Literal(t.next())
	}
	for t.err == nil && !t.accept(";") {
		switch {
		case strings.HasPrefix(t.token, "@"):
			in.Funcs = append(in.Funcs, t.name("@", "a function"))
		case strings.HasPrefix(t.token, "."):
			in.Labels = append(in.Labels, t.name(".", "a label"))
		default:
			in.Args = append(in.Args, t.name("", "a variable or ';'"))
		}
	}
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
