package cgen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/prose"
)

type unit struct {
	*gen.Model
	Prefix, Upper string
	Fields        []*field
	Symbols       []string
	Functions     []function
	Nodes         []*node
}

// A field is an option in the struct.
type field struct {
	*gen.Option
	// Member names it in its command's struct, Path in the root's, and Unique at file scope.
	Member, Path, Unique string
	Type, Initial        string
	Doc, Constants       []string
	IsEnum               bool
}

// Declaration returns the field as the struct declares it.
func (f *field) Declaration() string { return strings.Replace(f.Type+" "+f.Member, "* ", "*", 1) }

// A function writes a message.
type function struct {
	*gen.Message
	Name      string
	Doc       []string
	Arguments []argument
}

// Writer returns the function of the fixed half that it calls.
func (f function) Writer() string {
	if f.Plural != "" {
		return "say_counted"
	}
	return "say"
}

type argument struct {
	Name, Placeholder string
}

type resolver struct {
	*unit
	taken         takenNames
	globals, tags gen.Scope
}

func resolve(m *gen.Model, prefix string) (*unit, error) {
	scope := gen.Scope{Language: "C"}
	u := &unit{Model: m, Prefix: prefix, Upper: strings.ToUpper(prefix), Nodes: make([]*node, len(m.Nodes))}
	r := resolver{u, newTakenNames(prefix, m.Features), scope, scope}
	r.addNodes(m.Root(), nil)
	for _, o := range m.Options {
		r.addField(o)
	}
	for _, message := range m.Messages {
		r.addFunction(message)
	}
	problems := slices.Concat(r.globals.Problems, r.tags.Problems)
	for _, n := range u.Nodes {
		problems = slices.Concat(n.members.Problems, problems)
	}
	return u, problems.Err()
}

func (r *resolver) memberFor(words string) string {
	name := prose.SnakeCase(words)
	if name[0] <= '9' {
		name = "param_" + name
	}
	return r.taken.member(name)
}

func (r *resolver) addField(o *gen.Option) {
	name := prose.SnakeCase(o.Words)
	owner := r.Nodes[o.Node.ID]
	t := types[o.Kind.Name()]
	f := &field{Option: o, Unique: r.memberFor(o.Words), Type: withPrefix(t.name, r.Prefix), IsEnum: t.isEnum}
	f.Member = owner.members.Claim(r.memberFor(o.Member()), o.Owner())
	f.Path = owner.path + f.Member
	owner.Fields = append(owner.Fields, f)
	r.Symbols = append(r.Symbols, r.globals.Claim(r.taken.symbol(cmp.Or(o.Symbol, "PARAM_"+strings.ToUpper(name))), o.Owner()))
	if t.isEnum {
		f.Type = "enum " + r.tags.Claim(r.taken.global(r.Prefix+"_"+name), o.Owner())
	}
	if t.constants {
		for _, choice := range o.Constants() {
			constant := strings.ToUpper(r.Prefix + "_" + name + "_" + prose.SnakeCase(choice))
			f.Constants = append(f.Constants, r.globals.Claim(r.taken.global(constant), o.Owner()))
		}
	}
	f.Doc = gen.CommentLines(o.Usage() + ": " + o.Help + " " + o.Details)
	f.Initial = t.literal(f, o.Row.Default)
	r.Fields = append(r.Fields, f)
}

func (r *resolver) addFunction(m *gen.Message) {
	name := r.taken.global(r.Prefix + "_" + prose.SnakeCase(m.Symbol))
	f := function{Message: m, Name: r.globals.Claim(name, gen.Owner{Name: m.Symbol, Pos: m.Pos}), Doc: gen.CommentLines("Writes, with no newline: " + m.Shown())}
	for _, placeholder := range m.Placeholders {
		name := r.taken.member(placeholder)
		for slices.Contains([]string{"out", "language", "say", "say_counted", "pairs_", "FILE"}, name) || name != placeholder && slices.Contains(m.Placeholders, name) {
			name += "_"
		}
		f.Arguments = append(f.Arguments, argument{name, placeholder})
	}
	r.Functions = append(r.Functions, f)
}
