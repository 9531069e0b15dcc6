// Package optimizer improves core Bril programs. It shows what paramcat is
// for: every limit of every pass is a field that is generated from params.def.
//
// A well-formed program keeps its output and its traps. One that reads a
// variable before setting it is not well formed.
package optimizer

import (
	"slices"
	"time"

	"github.com/paramcat/paramcat/optimizer/ir"
	"github.com/paramcat/paramcat/optimizer/params"
)

//go:generate go tool paramcat generate --update

type optimizer struct {
	params.Params
	program *ir.Program
	report  Report
}

// Optimize changes a program in place, and reports what it did.
func Optimize(program *ir.Program, p params.Params) *Report {
	o := &optimizer{Params: p, program: program, report: Report{params: p}}
	o.simplify()
	if o.MaxInlineInsns > 0 {
		inliner := inliner{optimizer: o, bodies: make(map[*ir.Func]*body), initial: program.Size()}
		o.run(params.MsgInlining, calleesFirst(program.Funcs), inliner.inlineInto)
		o.simplify()
	}
	if o.MaxLoopBlocks > 0 {
		o.run(params.MsgInvariantMotion, program.Funcs, o.moveInvariants)
		o.simplify()
	}
	if o.MaxDuplicateInsns > 0 {
		o.run(params.MsgTailDuplication, program.Funcs, o.duplicateTails)
		o.simplify()
	}
	if o.BlockOrder == params.BlockOrderFrequency {
		o.run(params.MsgBlockLayout, program.Funcs, o.layOut)
	}
	return &o.report
}

// simplify repeats the passes that feed each other, on the functions that they shrink.
func (o *optimizer) simplify() {
	if o.MaxIterations == 0 {
		return
	}
	o.removeDeadFunctions()
	active := slices.Clone(o.program.Funcs)
	for round := 0; round < o.MaxIterations && len(active) > 0; round++ {
		sizes := make(map[*ir.Func]int, len(active))
		for _, f := range active {
			sizes[f] = f.Size()
		}
		o.run(params.MsgValueNumbering, active, o.numberValues)
		o.run(params.MsgDeadCode, active, removeDeadCode)
		active = slices.DeleteFunc(active, func(f *ir.Func) bool { return f.Size() >= sizes[f] })
	}
	for _, f := range active {
		o.hit("max-iterations", f, o.MaxIterations+1)
	}
}

// bulk is the size of some instructions when they are to be copied. One with a
// long list of operands counts as several.
func bulk(instrs []ir.Instr) int {
	const operandsPerInstruction = 8
	size := len(instrs)
	for _, in := range instrs {
		size += len(in.Args) / operandsPerInstruction
	}
	return size
}

func (o *optimizer) run(name message, funcs []*ir.Func, pass func(*ir.Func)) {
	step := Step{Pass: name, Before: o.program.Size()}
	var longest time.Duration
	for _, f := range funcs {
		start := time.Now()
		pass(f)
		took := time.Since(start)
		step.Time += took
		if took >= longest {
			step.Slowest = f.Name
			longest = took
		}
	}
	step.After = o.program.Size()
	o.report.Steps = append(o.report.Steps, step)
}
