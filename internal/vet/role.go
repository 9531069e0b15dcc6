package vet

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A context is what the words before a flag say about it.
type context struct {
	started      bool // the command has had its first word
	foreign      bool // that word is some other program
	runsCompiler bool // that word is a compiler
	compiler     bool // some word is
	hasOwnParam  bool // some word is a program that is known to have a --param of its own
	inFlags      bool // these are a compiler's flags, as in CFLAGS
	probing      bool // the build asks whether the flag works
	stripping    reach
	variable     string // the one that is being set
	// Each quoted string is one argument, and CMake drops those that repeat.
	cmakeOptions bool
}

// A reach says how much of what follows a word is text to be taken out.
type reach int

const (
	notStripping reach = iota
	wholeCommand
	upToComma
	firstArgument
)

var (
	compilerName = regexp.MustCompile(`(?i)^(.*-)?(gcc|g\+\+|cc|c\+\+|cxx|gfortran|gdc|gccgo|nvcc|mpicc|mpicxx|xgcc|cc1|cc1plus|libtool)(-[\d.]+)?(\.exe)?$`)
	otherUser    = regexp.MustCompile(`^((llvm-)?lit(\.py)?|xsltproc|oc|dvc)$`)
	flagsName    = regexp.MustCompile(`(^|_)(C|CXX|CPP|F|FC|LD|Fortran)_?FLAGS(_|$)|(?i:_compile_options)$|^(copts|c_args|cpp_args|add_(project|global)_arguments)$`)
	// These words belong to a build, whatever program it is that runs.
	buildWord = regexp.MustCompile(`(?i)flags?\b|flags?_|opts?\b|options|^(g?make|cmake|meson|configure|bazel|build|common|go|export|set|for|[:+?]?=)$`)
	probeWord = regexp.MustCompile(`(?i)^(cc|cxx|ld|as)-option|^try[-_](run|compile)|(check|try|test|probe|has|support).*(flag|option|argument)|(flag|option).*(support|check)` +
		`|^ax_append_(compile|link)_flags$|^pgac_prog_\w+_opt$|^gl_warn_add$`)
	stripWords = []struct {
		pattern *regexp.Regexp
		reach   reach
	}{
		{regexp.MustCompile(`^(sed|[ef]?grep|awk|REMOVE_ITEM|FILTER|del|(filter|strip|replace|remove)[-_]\w*flags?)$|[.:_](?i:remove|discard)$|(?i:flags[-_]remove)`), wholeCommand},
		{regexp.MustCompile(`^(filter|filter-out|findstring|(pat)?subst)$|[.:_](?i:replace)$`), upToComma},
		{regexp.MustCompile(`^(REPLACE|MATCHES)$`), firstArgument},
	}
)

var (
	// Words that may stand before the program of a command.
	leadIns     = strings.Fields("- ! @ RUN if then else elif do while until sudo env time exec command nice ccache")
	assignments = strings.Fields("= += := ?=")
)

// A scope is what one pair of brackets holds, or the whole file.
type scope struct {
	context
	// opening is the context of its first line, which every later line starts from.
	opening context
	lines   int

	inner       bool   // it is not the whole file
	expansion   bool   // as in ${name}
	words       int    // how many it has had
	first       string // of those words
	probeIsCall bool   // the probing ends with the brackets that follow
	previous    string // in the current command
	pattern     *word  // where the first argument of a replacement starts
	hasParam    bool   // --param has been an argument by itself
}

// A namedWord is a word, and the variable or the program that it names.
type namedWord struct {
	word
	name         string
	isAssignment bool
}

func named(w word) namedWord {
	name, _, isAssignment := strings.Cut(strings.TrimLeft(w.text, "@$"), "=")
	if isAssignment {
		name = strings.TrimRight(name, "+:?")
	}
	return namedWord{w, path.Base(name), isAssignment}
}

func (s *scope) note(w namedWord, d dialect) {
	s.words++
	if s.words == 1 {
		s.first = w.text
	}
	s.passPattern(w.word)
	if w.isOption() {
		s.started = true
	} else {
		s.noteProgram(w, d)
		s.noteProbe(w, d)
		s.noteStripping(w)
		s.variable = cmp.Or(variableSetBy(w, s.previous), s.variable)
	}
	s.previous = w.text
}

func (s *scope) noteProgram(w namedWord, d dialect) {
	isCompiler := !w.isAssignment && compilerName.MatchString(w.name)
	isPlain := !w.isAssignment && w.text[0] != '$'
	if !s.started && !w.isAssignment && !slices.Contains(leadIns, w.text) && !strings.HasSuffix(w.text, ":") {
		s.started = true
		s.foreign = d.hasCommands && isPlain
		s.runsCompiler = isCompiler && w.quote == 0
	}
	mayBeProgram := d.hasCommands && isPlain && !s.inner
	s.compiler = s.compiler || isCompiler
	s.hasOwnParam = s.hasOwnParam || otherUser.MatchString(w.name)
	s.inFlags = flagsName.MatchString(w.name) || s.inFlags && !mayBeProgram
	s.foreign = s.foreign && !s.compiler && !buildWord.MatchString(w.name) && !buildWord.MatchString(w.text)
	s.cmakeOptions = s.cmakeOptions || strings.HasSuffix(strings.ToLower(w.name), "compile_options") || strings.HasSuffix(w.name, "_link_options")
}

// noteProbe tells a function such as check_cflags from a variable or a target with such a name.
func (s *scope) noteProbe(w namedWord, d dialect) {
	mayBeCalled := d.hasCommands || w.unfinished || !s.inner
	switch {
	case slices.Contains(assignments, w.text) && !s.inner:
		s.probing = false
	case w.isAssignment:
	case mayBeCalled && probeWord.MatchString(w.name):
		s.probeIsCall = w.unfinished && !s.probing
		s.probing = true
	case s.runsCompiler && (s.previous == "if" || s.previous == "elif"):
		s.probing = true
	}
}

func (s *scope) noteStripping(w namedWord) {
	for _, strip := range stripWords {
		if strip.pattern.MatchString(w.name) {
			s.stripping = strip.reach
			s.pattern = nil
		}
	}
}

// passPattern ends the stripping at a replacement's second argument, which the build does use.
func (s *scope) passPattern(w word) {
	switch {
	case s.stripping == upToComma && w.afterComma:
		s.stripping = notStripping
	case s.stripping != firstArgument:
	case s.pattern == nil:
		s.pattern = new(w)
	case w.quote == 0 || w.quote != s.pattern.quote:
		s.stripping = notStripping
	}
}
