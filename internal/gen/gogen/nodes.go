package gogen

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// A node is the program or a command, with its Go names.
type node struct {
	*gen.Node
	Constant string
	// Type is that of its struct, and GoName that struct's field in its parent's.
	Type, GoName string
	Fields       []*field
	// Inner has the commands right under it that have a struct.
	Inner []*node

	selector string // leads from a Params to its fields, as "Remote.Add." does
}

// Suffix ends the names of its tables.
func (n *node) Suffix() string { return prose.CamelCase(cmp.Or(n.Words, "program-itself")) }

// Initial returns the fields of its struct that do not start at zero, with a blank
// line between them so that gofmt does not align them.
func (n *node) Initial() string {
	var lines []string
	for _, f := range n.Fields {
		if f.Initial != "" {
			lines = append(lines, f.GoName+": "+f.Initial+",")
		}
	}
	for _, inner := range n.Inner {
		if fields := inner.Initial(); fields != "" {
			lines = append(lines, inner.GoName+": "+inner.Type+"{"+fields+"},")
		}
	}
	if lines == nil {
		return ""
	}
	indent := strings.Repeat("\t", len(n.Lineage())-1)
	return "\n\t" + indent + strings.Join(lines, "\n\n\t"+indent) + "\n" + indent
}

// NodeID returns the constant for a command as the parser numbers it, or "" for the root.
func (p *goPackage) NodeID(id parser.NodeID) string {
	if id == parser.Root {
		return ""
	}
	return "nodeID(" + p.Nodes[id].Constant + ")"
}

// NodeFacts returns the fields of a node that fit on one line.
func (p *goPackage) NodeFacts(n *node) string {
	row := n.Row
	l := literal{"Program: " + strconv.Quote(row.Program), "Flags: flagsOf" + n.Suffix()}
	l.add("Parent", p.NodeID(row.Parent))
	if n.Children != nil {
		l.add("Commands", "commandsOf"+n.Suffix())
	}
	l.add("NeedsCommand", strconv.FormatBool(row.NeedsCommand))
	l.add("OptionsFirst", strconv.FormatBool(row.OptionsFirst))
	l.add("MinOperands", strconv.Itoa(row.MinOperands))
	if p.Features.Meets("operands|completion") {
		l.add("MaxOperands", strings.Replace(strconv.Itoa(row.MaxOperands), strconv.Itoa(catalog.AnyNumber), "anyNumber", 1))
	}
	l.add("Trailing", strconv.Itoa(row.Trailing))
	return strings.Join(l, ", ")
}

// NodeLists returns the other fields of a node.
func (p *goPackage) NodeLists(row *parser.Node) string {
	section := func(s parser.Section) string {
		return fmt.Sprintf("{%q, %q, rowsOf%s}", s.Group, s.Heading, prose.CamelCase(p.RowListOf(s)))
	}
	mention := func(m parser.Mention) string { return fmt.Sprintf("{%s, %q}", p.ID(m.Option), m.Flag) }
	rivals := func(all []parser.Mention) string { return "{" + strings.Join(lists.Map(all, mention), ", ") + "}" }
	return tallLiteral(asField, "Intro: []string", row.Intro, strconv.Quote) +
		tallLiteral(asField, "Sections: []section", row.Sections, section) +
		tallLiteral(asField, "Outro: []passage", row.Outro, func(s parser.Passage) string { return quotedPair(s.Heading, s.Text) }) +
		tallLiteral(asField, "Operands: []spelling", row.Operands, p.spellingLiteral) +
		tallLiteral(asField, "Required: []requirement", row.Required, p.requirementLiteral) +
		tallLiteral(asField, "Exclusive: [][]mention", row.Exclusive, rivals)
}

// IndexLiteral gives each option or command one line among the spellings, and one among their digests.
func (p *goPackage) IndexLiteral(x parser.Index) string {
	var spellings, digests strings.Builder
	for i, s := range x.Spellings {
		gap := " "
		if i == 0 || s.Option != x.Spellings[i-1].Option || s.Node != x.Spellings[i-1].Node {
			gap = "\n\t\t"
		}
		spellings.WriteString(gap + p.spellingLiteral(s) + ",")
		fmt.Fprintf(&digests, "%s%d,", gap, x.Digests[i])
	}
	if x.Spellings == nil {
		return "index{}"
	}
	return "index{\n\tSpellings: []spelling{" + spellings.String() + "\n\t},\n\tDigests: []byte{" + digests.String() + "\n\t},\n}"
}
