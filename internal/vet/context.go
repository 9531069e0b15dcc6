package vet

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// A context is what the words before a flag say about it.
type context struct {
	started   bool // the command has had its first word
	foreign   bool // that word is some other program
	compiler  bool
	probing   bool // the build asks whether the flag works
	stripping bool // the build takes the flag out
	// Each quoted string is one argument, and CMake drops those that repeat.
	cmakeOptions bool
}

var (
	compilerName = regexp.MustCompile(`(?i)^(.*-)?(gcc|g\+\+|cc|c\+\+|cxx|gfortran|gdc|gccgo|nvcc|mpicc|mpicxx|xgcc|libtool)(-[\d.]+)?(\.exe)?$`)
	// These words belong to a build, whatever program it is that runs.
	buildWord = regexp.MustCompile(`(?i)flags?\b|flags?_|opts?\b|options|^(g?make|cmake|meson|configure|bazel|build|common|go|export|set|[:+?]?=)$`)
	probeWord = regexp.MustCompile(`(?i)^(cc|cxx|ld|as)-option|^try[-_](run|compile)|(check|try|test|probe|has|support).*(flag|option|argument)|(flag|option).*(support|check)`)
	stripWord = regexp.MustCompile(`^(sed|[ef]?grep|awk|filter|filter-out|findstring|(pat)?subst|REPLACE|REMOVE_ITEM|FILTER|MATCHES|del|(filter|strip|replace|remove)[-_]\w*flags?)$` +
		`|[.:_](?i:replace|remove|discard)$`)
)

// Words that may stand before the program of a command.
var leadIns = strings.Fields("- ! @ RUN if then else elif do while until sudo env time exec command nice ccache")

func (c *context) note(text string, d dialect) {
	if text[0] == '-' && len(text) > 1 {
		c.started = true
		return
	}
	name, _, isAssignment := strings.Cut(strings.TrimLeft(text, "@$"), "=")
	name = path.Base(name)
	if !c.started && !isAssignment && !slices.Contains(leadIns, text) && !strings.HasSuffix(text, ":") {
		c.started = true
		c.foreign = d.hasCommands && text[0] != '$'
	}
	c.compiler = c.compiler || !isAssignment && compilerName.MatchString(name)
	c.foreign = c.foreign && !c.compiler && !buildWord.MatchString(name) && !buildWord.MatchString(text)
	c.probing = c.probing || !isAssignment && probeWord.MatchString(name)
	c.stripping = c.stripping || stripWord.MatchString(name)
	c.cmakeOptions = c.cmakeOptions || strings.HasSuffix(strings.ToLower(name), "_compile_options") || strings.HasSuffix(name, "_link_options")
}

// A scope is what one pair of brackets holds, or the whole file.
type scope struct {
	context
	// opening is the context of its first line, which every later line starts from.
	opening   context
	lines     int
	expansion bool // as in ${name}
	params    int  // how often --param has been an argument by itself
}
