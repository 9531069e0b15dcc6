package ir

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/paramcat/paramcat/optimizer/bril"
)

// Syntax is the inverse of [Build].
func (p *Program) Syntax() *bril.Program {
	syntax := &bril.Program{Functions: make([]bril.Function, len(p.Funcs))}
	for i, f := range p.Funcs {
		syntax.Functions[i] = f.syntax()
	}
	return syntax
}

type namer[T comparable] struct {
	names map[T]string
	taken map[string]int // the last suffix tried for each name
}

func newNamer[T comparable]() namer[T] { return namer[T]{make(map[T]string), make(map[string]int)} }

func (n namer[T]) name(thing T, wish string) string {
	if name := n.names[thing]; name != "" {
		return name
	}
	name := wish
	for n.taken[name] > 0 {
		n.taken[wish]++
		name = wish + "." + strconv.Itoa(n.taken[wish])
	}
	n.names[thing] = name
	n.taken[name] = 1
	return name
}

func (f *Func) syntax() bril.Function {
	vars := newNamer[Var]()
	labels := newNamer[*Block]()
	name := func(v Var) string { return vars.name(v, f.Vars[v].Name) }
	s := bril.Function{Name: f.Name, Args: slices.Clone(f.Vars[:f.Arity]), Type: f.Result, Instrs: []bril.Instr{}}
	for v := range Var(f.Arity) {
		name(v)
	}
	for i, b := range f.Blocks {
		if len(f.written(i)) == len(b.Instrs) {
			for _, edge := range b.Succs {
				labels.name(edge.To, cmp.Or(edge.To.Label, "block"))
			}
		}
	}
	for i, b := range f.Blocks {
		if label := labels.names[b]; label != "" {
			s.Instrs = append(s.Instrs, bril.Instr{Label: label})
		}
		for j, in := range f.written(i) {
			out := f.instrSyntax(&in, name)
			for k := 0; j == len(b.Instrs)-1 && k < len(b.Succs); k++ {
				out.Labels = append(out.Labels, labels.names[b.Succs[k].To])
			}
			s.Instrs = append(s.Instrs, out)
		}
	}
	return s
}

func (f *Func) instrSyntax(in *Instr, name func(Var) string) bril.Instr {
	out := bril.Instr{Op: in.Op}
	for _, v := range in.Args {
		out.Args = append(out.Args, name(v))
	}
	if in.Dest != None {
		out.Dest = name(in.Dest)
		out.Type = f.Vars[in.Dest].Type
	}
	if in.Op == bril.Const {
		out.Value = bril.Literal(FormatValue(out.Type, in.Value))
	} else if in.Callee != nil {
		out.Funcs = []string{in.Callee.Name}
	}
	return out
}
