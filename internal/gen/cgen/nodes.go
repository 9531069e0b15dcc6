package cgen

import (
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

type node struct {
	*gen.Node
	Name     string // ends the names of its tables
	Constant string
	// Tag names its struct, and Member names that in its parent's.
	Tag, Member string
	Fields      []*field
	Structs     []*node // the children that have one

	path    string // from the root's struct, with a dot after it
	members gen.Scope
}

func (r *resolver) addNodes(from *gen.Node, parent *node) {
	n := &node{Node: from, Name: "program", Constant: "ROOT_NODE", Tag: r.Prefix, members: gen.Scope{Language: "C"}}
	r.Nodes[from.ID] = n
	if parent != nil {
		n.Name = prose.SnakeCase(from.Identifier())
		n.Constant = r.globals.Claim(r.taken.global(r.Upper+"_"+strings.ToUpper(n.Name)), from.Owner())
	}
	if parent != nil && from.HasFields() {
		n.Tag = r.tags.Claim(r.taken.global(r.Prefix+"_"+n.Name), from.Owner())
		n.Member = parent.members.Claim(r.memberFor(from.Member), from.Owner())
		n.path = parent.path + n.Member + "."
		parent.Structs = append(parent.Structs, n)
	}
	for _, child := range from.Children {
		r.addNodes(child, n)
	}
}

// NodeID returns the constant for a node.
func (u *unit) NodeID(id parser.NodeID) string { return u.Nodes[id].Constant }

// ParentOf returns the constant for a node's parent.
func (u *unit) ParentOf(n *node) string {
	if n.Parent == nil {
		return "NO_NODE"
	}
	return u.NodeID(n.Parent.ID)
}

// NodeRow returns a row in the table of nodes.
func (u *unit) NodeRow(n *node) string {
	most := strings.Replace(strconv.Itoa(n.Row.MaxOperands), strconv.Itoa(catalog.AnyNumber), "INT_MAX", 1)
	commands := "NULL"
	if n.Children != nil {
		commands = "INDEX_OF(words_in_" + n.Name + ")"
	}
	return row(
		quote(n.Row.Program), u.ParentOf(n), "INDEX_OF(flags_of_"+n.Name+")", "intro_of_"+n.Name, "sections_of_"+n.Name, table("outro", n.Name, n.Row.Outro != nil),
		traits(map[string]bool{"NEEDS_COMMAND": n.Row.NeedsCommand, "OPTIONS_FIRST": n.Row.OptionsFirst, "GO_ARGUMENTS": u.Table.GoFlag}),
		"/* operands */ "+strconv.Itoa(n.Row.MinOperands), most,
		table("operands", n.Name, n.Row.Operands != nil), strconv.Itoa(len(n.Row.Operands)), strconv.Itoa(n.Row.Trailing), commands,
	)
}

// ConstraintRow returns a row in the table of required options, or of those that exclude each other.
func (u *unit) ConstraintRow(n *node, c parser.Constraint) string {
	return row(n.Constant, strconv.Itoa(len(c.Options)), braces(lists.Map(c.Options, u.ID)...), nullable(c.Flags), traits(map[string]bool{"IS_LOCAL": c.Local}))
}

// MostMembers returns how many options a constraint must have room for.
func (u *unit) MostMembers() int {
	most := 1
	for _, n := range u.Table.Nodes {
		for _, c := range slices.Concat(n.Required, n.Exclusive) {
			most = max(most, len(c.Options))
		}
	}
	return most
}
