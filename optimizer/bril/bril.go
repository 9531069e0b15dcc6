// Package bril reads and writes the text and JSON forms of core Bril, the
// teaching IR of https://capra.cs.cornell.edu/bril/. It knows syntax only.
package bril

import (
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A Program is a list of functions.
type Program struct {
	Functions []Function `json:"functions"`
	JSON      bool       `json:"-"` // the program is written as JSON, not as text
}

// A Function is a signature, and instructions and labels.
type Function struct {
	Name   string  `json:"name"`
	Args   []Arg   `json:"args,omitempty"`
	Type   Type    `json:"type,omitempty"`
	Instrs []Instr `json:"instrs"`
	Offset int     `json:"-"` // in the source
}

// An Arg is a function's argument.
type Arg struct {
	Name string `json:"name"`
	Type Type   `json:"type"`
}

// An Instr is an instruction or, if it has no Op, a label.
type Instr struct {
	Label  string   `json:"label,omitempty"`
	Op     Op       `json:"op,omitempty"`
	Dest   string   `json:"dest,omitempty"`
	Type   Type     `json:"type,omitempty"`
	Funcs  []string `json:"funcs,omitempty"`
	Args   []string `json:"args,omitempty"`
	Labels []string `json:"labels,omitempty"`
	Value  Literal  `json:"value,omitempty"`
	Offset int      `json:"-"`
}

// A Type is the name of a type, or "" for none.
type Type string

// The types of the core language.
const (
	Int  Type = "int"
	Bool Type = "bool"
)

// An Op is the name of an operation.
type Op string

// The operations of the core language.
const (
	Const  Op = "const"
	ID     Op = "id"
	Nop    Op = "nop"
	Print  Op = "print"
	Add    Op = "add"
	Sub    Op = "sub"
	Mul    Op = "mul"
	Div    Op = "div"
	Eq     Op = "eq"
	Lt     Op = "lt"
	Gt     Op = "gt"
	Le     Op = "le"
	Ge     Op = "ge"
	Not    Op = "not"
	And    Op = "and"
	Or     Op = "or"
	Jump   Op = "jmp"
	Branch Op = "br"
	Call   Op = "call"
	Ret    Op = "ret"
)

// A Literal is a constant as it is written.
type Literal string

// Parse reads a program in either form.
func Parse(source *diag.Source) (*Program, error) {
	if strings.HasPrefix(strings.TrimSpace(source.Text), "{") {
		return parseJSON(source)
	}
	return parseText(source)
}

// String returns the program in its form.
func (p *Program) String() string {
	if p.JSON {
		return p.formatJSON()
	}
	return p.formatText()
}

// MaxSize is the most functions, labels, instructions and operands in a program.
// The size of a file says little of the memory that these need.
const MaxSize = 1_000_000

func tooLarge(pos diag.Position) error {
	return diag.Errorf(pos, "the program has more instructions, labels and operands than the limit of %d", MaxSize)
}

// NotCore returns the error for something that only an extension has.
func NotCore(pos diag.Position, what string) error {
	return diag.Errorf(pos, "%.40q is not part of core Bril", what).WithHint("extensions are not supported")
}
