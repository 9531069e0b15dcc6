// Package ir holds a checked Bril program as control-flow graphs.
//
// Like Bril, it is not in SSA form: a variable may be assigned any number of times.
package ir

import (
	"slices"

	"github.com/paramcat/paramcat/optimizer/bril"
)

// A Program is a list of functions.
type Program struct {
	Funcs    []*Func
	Profiled bool // the counts of blocks and edges are known
}

// A Func is a function. Its arguments are its first variables.
type Func struct {
	Name   string
	Arity  int
	Result bril.Type
	Vars   []bril.Arg // names need not be unique until the program is written
	Blocks []*Block   // in the order of the output; nothing jumps to the first
}

// A Var is an index into [Func.Vars].
type Var int32

// None is the Dest of an instruction that has no result.
const None Var = -1

// An Instr is an instruction.
type Instr struct {
	Op     bril.Op
	Dest   Var
	Args   []Var
	Value  int64 // of a constant; true is 1
	Callee *Func
}

// A Block is instructions that run in a row. The last is a jump, a branch or a return.
type Block struct {
	Label   string
	Instrs  []Instr
	Succs   []Edge // for a branch, true and then false
	Implied bool   // the last instruction need not be written if control can fall through
	Count   float64

	Preds, Children []*Block // these three are set by [Func.Analyze]
	Idom            *Block
	Index           int // in depth-first order, or -1 if the block is unreachable
	enter, leave    int // of a walk over the dominator tree
}

// An Edge leads to a successor.
type Edge struct {
	To    *Block
	Count float64
}

// Last returns the instruction that ends the block.
func (b *Block) Last() *Instr { return &b.Instrs[len(b.Instrs)-1] }

// JumpTarget returns the block that b always goes on to, or nil.
func (b *Block) JumpTarget() *Block {
	if len(b.Succs) != 1 {
		return nil
	}
	return b.Succs[0].To
}

// EndWithJump adds a jump to a block that has no ending.
func (b *Block) EndWithJump(to *Block) {
	b.Instrs = append(b.Instrs, Instr{Op: bril.Jump, Dest: None})
	b.Succs = []Edge{{to, b.Count}}
	b.Implied = true
}

// Scale multiplies the counts of a block and of its edges.
func (b *Block) Scale(share float64) {
	b.Count *= share
	for i := range b.Succs {
		b.Succs[i].Count *= share
	}
}

// Clone returns a copy that has the same successors.
func (b *Block) Clone() *Block {
	c := &Block{Label: b.Label, Instrs: slices.Clone(b.Instrs), Succs: slices.Clone(b.Succs), Implied: b.Implied, Count: b.Count}
	for i := range c.Instrs {
		c.Instrs[i].Args = slices.Clone(c.Instrs[i].Args)
	}
	return c
}

// Clone returns a copy that shares no block with f.
func (f *Func) Clone() *Func {
	c := *f
	clones := make(map[*Block]*Block, len(f.Blocks))
	c.Vars = slices.Clone(f.Vars)
	c.Blocks = make([]*Block, len(f.Blocks))
	for i, b := range f.Blocks {
		c.Blocks[i] = b.Clone()
		clones[b] = c.Blocks[i]
	}
	for _, b := range c.Blocks {
		for i := range b.Succs {
			b.Succs[i].To = clones[b.Succs[i].To]
		}
	}
	return &c
}

// Instrs yields every instruction, with its block.
func (f *Func) Instrs(yield func(*Block, *Instr) bool) {
	for _, b := range f.Blocks {
		for i := range b.Instrs {
			if !yield(b, &b.Instrs[i]) {
				return
			}
		}
	}
}

// written returns the instructions of the i'th block that the output has.
func (f *Func) written(i int) []Instr {
	b := f.Blocks[i]
	var next *Block
	if i+1 < len(f.Blocks) {
		next = f.Blocks[i+1]
	}
	if b.Implied && len(b.Last().Args) == 0 && b.JumpTarget() == next {
		return b.Instrs[:len(b.Instrs)-1]
	}
	return b.Instrs
}

// Size returns the number of instructions that the output has for f.
func (f *Func) Size() int {
	size := 0
	for i := range f.Blocks {
		size += len(f.written(i))
	}
	return size
}

// Size returns the number of instructions in the output.
func (p *Program) Size() int {
	size := 0
	for _, f := range p.Funcs {
		size += f.Size()
	}
	return size
}

// Main returns the function where a run starts, or nil.
func (p *Program) Main() *Func {
	if i := slices.IndexFunc(p.Funcs, func(f *Func) bool { return f.Name == "main" }); i >= 0 {
		return p.Funcs[i]
	}
	return nil
}
