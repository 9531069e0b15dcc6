package gogen

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// A command is one with its constant.
type command struct {
	*gen.Level
	GoName string
}

// CommandID returns the constant for a command.
func (p *goPackage) CommandID(c parser.Command) string {
	if c == parser.NoCommand {
		return "NoCommand"
	}
	return p.Commands[c-1].GoName
}

// LevelName returns the variable that describes the program or a command.
func (p *goPackage) LevelName(l *gen.Level) string {
	if l.Path == "" {
		return "programLevel"
	}
	return "levelOf" + p.CommandID(l.Row.Command)
}

// LevelFacts returns the fields of a level that fit on one line.
func (p *goPackage) LevelFacts(row *parser.Level) string {
	l := literal{"Program: " + strconv.Quote(row.Program)}
	if row.Command != parser.NoCommand {
		l.add("Command", p.CommandID(row.Command))
		l.add("Parent", p.CommandID(row.Parent))
	}
	l.add("HasCommands", strconv.FormatBool(row.HasCommands))
	l.add("Hidden", strconv.FormatBool(row.Hidden))
	l.add("OptionsFirst", strconv.FormatBool(row.OptionsFirst))
	l.add("MinOperands", strconv.Itoa(row.MinOperands))
	if p.Features[feature.Operands] {
		l.add("MaxOperands", strings.Replace(strconv.Itoa(row.MaxOperands), strconv.Itoa(catalog.AnyNumber), "anyNumber", 1))
	}
	return strings.Join(l, ", ")
}

// Cases returns the switch that finds the row of each of a command's own spellings.
func (p *goPackage) Cases(c parser.Command) string { return strings.Join(p.cases[c], "") }

func (p *goPackage) addCases() {
	p.cases = make([][]string, len(p.Levels))
	for id, row := range p.Table.Spellings {
		texts := make(map[parser.Command][]string)
		for _, s := range row {
			texts[s.Command] = append(texts[s.Command], strconv.Quote(s.Text))
		}
		for c := range texts {
			newline := "\n" + strings.Repeat("\t", 1+min(int(c), 1)) // a command's switch is inside another
			p.cases[c] = append(p.cases[c], fmt.Sprintf("%scase %s:%[1]s\treturn %[3]s", newline, strings.Join(texts[c], ", "), p.ID(parser.OptionID(id))))
		}
	}
}
