package cgen

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime"
)

// keywords holds those of C and C++, and the macros in lower case that
// compilers and other systems' headers define.
const keywords = `
	alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class
	co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue
	contract_assert decltype default delete do double dynamic_cast else enum explicit export extern false float
	for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq
	private protected public register reinterpret_cast requires restrict return short signed sizeof static
	static_assert static_cast struct switch template this thread_local throw true try typedef typeid typename
	typeof typeof_unqual union unsigned using virtual void volatile wchar_t while xor xor_eq
	complex errno far i386 imaginary interface linux mips near noreturn small sparc stderr stdin stdout sun unix`

// The names that the headers of standard C and of POSIX take, as glibc has them.
var (
	//go:embed taken/macros.txt
	systemMacros string // with no arguments, so they replace even a member's name
	//go:embed taken/declarations.txt
	systemDeclarations string
)

// systemHeaders could be hidden by a header of ours with the same name.
const systemHeaders = `assert ctype dirent dlfcn fcntl features fenv getopt glob grp inttypes libgen libintl limits locale math
	netdb poll pthread pwd regex sched setjmp signal stdarg stdbool stddef stdint stdio stdlib string strings syslog
	termios threads time unistd wchar wctype`

type wordSet map[string]bool

func setOf(words []string) wordSet {
	set := make(wordSet, len(words))
	for _, word := range words {
		set[word] = true
	}
	return set
}

// fixedNames is what does not depend on the catalog or the prefix.
type fixedNames struct {
	everywhere, atFileScope wordSet
	private, privateTags    wordSet
}

var wordPattern = regexp.MustCompile(`\w+`)

// publicNames returns those of the fixed half, with "params" for the prefix.
func publicNames(features feature.Set) []string {
	names := []string{"PARAMS_COUNT", "params_symbol", "params_error_kind"}
	for _, kind := range gen.WordingsFor(features).Kinds {
		names = append(names, "PARAMS_ERROR_"+strings.ToUpper(prose.SnakeCase(kind.Name)))
	}
	for _, p := range runtime.C {
		if p.File == "params.h" && features.Meets(p.Needs) {
			names = append(names, lists.Filter(wordPattern.FindAllString(p.Text, -1), prefixed.MatchString)...)
		}
	}
	slices.Sort(names)
	return slices.Compact(append(names, "PARAMS_NO_SYMBOLS"))
}

var loadFixedNames = sync.OnceValue(func() fixedNames {
	names := fixedNames{
		everywhere: setOf(strings.Fields(keywords + " " + systemMacros)), atFileScope: setOf(strings.Fields(systemDeclarations)),
		private: wordSet{}, privateTags: wordSet{},
	}
	fixedHalf := strings.Join(lists.Map(runtime.C, func(p runtime.Piece) string { return p.Text }), "")
	words := wordPattern.FindAllString(fixedHalf+generatedHalf, -1)
	for i, word := range words {
		switch {
		case prefixed.MatchString(word):
		case i > 0 && (words[i-1] == "struct" || words[i-1] == "enum") && strings.Contains(word, "_"):
			names.privateTags[word] = true
		case strings.Contains(word, "_"):
			names.private[word] = true
		}
	}
	return names
})

// CheckPrefix returns an error if a prefix, or a name that is made from it, is taken.
func CheckPrefix(prefix string) error {
	fixed := loadFixedNames()
	if slices.Contains(strings.Fields(systemHeaders), prefix) {
		return fmt.Errorf("the prefix %q would hide the system's %[1]s.h", prefix)
	}
	for _, pattern := range publicNames(feature.All()) {
		name := withPrefix(pattern, prefix)
		clashesInside := fixed.privateTags[name] && name == prefix || fixed.private[name] && name != prefix
		if fixed.everywhere[name] || fixed.atFileScope[name] || clashesInside {
			return fmt.Errorf("the prefix %q needs the name %s, which C, a system header or the generated code has taken", prefix, name)
		}
	}
	return nil
}

// takenNames mends a name that is taken, by putting an underscore after it.
type takenNames struct {
	fixedNames
	own wordSet
}

// generatedNames has the public names that the generated half has for a feature.
var generatedNames = map[feature.Feature]string{
	feature.Commands: "command params_command PARAMS_NO_COMMAND",
	feature.Lists:    "PARAMS_LIST_LIMIT params_string_list",
	feature.Version:  "PARAMS_VERSION",
}

// newTakenNames leaves free the public names of the features that are not used,
// so that a new feature renames nothing.
func newTakenNames(prefix string, features feature.Set) takenNames {
	own := lists.Map(publicNames(features), func(pattern string) string { return withPrefix(pattern, prefix) })
	for f, patterns := range generatedNames {
		if features[f] {
			own = append(own, strings.Fields(withPrefix(patterns, prefix))...)
		}
	}
	return takenNames{loadFixedNames(), setOf(own)}
}

func mended(name string, taken bool) string {
	if taken {
		return name + "_"
	}
	return name
}

func (t takenNames) member(name string) string {
	return mended(name, t.everywhere[name] || t.own[name])
}

// symbol is for a name that the generated source file does not see.
func (t takenNames) symbol(name string) string {
	return mended(name, t.everywhere[name] || t.atFileScope[name] || t.own[name])
}

func (t takenNames) global(name string) string {
	return mended(name, t.symbol(name) != name || t.private[name] || t.privateTags[name])
}
