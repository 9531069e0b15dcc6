package vet

import (
	"cmp"
	"slices"
	"strings"
)

// A scope is the whole file, or what one pair of brackets holds. It has one
// statement at a time, whose first words give it its role.
type scope struct {
	statement
	// opening is what each statement in the scope starts from.
	opening statement
	// lineEndsStatement is false where the lines are a call's arguments, or a list's items.
	lineEndsStatement bool
	isExpansion       bool // as in $(name...) or ${name...}
}

type statement struct {
	role role
	// list is the role of the value that is being assigned, as after CFLAGS= or c_args:.
	list     role
	variable string // the variable that is being set
	previous word
	first    string // the first word inside the brackets

	runsCompiler bool // in a compiler's command, each quoted string is one argument
	// In CMake's lists of options, each quoted string is one argument, and repeated arguments are dropped.
	isCMakeList bool
	hasParam    bool // --param has been an argument by itself
}

var assignments = strings.Fields("= += := ?= ::=")

func (s *scope) note(w word, d dialect) {
	name, isAssignment := w.assignedName()
	switch {
	case w.inText:
	case slices.Contains(assignments, w.text):
		s.noteAssignment(s.previous.name())
	case isAssignment:
		s.variable = name
		s.list = roleOfName(listNames, name)
	case s.role == undecided:
		s.role = s.roleOfHead(w, d)
	case w.isPlain() && d.hasCommands:
		s.list = undecided
	case w.isPlain(): // the word may be a property, such as COMPILE_OPTIONS
		s.list = roleOfName(listNames, w.text)
	}
	if s.expectsVariable() {
		s.variable = w.name()
	}
	lower := strings.ToLower(w.text)
	s.isCMakeList = s.isCMakeList || strings.HasSuffix(lower, "compile_options") || strings.HasSuffix(lower, "_link_options")
	s.previous = w
}

func (s *scope) expectsVariable() bool {
	return slices.Contains([]string{"set", "for", "foreach", "append"}, strings.ToLower(s.previous.text))
}

// noteAssignment takes an operator, such as +=, that stands by itself. If the variable
// was the statement's first word, the statement is an assignment and not a command.
func (s *scope) noteAssignment(variable string) {
	s.variable = variable
	s.list = roleOfName(listNames, variable)
	if s.first == s.previous.text && !s.opening.role.overrules() {
		s.role = cmp.Or(s.list, unsure)
	}
}

func (s *scope) roleOfHead(w word, d dialect) role {
	isTarget := strings.HasSuffix(w.text, ":") && !d.hasLists
	switch {
	case s.isExpansion && s.previous.text == "$" && strings.ContainsAny(w.text, "/%#:"): // a substitution
		return mentioning
	case leadIn.MatchString(w.text) || isTarget:
		return undecided
	case compilerName.MatchString(w.name()) && (s.previous.text == "if" || s.previous.text == "elif"):
		return probing
	case compilerName.MatchString(w.name()) && w.isWhole():
		s.runsCompiler = d.hasCommands
		return compiling
	case !w.isPlain():
		return unsure
	}
	s.list = undecided
	switch r := roleOfName(callNames, w.name()); {
	case r != undecided:
		return r
	case w.unfinished || s.expectsVariable(): // as in flags.append(...), or set(FLAGS ...)
		return cmp.Or(roleOfName(listNames, w.name()), unsure)
	case d.hasCommands && !s.isExpansion:
		return running
	default:
		return unsure
	}
}

// roleOf returns what the build does with a flag in this statement.
func (s *scope) roleOf(w word) role {
	switch {
	case s.role.overrules():
		return s.role
	case w.inText:
		return unsure
	case s.list != undecided:
		return s.list
	case s.role == undecided, s.role == running && !w.isWhole():
		return unsure
	default:
		return s.role
	}
}

// inner returns the scope for a bracket that opens in this one. A call decides its
// own role. Other brackets keep a list or a command going.
func (s *scope) inner(bracket byte, isCall bool, d dialect) scope {
	start := statement{variable: s.variable, isCMakeList: s.isCMakeList, previous: s.previous}
	if r := s.roleOf(word{}); r.overrules() || !isCall && (r == compiling || r == listing) {
		start.role = r
	}
	holdsCommands := bracket == '{' || bracket == '(' && d.hasCommands && !isCall
	return scope{statement: start, opening: start, lineEndsStatement: holdsCommands}
}
