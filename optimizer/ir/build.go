package ir

import (
	"cmp"
	"slices"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/optimizer/bril"
)

// Build checks a program's names and types, and makes its graphs. It reports
// the first fault of each function.
func Build(source *diag.Source, syntax *bril.Program) (*Program, error) {
	p := new(Program)
	funcs := make(map[string]*Func)
	var problems diag.Diagnostics
	for _, s := range syntax.Functions {
		if funcs[s.Name] != nil {
			return nil, diag.Errorf(source.At(s.Offset), "duplicate function %.40q", s.Name)
		}
		funcs[s.Name] = &Func{Name: s.Name, Arity: len(s.Args), Result: s.Type, Vars: slices.Clone(s.Args)}
		p.Funcs = append(p.Funcs, funcs[s.Name])
	}
	for i := 0; i < len(p.Funcs) && !problems.Full(); i++ {
		b := builder{Func: p.Funcs[i], source: source, funcs: funcs, vars: make(map[string]Var), labels: make(map[string]*Block)}
		b.declare(&syntax.Functions[i])
		b.define(syntax.Functions[i].Instrs)
		problems.Add(b.err)
	}
	return p, problems.Err()
}

type builder struct {
	*Func
	source *diag.Source
	funcs  map[string]*Func
	vars   map[string]Var
	labels map[string]*Block
	offset int // of what is being read
	err    error
}

func (b *builder) require(ok bool, format string, args ...any) {
	if !ok && b.err == nil {
		b.err = diag.Errorf(b.source.At(b.offset), format, args...)
	}
}

func (b *builder) requireCore(ok bool, what string) {
	if !ok && b.err == nil {
		b.err = bril.NotCore(b.source.At(b.offset), what)
	}
}

// declare finds the labels and variables, which may be used before they are defined.
func (b *builder) declare(s *bril.Function) {
	b.offset = s.Offset
	b.requireCore(s.Type == "" || s.Type == bril.Int || s.Type == bril.Bool, string(s.Type))
	for i, arg := range s.Args {
		_, repeated := b.vars[arg.Name]
		b.require(!repeated && arg.Name != "", "each argument needs a name of its own")
		b.vars[arg.Name] = Var(i)
		b.declareVar(arg.Name, arg.Type)
	}
	for i := range s.Instrs {
		in := &s.Instrs[i]
		b.offset = in.Offset
		switch {
		case in.Op == "":
			b.require(in.Label != "", "this is neither an instruction nor a label")
			b.require(b.labels[in.Label] == nil, "duplicate label %.40q", in.Label)
			b.labels[in.Label] = &Block{Label: in.Label}
		case in.Dest != "" && in.Type != "":
			b.declareVar(in.Dest, in.Type)
		case in.Dest != "":
			b.declareVar(in.Dest, b.signature(in).result)
		}
	}
}

func (b *builder) declareVar(name string, t bril.Type) {
	b.require(t != "", "%.40q has no type", name)
	b.requireCore(t == bril.Int || t == bril.Bool, string(t))
	if v, declared := b.vars[name]; declared {
		b.require(b.Vars[v].Type == t, "%.40q is both %s and %s", name, b.Vars[v].Type, t)
	} else {
		b.vars[name] = Var(len(b.Vars))
		b.Vars = append(b.Vars, bril.Arg{Name: name, Type: t})
	}
}

func (b *builder) signature(in *bril.Instr) (s signature) {
	for _, name := range in.Args {
		v, declared := b.vars[name]
		b.require(declared, "unknown variable %.40q", name)
		if declared {
			s.args = append(s.args, b.Vars[v].Type)
		}
	}
	switch in.Op {
	case bril.Print:
		return s
	case bril.ID:
		t := cmp.Or(append(s.args, bril.Int)...)
		return signature{args: []bril.Type{t}, result: t}
	case bril.Const:
		if _, isBool := ParseValue(bril.Bool, string(in.Value)); isBool {
			return signature{result: bril.Bool}
		}
		return signature{result: bril.Int}
	case bril.Ret:
		return signature{args: slices.DeleteFunc([]bril.Type{b.Result}, func(t bril.Type) bool { return t == "" })}
	case bril.Call:
		return b.callSignature(in)
	default:
		s, core := signatures[in.Op]
		b.requireCore(core, string(in.Op))
		return s
	}
}

func (b *builder) callSignature(in *bril.Instr) (s signature) {
	callee := b.funcs[cmp.Or(in.Funcs...)]
	b.require(len(in.Funcs) == 1, "call takes one function")
	b.require(callee != nil, "unknown function %.40q", cmp.Or(in.Funcs...))
	if b.err != nil {
		return s
	}
	for _, arg := range callee.Vars[:callee.Arity] {
		s.args = append(s.args, arg.Type)
	}
	if in.Dest != "" {
		s.result = callee.Result
	}
	return s
}

func (b *builder) define(instrs []bril.Instr) {
	open := new(Block) // nil after a block's last instruction
	b.Blocks = []*Block{open}
	for i := 0; i < len(instrs) && b.err == nil; i++ {
		s := &instrs[i]
		b.offset = s.Offset
		if s.Op == "" {
			if open != nil {
				open.EndWithJump(b.labels[s.Label])
			}
			open = b.labels[s.Label]
			b.Blocks = append(b.Blocks, b.labels[s.Label])
			continue
		}
		if open == nil {
			open = new(Block)
			b.Blocks = append(b.Blocks, open)
		}
		open.Instrs = append(open.Instrs, b.instruction(s))
		for _, label := range s.Labels {
			b.require(b.labels[label] != nil, "unknown label %.40q", label)
			open.Succs = append(open.Succs, Edge{To: b.labels[label]})
		}
		if open.Succs != nil || s.Op == bril.Ret {
			open = nil
		}
	}
	if open != nil {
		open.Instrs = append(open.Instrs, Instr{Op: bril.Ret, Dest: None})
		open.Implied = true
	}
}

func (b *builder) instruction(s *bril.Instr) Instr {
	in := Instr{Op: s.Op, Dest: None}
	want := b.signature(s)
	b.require(len(s.Args) == len(want.args), "the number of arguments is %d, and should be %d", len(s.Args), len(want.args))
	b.require(len(s.Labels) == want.labels, "the number of labels is %d, and should be %d", len(s.Labels), want.labels)
	b.require(s.Op == bril.Call || len(s.Funcs) == 0, "%s takes no function", s.Op)
	b.require(s.Dest != "" || want.result == "", "the result of %s needs a variable", s.Op)
	for i := 0; i < len(s.Args) && b.err == nil; i++ {
		in.Args = append(in.Args, b.vars[s.Args[i]])
		b.require(b.Vars[in.Args[i]].Type == want.args[i], "%.40q is not of type %s", s.Args[i], want.args[i])
	}
	if s.Dest != "" {
		in.Dest = b.vars[s.Dest]
		b.require(b.Vars[in.Dest].Type == want.result, "this %s gives no %s", s.Op, b.Vars[in.Dest].Type)
	}
	if s.Op == bril.Const {
		var ok bool
		in.Value, ok = ParseValue(want.result, string(s.Value))
		b.require(ok, "%.40q is not a 64-bit integer, true or false", s.Value)
	} else if s.Op == bril.Call && b.err == nil {
		in.Callee = b.funcs[s.Funcs[0]]
	}
	return in
}
