package cgen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/prose"
)

// A unit is the model with its C names resolved.
type unit struct {
	*gen.Model
	Prefix, Upper string
	Fields        []*field
	Symbols       []string
	Functions     []function
	Levels        []level
}

// A field is an option in the struct.
type field struct {
	*gen.Option
	Member, Type, Initial string
	Doc, Constants        []string
	IsEnum                bool
}

// Declaration returns the field as the struct declares it.
func (f *field) Declaration() string {
	if strings.HasSuffix(f.Type, "*") {
		return f.Type + f.Member
	}
	return f.Type + " " + f.Member
}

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
	taken                  takenNames
	members, globals, tags gen.Scope
	arrays                 wordSet
}

func resolve(m *gen.Model, prefix string) (*unit, error) {
	scope := gen.Scope{Language: "C"}
	r := resolver{&unit{Model: m, Prefix: prefix, Upper: strings.ToUpper(prefix)}, newTakenNames(prefix, m.Features), scope, scope, scope, wordSet{}}
	if m.Features[feature.Commands] {
		r.taken.reserve("command", prefix+"_command", r.Upper+"_NO_COMMAND")
	}
	if m.Features[feature.Version] {
		r.taken.reserve(r.Upper + "_VERSION")
	}
	for _, o := range m.Options {
		r.addField(o)
	}
	for _, message := range m.Messages {
		r.addFunction(message)
	}
	for _, l := range m.Levels {
		r.addLevel(l)
	}
	return r.unit, slices.Concat(r.members.Problems, r.globals.Problems, r.tags.Problems).Err()
}

func (r *resolver) addField(o *gen.Option) {
	name := prose.SnakeCase(o.Identifier())
	member := name
	if name[0] <= '9' {
		member = "param_" + name
	}
	t := types[o.Kind.Name()]
	f := &field{Option: o, Member: r.members.Claim(r.taken.member(member), o.Owner()), Type: withPrefix(t.name, r.Prefix), IsEnum: t.isEnum}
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
