package gen_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/testenv"
)

const outputs = "[retired]\nold = \"\"\n[go]\ndir = \"params\"\n[c]\ndir = \"c\"\n[man]\ndir = \"man\"\n"

// A build is a project with every output generated.
type build struct {
	dir   string
	model *gen.Model
}

// generate makes a project of one source.
func generate(t *testing.T, source string, translations ...string) build {
	t.Helper()
	source, err := filepath.Abs(source)
	testenv.Must(t, err)
	return generateWith(t, fmt.Sprintf("sources = [%q]\n", source), translations...)
}

func generateWith(t *testing.T, settings string, translations ...string) build {
	t.Helper()
	dir := t.TempDir()
	testenv.Write(t, dir, "paramcat.toml", settings+outputs)
	return generateIn(t, dir, translations...)
}

// generateEverything builds the project that has every feature.
func generateEverything(t *testing.T) build {
	t.Helper()
	dir := t.TempDir()
	testenv.Must(t, os.CopyFS(dir, os.DirFS("testdata/everything")))
	return generateIn(t, dir)
}

func generateIn(t *testing.T, dir string, translations ...string) build {
	t.Helper()
	p, err := project.Open(t.Context(), project.Inputs{Config: filepath.Join(dir, "paramcat.toml")})
	testenv.Must(t, err)
	_, err = p.Import(translations, "")
	testenv.Must(t, err)
	changes, err := p.Generate()
	testenv.Must(t, err, commit.Apply(t.Context(), changes))
	model, err := p.Model()
	testenv.Must(t, err)
	return build{dir, model}
}

// request joins the fields of a request; see testdata/driver.go.
func request(fields ...string) string { return strings.Join(fields, "\t") }

func parseRequest(lang string, args ...string) string {
	return request(append([]string{"run", lang, "parse:"}, args...)...)
}

func isRefusal(answer string) bool { return strings.HasPrefix(answer, "error") }

func (b build) buildGo(t *testing.T) {
	t.Helper()
	testenv.Write(t, b.dir, "go.mod", "module driver\n\ngo 1.21\n")
	testenv.Write(t, b.dir, "main.go", testenv.Read(t, "testdata/driver.go"))
	testenv.Run(t, b.dir, "go", "vet", "-trimpath", "./params") // this also refuses library calls newer than go.mod
	// With no path in it, a package that has not changed since the last run is in Go's cache.
	testenv.Run(t, b.dir, "go", "build", "-trimpath", "-ldflags=-s", "-gcflags=-dwarf=false", "-o", "go-driver.exe", ".")
}

// answers puts requests to the generated Go, and requires the same answers from the generated C.
func (b build) answers(t *testing.T, requests []string) []string {
	t.Helper()
	b.buildGo(t)
	answers := b.ask(t, "go-driver.exe", requests)
	t.Run("C", func(t *testing.T) {
		var macros strings.Builder
		for f, isUsed := range b.model.Features {
			if isUsed {
				fmt.Fprintf(&macros, "#define HAS_%s\n", prose.SnakeCase(string(f)))
			}
		}
		testenv.Write(t, b.dir, "c/main.c", macros.String()+testenv.Read(t, "testdata/driver.c"))
		level := "-O0"
		if len(b.model.Options) > 200 { // then the search for suggestions takes longer than optimizing
			level = "-O1"
		}
		testenv.Run(t, b.dir, "gcc", "-std=c99", level, "-g1", "-pipe", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "c/main.c", "c/params.c", "-o", "c-driver.exe")
		requireSame(t, requests, b.ask(t, "c-driver.exe", requests, "DRIVER_LOCALE=C"), answers)
	})
	return answers
}

func requireSame(t *testing.T, requests, fromC, fromGo []string) {
	t.Helper()
	for i := range requests {
		if fromC[i] != fromGo[i] {
			t.Fatalf("for %.300q, C says\n%.2000s\nand Go says\n%.2000s", requests[i], fromC[i], fromGo[i])
		}
	}
}

func (b build) ask(t *testing.T, driver string, requests []string, variables ...string) []string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), filepath.Join(b.dir, driver))
	cmd.Env = append(os.Environ(), "LC_CTYPE=", "ASAN_OPTIONS=detect_leaks=0") // containers often forbid the leak check
	cmd.Env = append(cmd.Env, variables...)
	cmd.Stdin = strings.NewReader(strings.Join(requests, "\n") + "\n")
	answers := strings.Split(testenv.Output(t, cmd), "\f")
	if len(answers) != len(requests)+1 {
		t.Fatalf("%d answers to %d requests", len(answers)-1, len(requests))
	}
	return answers[:len(requests)]
}
