package cgen

import (
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// A level is the program or a command, with its C names.
type level struct {
	*gen.Level
	Name     string // ends the names of its tables
	Constant string
	Sections []section
}

type section struct {
	parser.Section
	Array string // of its rows
}

func (r *resolver) addLevel(from *gen.Level) {
	l := level{Level: from, Name: "program", Constant: r.Upper + "_" + strings.ToUpper(prose.SnakeCase(from.Identifier()))}
	owner := ""
	if l.Path != "" {
		l.Name = prose.SnakeCase(l.Identifier())
		l.Constant = r.globals.Claim(r.taken.global(l.Constant), l.Owner())
		owner = "_in_" + l.Name
	}
	for _, s := range l.Row.Sections {
		array := "rows_of_" + prose.SnakeCase(s.Group) + owner
		for r.arrays[array] {
			array += "_"
		}
		r.arrays[array] = true
		l.Sections = append(l.Sections, section{s, array})
	}
	r.Levels = append(r.Levels, l)
}

// LevelRow returns a row in the table of levels, with the columns that the features have.
func (u *unit) LevelRow(l level) string {
	columns := []string{quote(l.Row.Program), "intro_of_" + l.Name, "sections_of_" + l.Name}
	if u.Features[feature.Sections] {
		columns = append(columns, table("outro", l.Name, l.Row.Outro != nil))
	}
	if u.Features[feature.Operands] {
		most := strings.Replace(strconv.Itoa(l.Row.MaxOperands), strconv.Itoa(catalog.AnyNumber), "INT_MAX", 1)
		columns = append(columns, "/* operands */ "+strconv.Itoa(l.Row.MinOperands), most)
	}
	if u.Features[feature.Commands] {
		columns = append(columns, "/* parent */ "+u.Levels[l.Row.Parent].Constant)
	}
	if u.Features.Meets("commands|options-first") {
		columns = append(columns, traits(map[string]bool{
			"HAS_COMMANDS": l.Row.HasCommands, "IS_HIDDEN": l.Row.Hidden, "OPTIONS_FIRST": l.Row.OptionsFirst, "GO_SYNTAX": u.Table.GoFlag,
		}))
	}
	return braces(columns...)
}
