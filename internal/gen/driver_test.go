package gen_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/tables"
	"github.com/paramcat/paramcat/internal/testenv"
)

const outputs = "[retired]\nold = \"\"\n[go]\ndir = \"params\"\n[c]\ndir = \"c\"\n[man]\ndir = \"man\"\n"

// A build is a project with every output generated.
type build struct {
	dir   string
	model *tables.Model
}

func generate(t *testing.T, source string, translations ...string) build {
	t.Helper()
	source, err := filepath.Abs(source)
	testenv.Must(t, err)
	b := build{dir: t.TempDir()}
	config := testenv.Write(t, b.dir, "paramcat.toml", fmt.Sprintf("sources = [%q]\n%s", source, outputs))
	p, err := project.Open(t.Context(), project.Inputs{Config: config})
	testenv.Must(t, err)
	_, err = p.Import(translations, "", func() {})
	testenv.Must(t, err)
	changes, err := p.Generate()
	testenv.Must(t, err, commit.Apply(t.Context(), changes))
	b.model, err = p.Model()
	testenv.Must(t, err)
	return b
}

// goAnswers builds the Go driver as Go 1.21, and puts requests to it.
func (b build) goAnswers(t *testing.T, requests []string) []string {
	t.Helper()
	testenv.Write(t, b.dir, "go.mod", "module driver\n\ngo 1.21\n")
	testenv.Write(t, b.dir, "main.go", testenv.Read(t, "testdata/driver.go"))
	testenv.Run(t, b.dir, "go", "vet", "./params") // this also refuses library calls newer than go.mod
	testenv.Run(t, b.dir, "go", "build", "-o", "go-driver.exe", ".")
	return b.ask(t, "go-driver.exe", requests)
}

// requireSameFromC runs the C driver under the sanitizers, as a test of its own.
func (b build) requireSameFromC(t *testing.T, requests, want []string) {
	t.Helper()
	t.Run("C", func(t *testing.T) {
		testenv.Write(t, b.dir, "c/main.c", testenv.Read(t, "testdata/driver.c"))
		testenv.Run(t, b.dir, "gcc", "-std=c99", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "c/main.c", "c/params.c", "-o", "c-driver.exe")
		for i, got := range b.ask(t, "c-driver.exe", requests) {
			if got != want[i] {
				t.Fatalf("for %q, C says\n%.2000s\nand Go says\n%.2000s", requests[i], got, want[i])
			}
		}
	})
}

func (b build) ask(t *testing.T, driver string, requests []string) []string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), filepath.Join(b.dir, driver))
	cmd.Env = append(os.Environ(), "LC_CTYPE=", "ASAN_OPTIONS=detect_leaks=0") // containers often forbid the leak check
	cmd.Stdin = strings.NewReader(strings.Join(requests, "\n") + "\n")
	answers := strings.Split(testenv.Output(t, cmd), "\f")
	if len(answers) != len(requests)+1 {
		t.Fatalf("%d answers to %d requests", len(answers)-1, len(requests))
	}
	return answers[:len(requests)]
}
