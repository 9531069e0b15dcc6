package gen

import (
	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// A Level is the program itself, or one of its commands.
type Level struct {
	Path    catalog.Path
	Program *catalog.Program // nil if the parser shares its command line
	Row     *parser.Level
	// Children has the commands that are right under it.
	Children []*Level
}

// Owner returns the command as one that needs identifiers.
func (l *Level) Owner() Owner { return Owner{string(l.Path), l.Program.Pos} }

// Identifier returns the words that a command's constant is named after.
func (l *Level) Identifier() string {
	if l.Path == "" {
		return "no-command"
	}
	return "command-" + l.Path.Qualify("")
}

// Level returns the command with a path, or nil.
func (m *Model) Level(path catalog.Path) *Level { return m.byPath[path] }

func (m *Model) addLevels() {
	c := m.Catalog
	m.Table.Commands = make([]parser.Level, 1+len(c.Commands))
	m.addLevel("", c.Program)
	for i := range c.Commands {
		m.addLevel(c.Commands[i].Command, c.Commands[i].In(c.Program)).Row.Hidden = c.Commands[i].Hidden
	}
	for _, l := range m.Levels[1:] {
		parent := m.byPath[l.Path.Parent()]
		parent.Children = append(parent.Children, l)
		parent.Row.HasCommands = true
		parent.Row.MaxOperands = 0
		l.Row.Parent = parent.Row.Command
	}
	for _, o := range c.Operands {
		m.byPath[o.Command].Row.MinOperands = o.Min
		m.byPath[o.Command].Row.MaxOperands = o.Max
	}
}

func (m *Model) addLevel(path catalog.Path, p *catalog.Program) *Level {
	l := &Level{Path: path, Program: p, Row: &m.Table.Commands[len(m.Levels)]}
	l.Row.Command = parser.Command(len(m.Levels))
	l.Row.MaxOperands = catalog.AnyNumber
	l.Row.OptionsFirst = m.Features[feature.GoFlag] || m.Catalog.Follows(catalog.OptionsFirst, path)
	if p != nil {
		l.Row.Program = p.Name
	}
	m.Levels = append(m.Levels, l)
	m.byPath[path] = l
	return l
}
