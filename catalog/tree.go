package catalog

import (
	"slices"

	"github.com/paramcat/paramcat/internal/lists"
)

// A Node is the program or one of its commands, with all that is its own, in source order.
type Node struct {
	Path     Path
	Command  *Command // nil for the root
	Program  *Program // the command as if it were a program; nil if the parser shares its command line
	Parent   *Node
	Children []*Node

	Params      []*Param
	Operands    []*Param // those of the Params that are operands
	Shortcuts   []*Shortcut
	Presets     []*Preset
	Constraints []*Constraint

	MinOperands, MaxOperands int
	// Trailing counts the required operands that follow those whose number varies.
	Trailing int
	// NeedsCommand says that it has commands, and does not run without one.
	NeedsCommand bool
	OptionsFirst bool
}

// Tree gives each statement of a catalog to the node that owns it. It returns the root, and then
// the commands in source order, which must be valid. The nodes point into the catalog.
func (c *Catalog) Tree() []*Node {
	nodes := []*Node{{Program: c.Program}}
	for i := range c.Commands {
		command := &c.Commands[i]
		nodes = append(nodes, &Node{Path: command.Command, Command: command, Program: command.In(c.Program)})
	}
	byPath := make(map[Path]*Node)
	for _, n := range nodes {
		byPath[n.Path] = n
		n.OptionsFirst = c.Follows(GoFlag, "") || c.Follows(OptionsFirst, n.Path)
	}
	for _, n := range nodes[1:] {
		n.Parent = byPath[n.Path.Parent()]
		n.Parent.Children = append(n.Parent.Children, n)
	}
	for i := range c.Params {
		p := &c.Params[i]
		byPath[p.Command].Params = append(byPath[p.Command].Params, p)
	}
	for i, s := range c.Shortcuts {
		byPath[s.Command].Shortcuts = append(byPath[s.Command].Shortcuts, &c.Shortcuts[i])
	}
	for i, p := range c.Presets {
		byPath[p.Command].Presets = append(byPath[p.Command].Presets, &c.Presets[i])
	}
	for i, s := range c.Constraints {
		byPath[s.Command].Constraints = append(byPath[s.Command].Constraints, &c.Constraints[i])
	}
	for _, n := range nodes {
		n.countOperands()
	}
	for _, o := range c.Operands {
		n := byPath[o.Command]
		n.MinOperands = o.Min
		n.MaxOperands = o.Max
		n.NeedsCommand = false
	}
	return nodes
}

func (n *Node) countOperands() {
	n.Operands = lists.Filter(n.Params, (*Param).IsOperand)
	n.NeedsCommand = n.Children != nil && len(n.Operands) == 0
	n.MaxOperands = len(n.Operands)
	if n.Children == nil && len(n.Operands) == 0 || slices.ContainsFunc(n.Operands, (*Param).isRepeated) {
		n.MaxOperands = AnyNumber
	}
	for i, p := range n.Operands {
		if !p.Spellings[0].Optional {
			n.MinOperands++
		}
		if p.variesInNumber() {
			n.Trailing = len(n.Operands) - i - 1
		}
	}
}

// IsHidden reports whether help leaves the command out.
func (n *Node) IsHidden() bool { return n.Command != nil && n.Command.Hidden }
