// Package catalog is the typed model of a program's command line.
//
// A [Catalog] lists statements in source order, and [Catalog.Tree] gives each to
// the command that owns it. The options come first. Each is a [Param], with a [Kind],
// a default, spellings, a group and help. Package paramsdef reads a catalog
// from a params.def, an .opt file or a compiler. [Catalog.Validate] reports
// what is wrong with one, [Diff] compares two, and [Catalog.WriteJSON] and
// [ParseJSON] store and restore one.
package catalog

import "github.com/paramcat/paramcat/catalog/diag"

// A Catalog is everything that a program's command line has, in source order.
type Catalog struct {
	Program  *Program // nil if the parser shares the command line with other code
	Params   []Param
	Groups   []Group
	Presets  []Preset
	Messages []Message

	Version      *Version
	Environment  *Environment
	SettingsFile *SettingsFile
	Syntax       []Syntax
	Commands     []Command
	Operands     []Operands
	Shortcuts    []Shortcut
	Sections     []Section
	Constraints  []Constraint
	Retirements  []Retirement
	Tunings      []Tuning

	// GCC says that these are GCC's own options, and so are for a compiler.
	GCC bool
	// Others holds the spellings of a compiler's options that were not read,
	// so that they are not taken for misspellings of those that were.
	Others []string
}

// A Program is a command whose whole command line is in the catalog.
type Program struct {
	Name    string        `json:"name"`
	Usage   string        `json:"usage"` // what follows the name, such as "[OPTION...] FILE"; each line is one way to run it
	Summary string        `json:"summary"`
	Advice  string        `json:"translators,omitempty"`
	Pos     diag.Position `json:"-"`
}

// A Group is options that help lists together.
type Group struct {
	Name    string `json:"name"`
	Heading string `json:"heading"`
	Advice  string `json:"translators,omitempty"`
	// The first group with a name serves every command. A later one has a Command, for which it gives another heading.
	Place
}

// GroupIn returns the group that a name stands for in a command, or nil.
func (c *Catalog) GroupIn(command Path, name string) *Group {
	var found *Group
	for i := range c.Groups {
		if g := &c.Groups[i]; g.Name == name && (g.Command == command || g.Command == "" && found == nil) {
			found = g
		}
	}
	return found
}

// The groups of the options that name none.
const (
	OptionsGroup  = "options"
	ParamsGroup   = "params" // for those that are set with --param only
	OperandsGroup = "arguments"
	CommandsGroup = "commands" // for the list of subcommands
)

// A Message is another text of the program's, which may have {placeholders}.
type Message struct {
	Symbol string        `json:"symbol"`
	Text   string        `json:"text"`
	Plural string        `json:"plural,omitempty"` // the text for any {count} but 1, or "" if it has none
	Advice string        `json:"translators,omitempty"`
	Pos    diag.Position `json:"-"`
}

// ByName indexes the options by name.
func (c *Catalog) ByName() map[string]*Param {
	index := make(map[string]*Param, len(c.Params))
	for i := range c.Params {
		index[c.Params[i].Name] = &c.Params[i]
	}
	return index
}
