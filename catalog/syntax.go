package catalog

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A SyntaxRule is one change to how a command line is read.
type SyntaxRule string

// The rules.
const (
	Abbreviations SyntaxRule = "abbreviations" // a unique prefix stands for a --long option
	OptionsFirst  SyntaxRule = "options-first" // the first operand ends the options
	BareSwitches  SyntaxRule = "bare-switches" // a bool or a counter takes no value after "="
	GoFlag        SyntaxRule = "go-flag"       // the syntax of Go's package flag
)

// A Syntax is a rule that a program follows. Only [OptionsFirst] can be for one command.
type Syntax struct {
	Place
	Rule SyntaxRule `json:"rule"`
}

// Follows reports whether a rule holds for a command, or with "" for the whole program.
func (c *Catalog) Follows(rule SyntaxRule, command Path) bool {
	return slices.ContainsFunc(c.Syntax, func(s Syntax) bool { return s.Rule == rule && slices.Contains(command.Lineage(), s.Command) })
}

// BuiltInFlag returns how a user types an option that the parser has by itself, such as "help".
func (c *Catalog) BuiltInFlag(word BuiltIn) string {
	if c.Follows(GoFlag, "") {
		return "-" + string(word)
	}
	return "--" + string(word)
}

// FlagsOf returns what a user types for a shortcut, in the catalog's syntax.
func (c *Catalog) FlagsOf(s *Shortcut) []Flag {
	flags := s.Flags()
	for i := 0; c.Follows(GoFlag, "") && i < len(flags); i++ {
		flags[i] = flags[i].inGoSyntax(nil)
	}
	return flags
}

// inGoSyntax returns a flag as Go reads it: there, any word or letter is like a --long option.
func (f Flag) inGoSyntax(p *Param) Flag {
	f.Text = "-" + strings.Trim(f.Text, "-=")
	f.Form = LongForm
	if f.Takes == NoValue && f.Shortcut == nil && (p.Kind.Domain().Switch || f.LeavesOut) && !f.IsNegation {
		f.Takes = OptionalValue
	}
	return f
}

func (v *validator) checkSyntax(s *Syntax) {
	v.needProgram(s.Pos, "a rule of syntax")
	v.checkPlace(s.Place)
	switch {
	case !slices.Contains([]SyntaxRule{Abbreviations, BareSwitches, OptionsFirst, GoFlag}, s.Rule):
		v.problems.Add(diag.Errorf(s.Pos, "unknown rule of syntax %.60q", s.Rule).WithHint("the rules are %s, %s, %s and %s", Abbreviations, BareSwitches, OptionsFirst, GoFlag))
	case s.Rule != OptionsFirst && s.Command != "":
		v.problems.Add(diag.Errorf(s.Pos, "%s is for the whole program", s.Rule).WithHint("move it above the first command"))
	case (s.Rule == Abbreviations || s.Rule == BareSwitches) && v.Follows(GoFlag, ""):
		v.problems.Add(diag.Errorf(s.Pos, "Go's flag has no %s", s.Rule))
	}
}

// checkGoSpellings refuses the forms that Go's flag has no way to write.
func (v *validator) checkGoSpellings(p *Param) {
	for _, f := range p.Flags() {
		if f.Form == ParamForm || f.Form == JoinedForm || f.Form == SuffixForm || f.Form == DigitsForm {
			v.problems.Add(diag.Errorf(p.Pos, "Go's flag has no spelling like that of %q", p.Name).WithHint(`write it as "-word", or as "-word=VALUE"`))
			return
		}
	}
}
