package bridge

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template/parse"
	"unicode"
)

// anyCommand stands for the name of a command, in cobra's usage lines.
const anyCommand = "[command]"

var trimmedLine = regexp.MustCompile(`\S(?:.*\S)?`)

type templateRewriter struct {
	// words is given each piece of a line that has letters.
	words func(string) string
	// field is given each expression such as .Root.Name, and returns the one to use.
	field func(string) string
}

// rewrite leaves a faulty template as it is, for cobra to report.
func (r templateRewriter) rewrite(template string) string {
	top := parse.New("top")
	top.Mode = parse.SkipFuncCheck
	trees := make(map[string]*parse.Tree)
	if _, err := top.Parse(template, "", "", trees); err != nil {
		return template
	}
	var names []string
	for name := range trees {
		names = append(names, name)
	}
	slices.Sort(names)
	var out strings.Builder
	for _, name := range names {
		body := r.node(trees[name].Root).String()
		if name != top.Name {
			body = "{{define " + strconv.Quote(name) + "}}" + body + "{{end}}"
		}
		out.WriteString(body)
	}
	return out.String()
}

// node returns what takes a node's place. It is only printed, so an identifier can hold any expression.
func (r templateRewriter) node(node parse.Node) parse.Node {
	switch n := node.(type) {
	case *parse.ListNode:
		for i := 0; n != nil && i < len(n.Nodes); i++ {
			r.node(n.Nodes[i])
		}
	case *parse.TextNode:
		n.Text = []byte(asTemplate(r.text(string(n.Text))))
	case *parse.IfNode:
		r.branch(n.BranchNode)
	case *parse.RangeNode:
		r.branch(n.BranchNode)
	case *parse.WithNode:
		r.branch(n.BranchNode)
	case *parse.ActionNode:
		r.node(n.Pipe)
	case *parse.TemplateNode:
		r.node(n.Pipe)
	case *parse.PipeNode:
		for i := 0; n != nil && i < len(n.Cmds); i++ {
			r.node(n.Cmds[i])
		}
	case *parse.CommandNode:
		for i, arg := range n.Args {
			n.Args[i] = r.node(arg)
		}
	case *parse.FieldNode, *parse.VariableNode, *parse.ChainNode:
		return parse.NewIdentifier(r.field(n.String()))
	}
	return node
}

func (r templateRewriter) branch(b parse.BranchNode) {
	r.node(b.Pipe)
	r.node(b.List)
	r.node(b.ElseList)
}

func (r templateRewriter) text(text string) string {
	return trimmedLine.ReplaceAllStringFunc(text, func(piece string) string {
		if !strings.ContainsFunc(piece, unicode.IsLetter) {
			return piece
		}
		return r.words(piece)
	})
}

func asTemplate(text string) string { return "{{" + strconv.Quote(text) + "}}" }
