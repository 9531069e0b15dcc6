package catalog

import "slices"

// A Node is the program or one of its commands, with all that is its own, in source order.
type Node struct {
	Path     Path
	Command  *Command // nil for the root
	Program  *Program // the command as if it were a program; nil if the parser shares its command line
	Parent   *Node
	Children []*Node

	Options     []*Param
	Operands    []*Param // those that have names
	Shortcuts   []*Shortcut
	Presets     []*Preset
	Constraints []*Constraint
	Sections    []*Section

	MinOperands, MaxOperands int
	// NeedsCommand says that it has commands, and does not run without one.
	NeedsCommand bool
	OptionsFirst bool
}

// A Tree is a catalog's statements, each in the node that owns it.
type Tree struct {
	// Nodes has the root, and then the commands in source order.
	Nodes  []*Node
	byPath map[Path]*Node
}

// Root returns the program itself.
func (t *Tree) Root() *Node { return t.Nodes[0] }

// Node returns the one with a path, or nil.
func (t *Tree) Node(path Path) *Node { return t.byPath[path] }

// Tree returns the tree of a catalog whose commands are valid. It points into the catalog.
func (c *Catalog) Tree() *Tree {
	t := &Tree{Nodes: []*Node{{Program: c.Program}}, byPath: make(map[Path]*Node)}
	for i := range c.Commands {
		command := &c.Commands[i]
		t.Nodes = append(t.Nodes, &Node{Path: command.Command, Command: command, Program: command.In(c.Program)})
	}
	for _, n := range t.Nodes {
		t.byPath[n.Path] = n
		n.OptionsFirst = c.Follows(GoFlag, "") || c.Follows(OptionsFirst, n.Path)
	}
	for _, n := range t.Nodes[1:] {
		n.Parent = t.byPath[n.Path.Parent()]
		n.Parent.Children = append(n.Parent.Children, n)
	}
	t.addParams(c.Params)
	handOut(t, c.Shortcuts, func(n *Node) *[]*Shortcut { return &n.Shortcuts })
	handOut(t, c.Presets, func(n *Node) *[]*Preset { return &n.Presets })
	handOut(t, c.Constraints, func(n *Node) *[]*Constraint { return &n.Constraints })
	handOut(t, c.Sections, func(n *Node) *[]*Section { return &n.Sections })
	for _, n := range t.Nodes {
		n.countOperands()
	}
	for _, o := range c.Operands {
		n := t.byPath[o.Command]
		n.MinOperands = o.Min
		n.MaxOperands = o.Max
		n.NeedsCommand = false
	}
	return t
}

func (t *Tree) addParams(params []Param) {
	for i := range params {
		p := &params[i]
		if n := t.byPath[p.Command]; p.IsOperand() {
			n.Operands = append(n.Operands, p)
		} else {
			n.Options = append(n.Options, p)
		}
	}
}

func handOut[T any, P statement[T]](t *Tree, statements []T, listIn func(*Node) *[]*T) {
	for i := range statements {
		list := listIn(t.byPath[P(&statements[i]).place().Command])
		*list = append(*list, &statements[i])
	}
}

func (n *Node) countOperands() {
	n.NeedsCommand = n.Children != nil && n.Operands == nil
	n.MaxOperands = len(n.Operands)
	if n.Children == nil && n.Operands == nil || slices.ContainsFunc(n.Operands, (*Param).isRepeated) {
		n.MaxOperands = AnyNumber
	}
	for _, p := range n.Operands {
		if !p.Spellings[0].Optional {
			n.MinOperands++
		}
	}
}

// Lineage returns the node and its ancestors, ending with the root.
func (n *Node) Lineage() []*Node {
	if n == nil {
		return nil
	}
	return append([]*Node{n}, n.Parent.Lineage()...)
}

// IsHidden reports whether help leaves the command out.
func (n *Node) IsHidden() bool { return n.Command != nil && n.Command.Hidden }
