package vet

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
)

// A dialect is what sets one language of build files apart from the others.
type dialect struct {
	names        string // patterns of its files' names
	comments     []commentStyle
	hasCommands  bool // a line starts with the program that it runs
	hasLists     bool // a list's items may be on lines of their own, with no brackets around them
	keepsStrings bool // a string is one argument, whatever spaces it has
}

type commentStyle struct {
	start, end string
	midWord    bool // it may start with no space before it
}

var (
	hashComment = commentStyle{start: "#", end: "\n"}
	shell       = dialect{
		names:    "*.sh *.bash *.spec *.ebuild *.eclass *.bb *.bbclass *.bbappend *.ninja *.pro *.pri Dockerfile* PKGBUILD APKBUILD *.bazelrc [Jj]ustfile make.conf *.ini *.rsp",
		comments: []commentStyle{hashComment}, hasCommands: true,
	}
	dialects = []dialect{
		shell,
		{names: "[Mm]akefile* GNUmakefile *.mk *.mak *.make *.am Kbuild Kconfig* Makevars* make.inc rules", comments: []commentStyle{{"#", "\n", true}}, hasCommands: true},
		{names: "CMakeLists.txt *.cmake", comments: []commentStyle{{"#[[", "]]", true}, {"#", "\n", true}}},
		{names: "configure.ac configure.in *.m4", comments: []commentStyle{hashComment, {start: "dnl ", end: "\n"}}, hasCommands: true},
		{names: "*.yml *.yaml compile_flags.txt", comments: []commentStyle{hashComment}, hasCommands: true, hasLists: true},
		{names: "meson.build", comments: []commentStyle{hashComment}, keepsStrings: true},
		{names: "BUILD BUILD.bazel *.bzl *.py SConstruct SConscript wscript *.toml *.gn *.gni *.gyp *.gypi *.nix", comments: []commentStyle{hashComment}},
		{names: "*.go *.rs *.gradle *.kts *.zig *.bp Jenkinsfile", comments: []commentStyle{{start: "//", end: "\n"}, {start: "/*", end: "*/"}}},
		{names: "compile_commands.json CMakePresets.json"},
	}
)

// dialectOf takes a file that it does not know for a script.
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

// commentAt returns the length of the comment that starts at an offset, or 0.
func (d dialect) commentAt(text string, offset int) int {
	startsWord := offset == 0 || strings.IndexByte(" \t\n;@", text[offset-1]) >= 0
	for _, style := range d.comments {
		if rest := text[offset:]; strings.HasPrefix(rest, style.start) && (startsWord || style.midWord) {
			comment, _, _ := strings.Cut(rest, style.end)
			return len(comment)
		}
	}
	return 0
}

// withoutComments overwrites comments with spaces, but for cgo's directives.
func (d dialect) withoutComments(text string) string {
	out := []byte(text)
	var quote byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\n' || c == quote:
			quote = 0
		case c == '\\':
			i++
		case quote != 0:
		case c == '"' || c == '\'':
			quote = c
		default:
			size := d.commentAt(text, i)
			blankOut(out[i : i+size])
			i += max(size-1, 0)
		}
	}
	return string(out)
}

func blankOut(comment []byte) {
	for line := range bytes.Lines(comment) {
		before, _, _ := bytes.Cut(bytes.TrimSuffix(line, []byte("\n")), []byte("#cgo "))
		copy(line, bytes.Repeat([]byte(" "), len(before)))
	}
}

// ignoreMark silences the flags on its line or, if that has nothing else, on the next.
const ignoreMark = "paramcat:ignore"

// A span is the offsets from start up to end.
type span struct {
	start, end int
}

// ignoredSpans takes lines that a backslash joins for one.
func ignoredSpans(text, code string) []span {
	if !strings.Contains(text, ignoreMark) {
		return nil
	}
	var spans []span
	var current span
	markedAbove := false
	for line := range strings.Lines(text) {
		current.end += len(line)
		if strings.HasSuffix(line, "\\\n") {
			continue
		}
		marked := strings.Contains(text[current.start:current.end], ignoreMark)
		if marked || markedAbove {
			spans = append(spans, current)
		}
		markedAbove = marked && strings.TrimSpace(code[current.start:current.end]) == ""
		current.start = current.end
	}
	return spans
}
