package vet

import "regexp"

// A role says what a build does with a flag. The role sets the severity: a bad flag
// is an error only as a word of a compiler's command, or of a list of flags.
type role int

const (
	undecided  role = iota // the statement has not shown its role yet
	compiling              // a compiler's command, or a list such as CFLAGS
	listing                // a list of flags, which may be for another program
	running                // the command of a program that is no compiler
	probing                // the build asks whether the flag works
	mentioning             // the build prints or strips the flag, or the flag is another program's
	unsure                 // anything else
)

// overrules reports whether a role holds for all that is nested in its statement.
func (r role) overrules() bool { return r == probing || r == mentioning }

// A naming gives a role to the names that match a pattern.
type naming struct {
	role    role
	pattern *regexp.Regexp
}

func named(r role, pattern string) naming { return naming{r, regexp.MustCompile(pattern)} }

// listNames are for variables, and for keyword arguments.
var listNames = []naming{
	named(mentioning, `(?i)flags[-_]remove`),
	named(compiling, `(?i)(^|[_.-])(c|cc|cxx|cpp|f|fc|ld|fortran)_?flags([_.-]|$)|(compile|link)_(options|flags|args)$|^(copts|c_args|cpp_args)$`),
	named(listing, `(?i)(flags|opts|options|args)(\.(append|extend))?$`),
}

// callNames are for the programs that commands run, and for functions.
var callNames = []naming{
	named(mentioning, `^(sed|[ef]?grep|awk|REMOVE_ITEM|FILTER|REPLACE|del|filter|filter-out|findstring|(pat)?subst)$`),
	named(mentioning, `^(filter|strip|replace|remove)[-_]\w*flags?$|(?i)[.:_](remove|discard|replace)$`),
	named(mentioning, `(?i)^(echo|message|warning|error|info|AC_MSG_\w+)$|(^|\.)print(f|ln)?!?$`),
	named(mentioning, `^((llvm-)?lit(\.py)?|xsltproc|oc|dvc)$`), // these programs have a --param of their own
	named(probing, `(?i)^(cc|cxx|ld|as)-option|^try[-_](run|compile)|^ax_append_(compile|link)_flags$|^pgac_prog_\w+_opt$|^gl_warn_add$`),
	named(probing, `(?i)(check|try|test|probe|has|support).*(flag|option|argument)|(flag|option).*(support|check)`),
	named(compiling, `^add_(project|global)_arguments$|\.flag$|(?i)^(add|target)_(compile|link)_options$`),
	named(unsure, `^for$`),
}

var compilerName = regexp.MustCompile(`(?i)^(.*-)?(gcc|g\+\+|cc|c\+\+|cxx|gfortran|gdc|gccgo|nvcc|mpicc|mpicxx|xgcc|cc1|cc1plus|libtool)(-[\d.]+)?(\.exe)?$`)

// leadIn matches the words that may stand before the one that gives a statement its role.
var leadIn = regexp.MustCompile(`^(?i:[-!@$]*|run|(run|script|command|cmd):|if|then|else|elif|do|while|until|sudo|env|time|exec|command|nice|ccache|` +
	`export|override|local|set|list|string|append|call|shell)$`)

// roleOfName returns the role of the first naming that fits, or else undecided.
func roleOfName(namings []naming, name string) role {
	for _, n := range namings {
		if n.pattern.MatchString(name) {
			return n.role
		}
	}
	return undecided
}
