package gogen

import (
	"go/token"
	"reflect"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/prose"
)

// The exported names that every generated package has.
var (
	methodNames  = strings.Fields("Apply Get IsSet ListOptions Parse Set SetFromEnv SetFromMap SetFromText String Type WriteAllSettings WriteSettings")
	packageNames = strings.Fields(`Defaults Describe Error ErrorKind ExplainError Info Language LanguageFromEnv LocalizeError Params ParseLanguage
		TranslateText WriteGroupHelp WriteHelp NewScanner Operand Option Scanner
		OptionKind CountOption DurationOption SizeOption BoolOption EnumOption FloatOption Int64Option IntOption ListOption SetOption StringOption
		OptionOrigin SetByCommandLine SetByDefault SetByEnvironment SetByFile SetByPreset`)
)

// guardedNames are exported only with some features, so that other packages' options keep theirs.
var guardedNames = map[feature.Condition]string{
	"commands":   "Command NoCommand WriteCommandHelp",
	"program":    "Exit Hook InLanguage Named On ParseOrExit TerminalWidth UsageStatus",
	"version":    "Version",
	"completion": "Offer WriteCompletionScript",
}

var guardedMembers = map[feature.Condition]string{
	"commands":           "Command",
	"required|exclusive": "CheckSettings",
	"deprecated":         "WriteWarnings",
	"settings-file":      "ReadSettings",
}

func namesFor(features feature.Set, always []string, guarded map[feature.Condition]string) []string {
	names := slices.Clone(always)
	for condition, more := range guarded {
		if features.Meets(condition) {
			names = append(names, strings.Fields(more)...)
		}
	}
	return names
}

type goPackage struct {
	*gen.Model
	Name      string
	Fields    []*field
	Functions []function
	Nodes     []*node
}

// A field is an option in its command's struct.
type field struct {
	*gen.Option
	GoName, Type, Initial string
	Doc                   []string
	// Constant is its Option, and Selector leads to it from a Params.
	Constant, Selector string
	// Underlying is the type that the parser sees, if that is another.
	Underlying string
	// These are for a kind that gets a type of its own.
	Numbering string
	Constants []string
}

// A function returns a message.
type function struct {
	*gen.Message
	Name      string
	Arguments []string // one for each placeholder
}

type resolver struct {
	// members has each field under its selector.
	members, globals gen.Scope
	// The names that are taken, in Params and at package level.
	reservedMembers, reserved []string
}

func resolve(m *gen.Model, name string) (*goPackage, error) {
	scope := gen.Scope{Language: "Go"}
	r := resolver{scope, scope, namesFor(m.Features, methodNames, guardedMembers), namesFor(m.Features, packageNames, guardedNames)}
	for _, kind := range gen.WordingsFor(m.Features).Kinds {
		r.reserved = append(r.reserved, prose.CamelCase(kind.Name))
	}
	p := &goPackage{Model: m, Name: name}
	p.Nodes = make([]*node, len(m.Nodes))
	p.Fields = make([]*field, len(m.Options))
	r.addNode(p, &node{Node: m.Root(), Constant: "NoCommand", Type: "Params"})
	p.Functions = lists.Map(m.Messages, r.function)
	for _, f := range p.Fields {
		for r.globals.IsTaken(f.Constant) { // as the type of an enum "opt-level" would take that of "level"
			f.Constant += "Option"
		}
		r.globals.Claim(f.Constant, f.Owner())
	}
	return p, slices.Concat(r.members.Problems, r.globals.Problems).Err()
}

func (r *resolver) addNode(p *goPackage, n *node) {
	p.Nodes[n.ID] = n
	for _, o := range n.Node.Fields {
		p.Fields[o.ID] = r.field(n, o)
		n.Fields = append(n.Fields, p.Fields[o.ID])
	}
	for _, from := range n.Children {
		child := &node{Node: from, Constant: r.globals.Claim(prose.CamelCase(from.Identifier()), from.Owner())}
		if from.HasFields() {
			child.GoName = r.member(n, from.Member, from.Owner())
			child.Type = r.globals.Claim(exported(from.Words)+"Params", from.Owner())
			child.selector = n.selector + child.GoName + "."
			n.Inner = append(n.Inner, child)
		}
		r.addNode(p, child)
	}
}

// member avoids the methods, which only Params has.
func (r *resolver) member(n *node, words string, owner gen.Owner) string {
	name := exported(words)
	if n.Parent == nil {
		name = avoiding(r.reservedMembers, name)
	}
	r.members.Claim(n.selector+name, owner)
	return name
}

func exported(name string) string {
	camel := prose.CamelCase(name)
	if camel[0] <= '9' {
		return "Param" + camel
	}
	return camel
}

func avoiding(reserved []string, name string) string {
	if slices.Contains(reserved, name) {
		return name + "Param"
	}
	return name
}

func (r *resolver) field(n *node, o *gen.Option) *field {
	name := exported(o.Words)
	t := types[o.Kind.Name()]
	f := &field{Option: o, GoName: r.member(n, o.Member(), o.Owner()), Type: t.name, Underlying: t.storage}
	f.Selector = n.selector + f.GoName
	f.Constant = "Opt" + name
	if t.constants != "" {
		f.Type = r.globals.Claim(avoiding(r.reserved, name), o.Owner())
		f.Numbering = t.constants
		for _, choice := range o.Constants() {
			f.Constants = append(f.Constants, r.globals.Claim(avoiding(r.reserved, name+prose.CamelCase(choice)), o.Owner()))
		}
	}
	f.Doc = gen.CommentLines(f.GoName + " is " + o.Usage() + ". " + o.Help + " " + o.Details)
	if !reflect.ValueOf(o.Row.Default).IsZero() {
		f.Initial = t.literal(f, o.Row.Default)
	}
	return f
}

func (r *resolver) function(m *gen.Message) function {
	owner := gen.Owner{Name: m.Symbol, Pos: m.Pos}
	f := function{Message: m, Name: r.globals.Claim(avoiding(r.reserved, exported(strings.ToLower(m.Symbol))), owner)}
	for _, placeholder := range m.Placeholders {
		name := placeholder
		for token.IsKeyword(name) || name == "lang" || name == "paramTable" || name != placeholder && slices.Contains(m.Placeholders, name) {
			name += "_"
		}
		f.Arguments = append(f.Arguments, name)
	}
	return f
}
