package vet

import (
	"path/filepath"
	"slices"
	"strings"
)

// A dialect is what sets one language of build files apart from the others.
type dialect struct {
	names         string // patterns of its files' names
	comments      []commentStyle
	hasCommands   bool // a line starts with the program that it runs
	hasLists      bool // a list's items may be on lines of their own, with no brackets around them
	keepsStrings  bool // a string is one argument, whatever spaces it has
	hasRawStrings bool // between backquotes
	role          role // of every statement, if the whole file is for a compiler
}

type commentStyle struct {
	start, end string
	midWord    bool // the comment needs no space before it
}

var (
	hashComment = commentStyle{start: "#", end: "\n"}
	shell       = dialect{
		names:    "*.sh *.bash *.spec *.ebuild *.eclass *.bb *.bbclass *.bbappend *.ninja *.pro *.pri Dockerfile* PKGBUILD APKBUILD *.bazelrc [Jj]ustfile make.conf *.ini",
		comments: []commentStyle{hashComment}, hasCommands: true,
	}
	dialects = []dialect{
		shell,
		{names: "[Mm]akefile* GNUmakefile *.mk *.mak *.make *.am Kbuild Kconfig* Makevars* make.inc rules", comments: []commentStyle{{"#", "\n", true}}, hasCommands: true},
		{names: "CMakeLists.txt *.cmake", comments: []commentStyle{{"#[[", "]]", true}, {"#", "\n", true}}},
		{names: "configure.ac configure.in *.m4", comments: []commentStyle{hashComment, {start: "dnl ", end: "\n"}}, hasCommands: true},
		{names: "compile_flags.txt *.rsp", comments: []commentStyle{hashComment}, hasLists: true, role: compiling},
		{names: "*.yml *.yaml", comments: []commentStyle{hashComment}, hasCommands: true, hasLists: true},
		{names: "meson.build", comments: []commentStyle{hashComment}, keepsStrings: true},
		{names: "BUILD BUILD.bazel *.bzl *.py SConstruct SConscript wscript *.toml *.gn *.gni *.gyp *.gypi *.nix", comments: []commentStyle{hashComment}},
		{names: "*.go *.rs *.gradle *.kts *.zig *.bp Jenkinsfile", comments: []commentStyle{{start: "//", end: "\n"}, {start: "/*", end: "*/"}}, hasRawStrings: true},
		{names: "compile_commands.json CMakePresets.json"},
	}
)

// dialectOf takes an unknown file for a shell script, unless the file is JSON.
func dialectOf(path string) (d dialect, known bool) {
	name := filepath.Base(path)
	matches := func(pattern string) bool {
		matched, _ := filepath.Match(pattern, name) // the patterns are valid
		return matched
	}
	for _, d := range dialects {
		if slices.ContainsFunc(strings.Fields(d.names), matches) {
			return d, true
		}
	}
	if filepath.Ext(name) == ".json" {
		return dialect{}, false
	}
	return shell, false
}
