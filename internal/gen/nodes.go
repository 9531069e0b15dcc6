package gen

import (
	"slices"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// A Node is the program itself or one of its commands, and its row of the table.
type Node struct {
	*catalog.Node
	ID       parser.NodeID
	Row      *parser.Node
	Parent   *Node
	Children []*Node
	// Fields has its own options and operands.
	Fields []*Option
	// Words names its constant and its struct, and Member names that struct in its parent's.
	Words, Member string
	// OwnSections starts Row.Sections, which goes on with those of its ancestors.
	OwnSections []parser.Section
}

// Owner returns the command as one that needs identifiers.
func (n *Node) Owner() Owner { return Owner{string(n.Path), n.Program.Pos} }

// Identifier returns the words that a command's constant is named after.
func (n *Node) Identifier() string { return "command-" + n.Words }

// HasFields reports whether the node needs a struct.
func (n *Node) HasFields() bool {
	return n.Fields != nil || slices.ContainsFunc(n.Children, (*Node).HasFields)
}

// ListsOptionsIn reports whether a group has neither the node's commands nor its operands.
func (n *Node) ListsOptionsIn(group string) bool {
	isInGroup := func(child *Node) bool { return child.Command.Group == group }
	return group != catalog.CommandsGroup && group != catalog.OperandsGroup && !slices.ContainsFunc(n.Children, isInGroup)
}

// Lineage returns the node and its ancestors, ending with the root.
func (n *Node) Lineage() []*Node {
	if n == nil {
		return nil
	}
	return append([]*Node{n}, n.Parent.Lineage()...)
}

// Root returns the program itself.
func (m *Model) Root() *Node { return m.Nodes[parser.Root] }

// Node returns the command with a path, or nil.
func (m *Model) Node(path catalog.Path) *Node { return m.byPath[path] }

func (m *Model) addNodes() {
	tree := m.Catalog.Tree()
	m.Table.Nodes = make([]parser.Node, len(tree))
	for id, from := range tree {
		m.Table.Nodes[id] = nodeRow(from)
		m.Nodes = append(m.Nodes, &Node{Node: from, ID: parser.NodeID(id), Row: &m.Table.Nodes[id]})
		m.byPath[from.Path] = m.Nodes[id]
	}
	for _, n := range m.Nodes[1:] {
		n.Parent = m.byPath[n.Path.Parent()]
		n.Parent.Children = append(n.Parent.Children, n)
		n.Row.Parent = n.Parent.ID
		for i, word := range n.Command.Words() {
			n.Parent.Row.Commands.Add(parser.Spelling{Text: word, Node: n.ID, Alias: i > 0 || n.IsHidden()})
		}
	}
}

func nodeRow(n *catalog.Node) parser.Node {
	row := parser.Node{NeedsCommand: n.NeedsCommand, MinOperands: n.MinOperands, MaxOperands: n.MaxOperands, Trailing: n.Trailing, OptionsFirst: n.OptionsFirst}
	if n.Program != nil {
		row.Program = n.Program.Name
	}
	return row
}
