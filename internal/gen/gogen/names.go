package gogen

import (
	"go/token"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// The exported names that every generated package has.
var (
	methodNames  = strings.Fields("Get IsSet ListOptions Parse Set SetFromEnv SetFromMap SetFromText String Type WriteSettings")
	packageNames = strings.Fields(`Defaults Describe Error ErrorKind ExplainError Info Language LanguageFromEnv LocalizeError Params ParseLanguage
		TranslateText WriteGroupHelp WriteHelp
		SpellingForm BareSpelling JoinedSpelling LongSpelling ParamSpelling ShortSpelling SuffixSpelling SwitchSpelling WordSpelling
		OptionKind CountOption DurationOption SizeOption BoolOption EnumOption FloatOption Int64Option IntOption ListOption SetOption StringOption
		OptionOrigin SetByCommandLine SetByDefault SetByEnvironment SetByFile SetByPreset`)
)

// guardedNames are exported only with some features, so that other packages' options keep theirs.
var guardedNames = map[feature.Condition]string{
	"commands": "Command NoCommand WriteCommandHelp",
	"program":  "ParseOrExit TerminalWidth",
	"version":  "Version",
}

// guardedMembers is guardedNames for the fields and methods of Params.
var guardedMembers = map[feature.Condition]string{
	"commands":           "Command",
	"required|exclusive": "CheckSettings",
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

// A goPackage is the model with its Go names resolved.
type goPackage struct {
	*gen.Model
	Name      string
	Fields    []*field
	Functions []function
	Commands  []command

	cases [][]string // by command
}

// A field is an option in the struct Params.
type field struct {
	*gen.Option
	GoName, Type, Initial string
	Doc                   []string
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
	Arguments []argument
}

type argument struct {
	Name, Placeholder string
}

type resolver struct {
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
	for _, o := range m.Options {
		p.Fields = append(p.Fields, r.field(o))
	}
	for _, message := range m.Messages {
		p.Functions = append(p.Functions, r.function(message))
	}
	for _, l := range m.Levels[1:] {
		p.Commands = append(p.Commands, command{l, r.globals.Claim(prose.CamelCase(l.Identifier()), l.Owner())})
	}
	p.addCases()
	return p, slices.Concat(r.members.Problems, r.globals.Problems).Err()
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

func (r *resolver) field(o *gen.Option) *field {
	name := exported(o.Identifier())
	t := types[o.Kind.Name()]
	f := &field{Option: o, GoName: r.members.Claim(avoiding(r.reservedMembers, name), o.Owner()), Type: t.name, Underlying: t.storage}
	if t.constants != "" {
		f.Type = r.globals.Claim(avoiding(r.reserved, name), o.Owner())
		f.Numbering = t.constants
		for _, choice := range o.Constants() {
			f.Constants = append(f.Constants, r.globals.Claim(avoiding(r.reserved, name+prose.CamelCase(choice)), o.Owner()))
		}
	}
	f.Doc = gen.CommentLines(f.GoName + " is " + o.Usage() + ". " + o.Help + " " + o.Details)
	if valueLiteral(o.Row.Default) != valueLiteral(parser.Value{}) {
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
		f.Arguments = append(f.Arguments, argument{name, placeholder})
	}
	return f
}
