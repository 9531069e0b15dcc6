package vet

import (
	"slices"
	"strings"
)

const paramFlag = "--param"

// A flag is a --param or another option, as a build file has it.
type flag struct {
	context
	offset int
	// text is a parameter's "name=value", or another option's whole argument.
	text     string
	isParam  bool
	computed bool // some of it comes from a variable
	mishap   mishap
}

func (f flag) isForCompiler() bool { return f.compiler || f.inFlags }

// A finder turns words into flags.
type finder struct {
	dialect     dialect
	found       func(flag)
	withOptions bool
	exactWords  bool // each quoted string is one argument

	probes    probes
	targets   map[string]bool // those of CMake's that have had a --param by itself
	scopes    []scope
	wrapper   string // what the last word was, if it hands the next one on to a compiler
	inShell   int    // the quote that starts with CMake's SHELL:
	waiting   *waitingParam
	justAfter bool // the last word was a parameter's setting
}

// A waitingParam is a --param whose setting is still to come.
type waitingParam struct {
	word
	wrapper string
	context context
}

func newFinder(d dialect, withOptions bool, found func(flag)) *finder {
	return &finder{dialect: d, found: found, withOptions: withOptions, targets: make(map[string]bool), scopes: []scope{{lines: 1}}}
}

func (f *finder) scope() *scope { return &f.scopes[len(f.scopes)-1] }

func (f *finder) depth() int { return len(f.scopes) }

// maxDepth bounds the memory for brackets that are never closed.
const maxDepth = 200

func (f *finder) enter(bracket byte) {
	if f.waiting != nil && bracket == '{' { // a placeholder for the setting
		f.emitSetting(word{text: "$", offset: f.waiting.offset}, noMishap)
	}
	if f.depth() < maxDepth {
		f.scopes = append(f.scopes, scope{context: f.scope().context, previous: f.scope().previous, inner: true, expansion: bracket == '{'})
	}
}

func (f *finder) leaveTo(depth int) {
	if depth < 1 || depth >= f.depth() {
		return
	}
	namesCompiler := f.scope().words == 1 && compilerName.MatchString(f.scope().first) // as in $(CC)
	f.scopes = f.scopes[:depth]
	if f.scope().probeIsCall {
		f.scope().probing = false
		f.scope().probeIsCall = false
	}
	f.scope().compiler = f.scope().compiler || namesCompiler && f.scope().previous == "$"
}

func (f *finder) endLine() {
	s := f.scope()
	if s.lines == 0 && !s.expansion { // a block in braces is commands of its own
		s.opening = s.context
	}
	s.lines++
	inList := f.dialect.hasLists || f.depth() > 1 && !s.expansion
	if f.waiting == nil || !inList {
		f.endCommand()
	}
}

func (f *finder) endCommand() {
	if f.waiting != nil {
		f.emitSetting(word{offset: f.waiting.offset}, settingLost)
	}
	if s := f.scope(); s.lines > 0 {
		s.context = s.opening
	} else {
		s.started = false
		s.stripping = notStripping
	}
	if f.scope().previous != "" {
		f.probes.endCommand()
	}
	f.scope().previous = ""
	f.wrapper = ""
	f.justAfter = false
}

// wrappers hand the next word, or what is joined to them by '=', on to a compiler.
var (
	bazelWrappers = strings.Fields("--copt --cxxopt --conlyopt --linkopt --host_copt --host_cxxopt --host_conlyopt --host_linkopt")
	wrappers      = slices.Concat(bazelWrappers, strings.Fields("-Xcompiler --compiler-options -Wc -Wp -Xpreprocessor -Xcc -optc -ccopt"))
)

// unwrap takes off what comes before a flag in the same word, as in CFLAGS=--param.
func unwrap(w word) (inner word, prefix string) {
	cut := -1
	if name, _, found := strings.Cut(w.text, "="); found && slices.Contains(wrappers, name) {
		cut = len(name) + 1
	}
	for _, mark := range []string{":---", "=-", ":-", "@-"} {
		i := strings.Index(w.text, mark)
		// Inside an option, only a --param can be told from the option's own value.
		if cut < 0 && i >= 0 && (w.text[0] != '-' || strings.HasPrefix(w.text[i+1:], paramFlag)) {
			cut = i + max(len(mark)-2, 1)
		}
	}
	if cut < 0 || strings.HasPrefix(w.text, paramFlag) {
		return w, ""
	}
	prefix = strings.TrimSuffix(w.text[:cut], "=")
	w.text = w.text[cut:]
	w.offset += cut
	w.opensQuote = false
	return w, prefix
}

func (f *finder) take(w word) {
	if slices.Contains(wrappers, w.text) {
		f.wrapper = w.text
		return
	}
	if w.text == "-" && f.dialect.hasLists {
		return
	}
	if f.waiting == nil {
		f.noteContext(named(w))
	}
	inner, prefix := unwrap(w)
	wrapper := f.wrapper
	if slices.Contains(wrappers, prefix) {
		wrapper = prefix
	}
	if strings.HasPrefix(w.text, "SHELL:") {
		f.inShell = w.quote
	}
	f.wrapper = ""
	afterSetting := f.justAfter
	f.justAfter = false
	if f.waiting != nil && wrapper == "" {
		f.takeSetting(w, wrapper)
		return
	}
	if f.waiting != nil {
		f.takeSetting(inner, wrapper)
		return
	}
	f.takeFlag(inner, wrapper, afterSetting)
}

func (f *finder) noteContext(w namedWord) {
	s := f.scope()
	s.note(w, f.dialect)
	if s.expansion && s.lines == 0 && strings.Contains(w.text, "/") { // as in ${flags/ --param a=1/}
		s.stripping = wholeCommand
	}
	f.probes.noteTrial(w.word, s.compiler)
	if !w.isOption() && !w.isAssignment && w.name != "." {
		f.probes.note(w.name, s.variable, s.probing)
	}
}

func (f *finder) emit(next flag) {
	f.probes.noteFlag(next)
	f.found(next)
}

func (f *finder) takeFlag(w word, wrapper string, afterSetting bool) {
	next := flag{context: f.scope().context, offset: w.offset, text: w.text, computed: isComputed(w)}
	switch setting, isJoined := strings.CutPrefix(w.text, paramFlag+"="); {
	case w.text == paramFlag:
		f.waiting = &waitingParam{w, wrapper, f.scope().context}
	case isJoined:
		next.text = setting
		next.offset += len(paramFlag + "=")
		next.isParam = true
		f.justAfter = true
		f.emit(next)
	case afterSetting && strings.Contains(w.text, "=") && w.text[0] != '-':
		next.isParam = true
		next.mishap = flagLost
		f.justAfter = true
		f.emit(next)
	case f.withOptions && w.isOption():
		f.emit(next)
	}
}

func (f *finder) takeSetting(w word, wrapper string) {
	if strings.HasPrefix(w.text, "-") {
		f.emitSetting(word{offset: f.waiting.offset}, settingLost)
		f.takeFlag(w, wrapper, false)
		return
	}
	m := f.mishapOf(w, wrapper)
	if f.inCMakeList() && !f.waiting.isJoinedTo(w) {
		f.scope().hasParam = true
		f.targets[f.cmakeTarget()] = true
	}
	f.emitSetting(w, m)
	f.justAfter = true
}

func (f *finder) emitSetting(w word, m mishap) {
	f.emit(flag{context: f.waiting.context, offset: w.offset, text: w.text, isParam: true, computed: isComputed(w), mishap: m})
	f.waiting = nil
}

// isComputed looks for what starts a variable in some language.
func isComputed(w word) bool { return w.unfinished || strings.ContainsAny(w.text, "$`%@*") }
