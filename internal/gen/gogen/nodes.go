package gogen

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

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

// IndexLiteral gives each option or command one line among the spellings, and one among their digests.
func (p *goPackage) IndexLiteral(x parser.Index) string {
	var spellings, digests strings.Builder
	for i, s := range x.Spellings {
		gap := " "
		if i == 0 || s.Option != x.Spellings[i-1].Option || s.Node != x.Spellings[i-1].Node {
			gap = "\n\t\t"
		}
		spellings.WriteString(gap + p.element(reflect.ValueOf(s)) + ",")
		fmt.Fprintf(&digests, "%s%d,", gap, x.Digests[i])
	}
	if x.Spellings == nil {
		return "index{}"
	}
	return "index{\n\tSpellings: []spelling{" + spellings.String() + "\n\t},\n\tDigests: []byte{" + digests.String() + "\n\t},\n}"
}
