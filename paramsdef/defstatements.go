package paramsdef

import (
	"cmp"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
)

// The statements that say more of a command line than its options do.

func (r *defReader) place(c call) catalog.Place {
	return catalog.Place{Command: r.command, Pos: r.Position(c.macro)}
}

// once keeps the first of a statement that a catalog can have only one of.
func once[T any](first **T, next *T, what string, position func(*T) diag.Position) error {
	if *first != nil && next != nil {
		return diag.Errorf(position(next), "%s is defined already, at %s", what, position(*first))
	}
	*first = cmp.Or(*first, next)
	return nil
}

// joinSingles adds to a catalog the statements of a part that it can have only one of.
func joinSingles(c, part *catalog.Catalog) error {
	return cmp.Or(
		once(&c.Program, part.Program, "the program", func(p *catalog.Program) diag.Position { return p.Pos }),
		once(&c.Version, part.Version, "the version", func(v *catalog.Version) diag.Position { return v.Pos }),
		once(&c.Environment, part.Environment, "the environment", func(e *catalog.Environment) diag.Position { return e.Pos }),
		once(&c.SettingsFile, part.SettingsFile, "the file of settings", func(f *catalog.SettingsFile) diag.Position { return f.Pos }),
	)
}

func (r *defReader) readProgram(c call) {
	r.problems.Add(joinSingles(&r.catalog, &catalog.Catalog{Program: &catalog.Program{
		Name: r.text(c.args[0], "name"), Usage: r.text(c.args[1], "usage"), Summary: r.text(c.args[2], "summary"),
		Advice: c.advice, Pos: r.Position(c.macro),
	}}))
}

func (r *defReader) readVersion(c call) {
	r.problems.Add(joinSingles(&r.catalog, &catalog.Catalog{Version: &catalog.Version{Text: r.text(c.args[0], "version"), Pos: r.Position(c.macro)}}))
}

// readEnvironment takes the options in the same string as the prefix, or in a second.
func (r *defReader) readEnvironment(c call) {
	var words []string
	for _, arg := range c.args {
		words = append(words, strings.Fields(r.text(arg, "prefix"))...)
	}
	e := &catalog.Environment{Pos: r.Position(c.macro)}
	if len(words) > 0 {
		e.Prefix = words[0]
		e.Options = append(e.Options, words[1:]...)
	}
	for i := range e.Options {
		r.refer(&e.Options[i])
	}
	r.problems.Add(joinSingles(&r.catalog, &catalog.Catalog{Environment: e}))
}

func (r *defReader) readSettingsFile(c call) {
	f := &catalog.SettingsFile{Option: r.text(c.args[0], "name"), Place: r.place(c)}
	r.refer(&f.Option)
	r.problems.Add(joinSingles(&r.catalog, &catalog.Catalog{SettingsFile: f}))
}

func (r *defReader) readSyntax(c call) {
	for rule := range strings.FieldsSeq(r.text(c.args[0], "list of rules")) {
		r.catalog.Syntax = append(r.catalog.Syntax, catalog.Syntax{Place: r.place(c), Rule: catalog.SyntaxRule(rule)})
	}
}

func (r *defReader) readCommand(c call) {
	names := strings.Split(r.text(c.args[0], "name"), ", ")
	r.command = catalog.Path(names[0])
	if r.isGroupNew {
		r.catalog.Groups[len(r.catalog.Groups)-1].Command = r.command.Parent()
		r.commandGroups[r.command.Parent()] = r.group
	}
	r.group = ""
	command := catalog.Command{Place: r.place(c), Group: r.commandGroups[r.command.Parent()], Advice: c.advice}
	command.Aliases = append(command.Aliases, names[1:]...)
	command.Usage = r.text(c.args[1], "usage")
	command.Summary = r.text(c.args[2], "summary")
	r.catalog.Commands = append(r.catalog.Commands, command)
}

func (r *defReader) readOperands(c call) {
	least, most, _ := r.integers(c.args, 32)
	r.catalog.Operands = append(r.catalog.Operands, catalog.Operands{Place: r.place(c), Min: int(least), Max: int(most)})
}

func (r *defReader) readSection(c call) {
	r.catalog.Sections = append(r.catalog.Sections, catalog.Section{
		Place: r.place(c), Heading: r.text(c.args[0], "heading"), Text: r.text(c.args[1], "text"), Advice: c.advice,
	})
}

func (r *defReader) readShortcut(c call) {
	s := catalog.Shortcut{Spellings: r.spellings(c.args[0]), Help: r.text(c.args[1], "help"), Advice: c.advice, Group: r.group, Place: r.place(c)}
	err := s.ParseMeaning(r.text(c.args[2], "list of settings"))
	r.noteSettings(c.args[2], s.Sets, err)
	if options := r.catalog.Params; len(options) > 0 {
		s.After = options[len(options)-1].Name
	}
	if s.Spellings != nil && err == nil {
		r.catalog.Shortcuts = append(r.catalog.Shortcuts, s)
	}
}

// readDeprecated gives an old name to the statement's command, unless it is a full name.
func (r *defReader) readDeprecated(c call) {
	for item := range strings.FieldsSeq(r.text(c.args[0], "list of names")) {
		name, successor, isRenamed := strings.Cut(item, "=")
		retirement := &catalog.Retirement{Name: name, Successor: successor, Deprecated: true, Pos: r.Position(c.macro)}
		if isRenamed {
			retirement.Name = r.command.Qualify(strings.TrimPrefix(name, r.command.Qualify("")))
			r.refer(&retirement.Successor)
		} else {
			r.refer(&retirement.Name)
		}
		r.retirements = append(r.retirements, retirement)
	}
}

func (r *defReader) readTunings(c call) {
	for item := range strings.FieldsSeq(r.text(c.args[0], "list of names")) {
		t := &catalog.Tuning{Pos: r.Position(c.macro)}
		t.Option, t.Range, _ = strings.Cut(item, "=")
		r.refer(&t.Option)
		r.tunings = append(r.tunings, t)
	}
}

func constraint(rule catalog.ConstraintRule) func(*defReader, call) {
	return func(r *defReader, c call) {
		names := strings.Fields(r.text(c.args[0], "list of names"))
		for i := range names {
			r.refer(&names[i])
		}
		r.catalog.Constraints = append(r.catalog.Constraints, catalog.Constraint{Rule: rule, Options: names, Place: r.place(c)})
	}
}
