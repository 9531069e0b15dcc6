package gen_test

import (
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/testenv"
)

const (
	aProgram = `DEFPROGRAM ("tool", "FILE", "Work.")` + "\n"
	aBool    = `DEFPARAMBOOL (B, "--b", "Help.", false)` + "\n"
)

// leastProjects each use one feature, and as few others as they can. Each is a
// params.def, and then any more files, each after a line with its name.
var leastProjects = map[string]string{
	"program":  aProgram,
	"operands": aProgram + `DEFOPERANDS (0, 1)`,
	"nesting":  aProgram + `DEFCOMMAND ("a", "", "") DEFCOMMAND ("a b", "", "")`,
	"omit": aProgram + aBool + `DEFPARAM (A, "a", "", 0) DEFEXCLUSIVE ("a b") DEFPRESET ("b=true", "a=1")` +
		"\n-- first.toml\n" + `omit = ["settings", "environment", "listing"]` + "\n-- more.toml\n[retired]\nold = \"\"",
	"digits":         `DEFPARAM (A, "-NUM", "", 0)`,
	"named-operands": aProgram + `DEFPARAMSTRING (A, "<A>", "", "")`,
	"alternatives":   aBool + `DEFPARAMBOOL (A, "--a", "", false) DEFREQUIRED ("a|b")`,
	"unbounded":      `DEFPARAM (A, "a", "Help.", 0, INT_MIN, 5)`,
	"sections":       aBool + `DEFSECTION ("", "Text.")`,
	"lines":          `DEFPROGRAM ("tool", "A\nB", "")`,
	"abbreviations":  aProgram + `DEFSYNTAX ("abbreviations")`,
	"options-first":  aProgram + `DEFSYNTAX ("options-first")`,
	"go-flag":        aProgram + `DEFSYNTAX ("go-flag") DEFPARAMSTRING (A, "-a A", "", "")`,
	"required":       aBool + `DEFREQUIRED ("b")`,
	"exclusive":      `DEFPARAM (A, "a", "", 0) DEFPARAM (B, "b", "", 0) DEFEXCLUSIVE ("a b")`,
	"version":        aProgram + `DEFVERSION ("1")`,
	"environment":    aBool + `DEFENVIRONMENT ("TOOL b")`,
	"completion":     aProgram + "\n-- more.toml\n[completion]\ndir = \"shells\"",
	"plurals":        `DEFPLURAL (M, "One", "Many")`,
	"groups":         `DEFGROUP ("g", "Group")` + aBool,
	"words":          `DEFPARAMBOOL (A, "-word", "Help.", false)`,
	"ints":           `DEFPARAM (A, "a", "Help.", 0)`,
	"int64s":         `DEFPARAM64 (A, "a", "Help.", 0)`,
	"exponents":      `DEFPARAM (A, "--a", "Help.", 0)`,
	"floats":         `DEFPARAMFLOAT (A, "--a", "Help.", 0)`,
	"infinities":     `DEFPARAMFLOAT (A, "--a", "Help.", INFINITY, -INFINITY, INFINITY)`,
	"strings":        `DEFPARAMSTRING (A, "--a", "Help.", "")`,
	"lists":          `DEFPARAMLIST (A, "--a", "Help.")`,
	"enums":          `DEFPARAMENUM1 (A, "a", "Help.", x, x)`,
	"fractions":      `DEFPARAMENUM1 (A, "--a", "Help.", "3.10", "3.10")`,
	"presets":        aBool + `DEFPARAMBOOL (A, "--a", "Help.", false) DEFPRESET ("a=true", "b=true")`,
	"bundles":        aBool + `DEFSHORTCUT ("-a", "Help.", "b=true b=false")`,
	"messages":       `DEFMESSAGE (M, "Hello")`,
	"pairs":          `DEFPARAMBOOL (LOW, "-r", "Help.", false) DEFPARAMBOOL (HIGH, "-R", "Help.", false)`,
	"unicode":        `DEFPARAMBOOL (A, "--a", "Café.", false)`,
	"shapes":         `DEFPARAMBOOL (A, "--a", "語", false)`,
	"counts":         `DEFPARAMCOUNT (A, "-a", "Help.")`,
	"sizes":          `DEFPARAMSIZE (A, "--a", "Help.", 0)`,
	"durations":      `DEFPARAMDURATION (A, "a", "Help.", "1s")`,
	"bytesizes":      inJSON(`{"name": "a", "kind": "int64", "help": "", "default": 0, "min": 0, "byte_size": true}`),
	"sets":           inJSON(`{"name": "a", "kind": "set", "help": "", "default": "x", "values": ["x"], "rivalry": [1]}`),
	"synonyms":       inJSON(`{"name": "a", "kind": "enum", "help": "", "unset": true, "values": ["x"], "ignore_case": true}`),
	"links":          aBool + inJSON(`{"name": "a", "kind": "bool", "help": "", "default": false, "links": [{"set": "b=true"}]}`),
	"retired":        aBool + "\n-- more.toml\n[retired]\nold = \"\"",
	"deprecated":     aBool + `DEFDEPRECATED ("a=b")`,
	"secrets":        aBool + `DEFSECRET ("b")`,
	"settings-file":  aProgram + `DEFPARAMSTRING (A, "--a", "", "") DEFSETTINGS ("a")` + "\n-- first.toml\n" + `omit = ["environment"]`,
	"languages":      aBool + "\n-- locales/eo.po\nmsgid \"a\" msgstr \"b\"",
	"scripts":        aBool + "\n-- locales/sr@latin.po\nmsgid \"a\" msgstr \"b\"",
}

func inJSON(option string) string { return "\n-- more.json\n{\"params\": [" + option + "]}" }

func generateLeast(t *testing.T, dir, project string) build {
	t.Helper()
	files := map[string]string{"more.json": `{"params": []}`}
	for part := range strings.SplitSeq("params.def\n"+project, "\n-- ") {
		name, content, _ := strings.Cut(part, "\n")
		files[name] = content
	}
	files["paramcat.toml"] = files["first.toml"] + "\nsources = [\"params.def\", \"more.json\"]\n[go]\ndir = \"params\"\n[c]\ndir = \"c\"\n" + files["more.toml"]
	for name, content := range files {
		testenv.Write(t, dir, name, content)
	}
	return generateIn(t, dir)
}

// TestEverything compiles the features all together.
func TestEachFeatureCompilesAlone(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	untried := feature.All()
	delete(untried, feature.Cobra) // the scripts of cmd/paramcat try it
	for name, project := range leastProjects {
		b := generateLeast(t, filepath.Join(root, name), project)
		maps.DeleteFunc(untried, func(f feature.Feature, _ bool) bool { return b.model.Features[f] })
		b.requireFormatted(t)
		t.Run(name+" in C", func(t *testing.T) {
			testenv.Run(t, b.dir, "clang", "-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only", "c/params.c")
			testenv.Run(t, b.dir, "g++", "-std=c++11", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-S", "-xc++", "c/params.c")
		})
	}
	if len(untried) > 0 {
		t.Errorf("no project has %v", untried)
	}
	testenv.Write(t, root, "go.mod", "module least\n\ngo 1.21\n")
	testenv.Run(t, root, "go", "vet", "./.../params")
}

// generatedText returns the generated files of one language, joined.
func (b build) generatedText(t *testing.T, folder string) string {
	t.Helper()
	var all strings.Builder
	for _, path := range b.glob(t, folder+"/*") {
		all.WriteString(testenv.Read(t, path))
	}
	return all.String()
}

func TestTheStarterGetsOnlyWhatItUses(t *testing.T) {
	b := generateLeast(t, t.TempDir(), testenv.Read(t, "../project/starter.def")+"\n-- first.toml\n"+`omit = ["settings", "environment", "listing"]`)
	for _, folder := range []string{"params", "c"} {
		code := b.generatedText(t, folder)
		if lines := strings.Count(code, "\n"); lines > 1925 {
			t.Errorf("%s has %d lines", folder, lines)
		}
		for _, unused := range []string{"paramcat:only", "ivals", "ynonym", "has been renamed", "takes a number", "SetFromText", "SetFromEnv", "ListOptions", "params_describe"} {
			if strings.Contains(code, unused) {
				t.Errorf("%s has %q", folder, unused)
			}
		}
	}
}

func TestOnlySystemCallsAreUnsafe(t *testing.T) {
	for _, path := range generateEverything(t).glob(t, "params/*") {
		if strings.Contains(testenv.Read(t, path), `"unsafe"`) && !strings.HasPrefix(filepath.Base(path), "system_") {
			t.Errorf("%s imports unsafe", path)
		}
	}
}

// manyOptions returns 200 options in two languages, with more of them at some places.
func manyOptions(added map[int]string) string {
	var source strings.Builder
	source.WriteString(aProgram)
	for i := range 200 {
		source.WriteString(added[i])
		if i%2 == 0 {
			fmt.Fprintf(&source, "DEFPARAM (O%d, \"--option-%[1]d=N\", \"Limit %[1]d.\", 8, 1, 64)\n", i)
		} else {
			fmt.Fprintf(&source, "DEFPARAMBOOL (O%d, \"--switch-%[1]d\", \"Switch %[1]d.\", false)\n", i)
		}
	}
	return source.String() + "\n-- locales/de.po\nmsgid \"a\" msgstr \"b\"\n-- locales/eo.po\nmsgid \"a\" msgstr \"b\""
}

func TestANewOptionIsASmallDiffThatMerges(t *testing.T) {
	t.Parallel()
	const (
		first  = `DEFPARAM (FIRST, "-a, --a-name-longer-than-any-other=N", "The first limit.", 3, 1, 9)` + "\n"
		second = `DEFPARAMBOOL (SECOND, "--zeal", "A later switch.", true)` + "\n"
	)
	root := t.TempDir()
	version := func(name string, added map[int]string) build {
		return generateLeast(t, filepath.Join(root, name), manyOptions(added))
	}
	base := version("base", nil)
	ours := version("ours", map[int]string{0: first})
	theirs := version("theirs", map[int]string{150: second})
	both := version("both", map[int]string{0: first, 150: second})
	for _, folder := range []string{"params", "c"} {
		text := func(b build) string { return testenv.Write(t, b.dir, "all.txt", b.generatedText(t, folder)) }
		diff, _ := exec.CommandContext(t.Context(), testenv.Tool(t, "git"), "diff", "--no-index", "--numstat", text(base), text(ours)).Output() // it exits with 1
		var added, removed int
		_, err := fmt.Sscan(string(diff), &added, &removed)
		if err != nil || added > 15+2 || removed > 0 {
			t.Errorf("%s: %d lines come and %d go (%v)", folder, added, removed, err)
		}
		if testenv.Run(t, root, "git", "merge-file", "--stdout", text(ours), text(base), text(theirs)) != both.generatedText(t, folder) {
			t.Errorf("%s: the merge differs from what is generated", folder)
		}
	}
}
