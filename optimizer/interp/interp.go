// Package interp runs a program, and counts what it executes.
package interp

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/paramcat/paramcat/optimizer/bril"
	"github.com/paramcat/paramcat/optimizer/ir"
)

// The depth is counted in calls, which optimizing never makes more of. Inlining
// does make frames larger, so their total is bounded only to spare the machine.
const (
	maxDepth     = 1 << 19
	maxVariables = 1 << 27
)

// A Machine runs programs. It adds one to the Count of each block that it enters.
type Machine struct {
	Executed int64 // instructions, as Bril's own tools count them

	out              *bufio.Writer
	depth, variables int
}

type slot struct {
	value int64
	set   bool
}

// Run calls main with arguments as they are written on a command line.
func (m *Machine) Run(p *ir.Program, args []string, out io.Writer) error {
	main := p.Main()
	switch {
	case main == nil:
		return errors.New("the program has no @main")
	case len(args) != main.Arity:
		return fmt.Errorf("the number of arguments is %d, and @main takes %d", len(args), main.Arity)
	}
	frame := make([]slot, len(main.Vars))
	for i, arg := range args {
		frame[i].value, frame[i].set = ir.ParseValue(main.Vars[i].Type, arg)
		if !frame[i].set {
			return fmt.Errorf("the argument %.40q is not of type %s", arg, main.Vars[i].Type)
		}
	}
	m.out = bufio.NewWriter(out)
	_, err := m.call(main, frame)
	return errors.Join(err, m.out.Flush())
}

func (m *Machine) call(f *ir.Func, frame []slot) (result int64, err error) {
	for b := f.Blocks[0]; ; b = b.Succs[result].To {
		b.Count++
		m.Executed += int64(len(b.Instrs))
		if b.Implied {
			m.Executed--
		}
		for i := range b.Instrs {
			result, err = m.step(f, &b.Instrs[i], frame)
			if err != nil {
				return 0, err
			}
		}
		if b.Succs == nil {
			return result, nil
		}
	}
}

// step returns an instruction's value: for a jump or branch, which edge to take.
func (m *Machine) step(f *ir.Func, in *ir.Instr, frame []slot) (value int64, err error) {
	var operands [2]int64
	for i, v := range in.Args {
		if !frame[v].set {
			return 0, trap(f, "a variable is read before it is set")
		}
		operands[i%2] = frame[v].value
	}
	switch in.Op {
	case bril.Jump, bril.Nop:
	case bril.Branch:
		value = 1 - operands[0]
	case bril.Const:
		value = in.Value
	case bril.Ret:
		value = operands[0]
		if f.Result != "" && len(in.Args) == 0 {
			err = trap(f, "the function ends without its result")
		}
	case bril.Print:
		err = m.print(f, in.Args, frame)
	case bril.Call:
		value, err = m.invoke(in, frame)
	default:
		var ok bool
		value, ok = ir.Eval(in.Op, operands[0], operands[1])
		if !ok {
			err = trap(f, "division by zero")
		}
	}
	if in.Dest != ir.None {
		frame[in.Dest] = slot{value, true}
	}
	return value, err
}

func (m *Machine) invoke(call *ir.Instr, caller []slot) (int64, error) {
	size := len(call.Callee.Vars)
	switch {
	case m.depth == maxDepth:
		return 0, trap(call.Callee, "calls are nested too deeply")
	case m.variables+size > maxVariables:
		return 0, trap(call.Callee, "the calls under way need more than 2 GiB for their variables")
	}
	frame := make([]slot, size)
	for i, v := range call.Args {
		frame[i] = caller[v]
	}
	m.depth++
	m.variables += size
	result, err := m.call(call.Callee, frame)
	m.depth--
	m.variables -= size
	return result, err
}

func (m *Machine) print(f *ir.Func, args []ir.Var, frame []slot) error {
	line := m.out.AvailableBuffer()
	for i, v := range args {
		if i > 0 {
			line = append(line, ' ')
		}
		line = append(line, ir.FormatValue(f.Vars[v].Type, frame[v].value)...)
	}
	_, err := m.out.Write(append(line, '\n'))
	return err
}

func trap(f *ir.Func, cause string) error { return fmt.Errorf("@%s: %s", f.Name, cause) }
