package vet

import (
	"slices"
	"strings"
)

const paramFlag = "--param"

// A flag is a --param or another option, as a build file has it.
type flag struct {
	// text is a parameter's "name=value", or another option's whole argument.
	text     string
	role     role
	isParam  bool
	computed bool // part of the text comes from a variable, or from another line
	mishap   mishap
}

func (f flag) name() string {
	name, _, _ := strings.Cut(f.text, "=")
	return name
}

// Families holds the letters that a catalog's options start with, as f for -finline.
// Most of a command is other options, such as -I and -D, which need no judging.
type Families string

func (f Families) has(option string) bool { return strings.IndexByte(string(f), option[1]) >= 0 }

type finder struct {
	dialect    dialect
	found      func(f flag, offset int)
	families   Families
	exactWords bool // each quoted string is one argument

	probes    probes
	targets   map[string]bool // the CMake targets that have had a --param as a separate argument
	scopes    []scope
	wrapper   string // the last word, if it hands the next one on to a compiler
	inShell   int    // the quote that starts with CMake's SHELL:
	waiting   *argument
	justAfter role // of the last word, if that was a parameter's setting
	key       role // of the YAML key whose items are on the lines that follow
}

// An argument is a word without what wraps it.
type argument struct {
	word
	role    role
	wrapper string
}

func newFinder(d dialect, families Families, found func(flag, int)) *finder {
	top := statement{role: d.role, runsCompiler: d.role == compiling}
	return &finder{
		dialect: d, found: found, families: families, targets: make(map[string]bool),
		scopes: []scope{{statement: top, opening: top, lineEndsStatement: true}},
	}
}

func (f *finder) scope() *scope { return &f.scopes[len(f.scopes)-1] }

// maxDepth bounds the memory for brackets that are never closed.
const maxDepth = 200

// enter opens a bracket. The callee is the word that touches it, if any.
func (f *finder) enter(bracket byte, callee word) {
	isCall := callee.text != "" && !callee.isOption() && !strings.ContainsAny(callee.text, "=") && f.waiting == nil
	if !isCall && callee.text != "" {
		f.take(callee)
	}
	if f.waiting != nil && bracket == '{' { // a placeholder for the setting
		f.emitSetting(word{text: "$", offset: f.waiting.offset}, nil)
	}
	isExpansion := strings.HasSuffix(callee.text, "$")
	if len(f.scopes) < maxDepth {
		f.scopes = append(f.scopes, f.scope().inner(bracket, isCall || isExpansion, f.dialect))
	}
	if isExpansion {
		f.scope().isExpansion = true
		f.scope().previous = word{text: "$"}
	} else if isCall {
		f.scope().note(callee, f.dialect)
		f.probes.noteTrial(callee, false)
	}
}

func (f *finder) leaveTo(depth int) {
	if depth >= 1 && depth < len(f.scopes) {
		f.scopes = f.scopes[:depth]
	}
}

func (f *finder) endLine() {
	s := f.scope()
	if f.dialect.hasLists && strings.HasSuffix(s.previous.text, ":") {
		f.key = s.list
	}
	if s.lineEndsStatement && (f.waiting == nil || !f.dialect.hasLists) {
		f.endStatement()
	}
}

func (f *finder) endStatement() {
	if f.waiting != nil {
		f.emitSetting(word{offset: f.waiting.offset}, settingLost)
	}
	s := f.scope()
	if s.first != "" {
		f.probes.endCommand()
	}
	s.statement = s.opening
	f.wrapper = ""
	f.justAfter = undecided
}

// wrappers hand the next word, or what is joined to them by '=', on to a compiler.
var (
	bazelWrappers = strings.Fields("--copt --cxxopt --conlyopt --linkopt --host_copt --host_cxxopt --host_conlyopt --host_linkopt")
	wrappers      = slices.Concat(bazelWrappers, strings.Fields("-Xcompiler --compiler-options -Wc -Wp -Xpreprocessor -Xcc -optc -ccopt"))
)

func (f *finder) take(w word) {
	s := f.scope()
	switch {
	case slices.Contains(wrappers, w.text):
		f.wrapper = w.text
	case w.text == "-" && f.dialect.hasLists: // an item of a YAML list
		s.list = f.key
	case f.waiting != nil:
		f.takeSetting(w)
	case f.justAfter != undecided && w.text[0] != '-' && strings.Contains(w.text, "="):
		f.emit(flag{text: w.text, role: f.justAfter, isParam: true, computed: w.isComputed(), mishap: flagLost}, w.offset)
	default:
		f.justAfter = undecided
		f.noteContext(w)
		f.takeFlag(f.unwrap(w))
	}
}

func (f *finder) noteContext(w word) {
	s := f.scope()
	if s.first == "" {
		s.first = w.text
		if s.list == undecided {
			f.key = undecided
		}
	}
	if strings.HasPrefix(w.text, "SHELL:") {
		f.inShell = w.quote
	}
	if w.isOption() && !strings.HasPrefix(w.text, "-DCMAKE_") {
		return
	}
	s.note(w, f.dialect)
	f.probes.noteTrial(w, s.role == compiling)
	if _, isAssignment := w.assignedName(); !isAssignment && w.text != "." {
		f.probes.note(w.name(), s.variable, s.role == probing)
	}
}

// unwrap takes off what comes before a flag in the same word, as in --copt=--param or CFLAGS=--param.
func (f *finder) unwrap(w word) argument {
	a := argument{word: w, role: f.scope().roleOf(w), wrapper: f.wrapper}
	f.wrapper = ""
	name, value, hasValue := strings.Cut(w.text, "=")
	_, isAssignment := w.assignedName()
	switch {
	case hasValue && slices.Contains(wrappers, name):
		a.wrapper = name
		a.word = w.from(len(name) + len("="))
	case strings.HasPrefix(w.text, "SHELL:-"), strings.HasPrefix(w.text, ":-"): // CMake's marks
		a.word = w.from(strings.Index(w.text, "-"))
	case isAssignment && strings.Contains(name, ":--"): // a shell's default value
		a.word = w.from(strings.Index(w.text, ":-") + len(":-"))
	case isAssignment && strings.HasPrefix(value, "-"):
		a.word = w.from(len(name) + len("="))
		if f.scope().list == undecided && !a.role.overrules() {
			a.role = unsure
		}
	}
	if a.wrapper != "" && !a.role.overrules() && !w.inText {
		a.role = compiling
	}
	return a
}

func (f *finder) emit(next flag, offset int) {
	f.probes.noteFlag(next, f.scope().variable)
	f.found(next, offset)
}

func (f *finder) takeFlag(a argument) {
	switch setting, isJoined := strings.CutPrefix(a.text, paramFlag+"="); {
	case a.text == paramFlag:
		f.waiting = new(a)
	case isJoined:
		f.emit(flag{text: setting, role: a.role, isParam: true, computed: a.isComputed()}, a.offset+len(paramFlag+"="))
		f.noteSetting(a)
	case a.isOption() && f.families.has(a.text):
		f.emit(flag{text: a.text, role: a.role, computed: a.isComputed()}, a.offset)
	}
}

func (f *finder) takeSetting(w word) {
	a := argument{word: w, role: f.waiting.role, wrapper: f.wrapper}
	if w.isOption() {
		a = f.unwrap(w)
	}
	f.wrapper = ""
	if a.isOption() {
		f.emitSetting(word{offset: f.waiting.offset}, settingLost)
		f.takeFlag(a)
		return
	}
	m := f.mishapOf(a)
	if f.inCMakeList() && !f.waiting.isJoinedTo(a.word) {
		f.scope().hasParam = true
		f.targets[f.cmakeTarget()] = true
	}
	f.emitSetting(a.word, m)
	f.noteSetting(a)
}

// noteSetting prepares for a second setting, which would lack its --param.
func (f *finder) noteSetting(a argument) {
	if !a.unfinished {
		f.justAfter = a.role
	}
}

func (f *finder) emitSetting(w word, m mishap) {
	f.emit(flag{text: w.text, role: f.waiting.role, isParam: true, computed: w.isComputed(), mishap: m}, w.offset)
	f.waiting = nil
}
