package main

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/runtime"
	"github.com/paramcat/paramcat/internal/testenv"
)

func TestThePiecesAreCurrent(t *testing.T) {
	folder := filepath.Join(testenv.Root(), "internal", "runtime")
	if piecesFile(os.DirFS(folder)) != testenv.Read(t, filepath.Join(folder, "pieces.gen.go")) {
		t.Error("run go generate ./...")
	}
}

func sourcesOf(files map[string]string) fstest.MapFS {
	sources := fstest.MapFS{}
	for name, text := range files {
		sources[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return sources
}

func TestGoKeepsWhatIsReached(t *testing.T) {
	sources := sourcesOf(map[string]string{
		"parser/a.go": `package parser

import (
	"math"
	"strings"

	"` + runtimePath + `text"
)

type table struct {
	size int

	// ratio is for floats.
	ratio float64
}

// Run is the API.
func Run(t table) string {
	//paramcat:only floats
	if t.ratio > 0 {
		return round(t)
	}
	//paramcat:only ints
	t.size++
	return strings.Repeat(text.Word{Word: "Word"}.Word, t.size)
}

func round(t table) string { return string(rune(math.Round(t.ratio))) }
`,
		"text/b.go": "package text\n\n// Word is one.\ntype Word struct{ Word string }\n\nfunc Unused() {}\n",
	})
	const want = `package runtime

import (
	"strings"
)

type table struct {
	size int
}

// Run is the API.
func Run(t table) string {
	t.size++
	return strings.Repeat(textWord{Word: "Word"}.Word, t.size)
}

// textWord is one.
type textWord struct{ Word string }
`
	if got := runtime.Select(cutGo(sources, "parser"), feature.Set{feature.Ints: true}, map[string]bool{})["runtime.gen.go"]; got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestCKeepsWhatIsReached(t *testing.T) {
	const run = "\nint params_run(void)\n{\n    /* paramcat:only floats */\n    if (1)\n        return rounded();\n    else\n        return 2;\n    return 0; /* not rounded() */\n}\n"
	sources := sourcesOf(map[string]string{
		"c/params.h": "int params_run(void);\n",
		"c/params.c": "#include \"a.c\"\n#include \"b.c\"\n" + run,
		"c/a.c":      "/* For floats. */\nstatic int rounded(void)\n{\n    return 1;\n}\n",
		"c/b.c":      "/* paramcat:only floats */\n\n#define HALF 0.5\n",
	})
	if got := runtime.Select(cutC(sources), feature.Set{}, map[string]bool{})["params.c"]; got != "\nint params_run(void)\n{\n    return 0; /* not rounded() */\n}\n" {
		t.Errorf("got\n%s", got)
	}
}
