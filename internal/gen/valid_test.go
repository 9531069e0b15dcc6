package gen_test

import (
	"fmt"
	"go/format"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/paramcat/paramcat/internal/testenv"
)

func (b build) glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(b.dir, pattern))
	testenv.Must(t, err)
	return paths
}

func (b build) requireFormatted(t *testing.T) {
	t.Helper()
	for _, path := range b.glob(t, "params/*.go") {
		source := testenv.Read(t, path)
		formatted, err := format.Source([]byte(source))
		testenv.Must(t, err)
		if change := diff.Diff(path, []byte(source), "gofmt", formatted); change != nil {
			t.Errorf("gofmt would change this:\n%.2000s", change)
		}
	}
}

// requireValidOutput gives every output to the tools that judge its language.
func (b build) requireValidOutput(t *testing.T) {
	t.Helper()
	b.requireFormatted(t)
	for _, compiler := range []string{"gcc -std=c99", "clang -std=c99", "g++ -std=c++11 -xc++", "clang++ -std=c++11 -xc++"} {
		t.Run(compiler, func(t *testing.T) {
			words := strings.Fields(compiler + " -O2 -Wall -Wextra -Wpedantic -Werror -c c/params.c -o " + os.DevNull)
			testenv.Run(t, b.dir, words[0], words[1:]...)
		})
	}
	t.Run("after the system's headers", func(t *testing.T) {
		var source strings.Builder
		for header := range strings.FieldsSeq("errno fcntl limits math netdb signal stdint stdlib time unistd sys/socket sys/stat sys/wait") {
			fmt.Fprintf(&source, "#include <%s.h>\n", header)
		}
		testenv.Write(t, b.dir, "c/user.c", source.String()+"#include \"params.h\"\n")
		testenv.Run(t, b.dir, "gcc", "-D_GNU_SOURCE", "-Werror", "-fsyntax-only", "c/user.c")
	})
	t.Run("mandoc", func(t *testing.T) {
		testenv.Run(t, b.dir, "mandoc", slices.Concat([]string{"-T", "lint", "-W", "error"}, b.glob(t, "man/man?/*"), b.glob(t, "man/*/man?/*"))...)
	})
}

func TestTheLeastProgramCompilesWithoutAWarning(t *testing.T) {
	t.Parallel()
	b := generateLeast(t, t.TempDir(), aProgram+`DEFPARAM (A, "--depth=N", "", 8, 1, 64)`)
	testenv.Run(t, b.dir, "gcc", "-O2", "-Wall", "-Wextra", "-Wconversion", "-Werror", "-c", "c/params.c")
}

func TestAwkwardTextStaysText(t *testing.T) {
	t.Parallel()
	b := generate(t, "testdata/awkward/params.def", "testdata/awkward/locales/ja.po")
	b.requireAgreement(t, nil, 10, 11, 25, 40, 67, 68, 80, 120)
	b.requireValidOutput(t)

	typed := []string{
		"90% of %s %n %d, \"quoted\" 'twice' `raw` {{.X}} {name} params_set",
		`Ends */ and /* opens, ??/ or ???( \`, `One two three \ four`, `.SH not a request \fB \n`, "'br neither, café1",
	}
	requireAll := func(t *testing.T, output string) {
		t.Helper()
		for _, text := range typed {
			if !strings.Contains(output, text) {
				t.Errorf("%q is not in\n%s", text, output)
			}
		}
	}
	requireAll(t, b.preview(t, "", 200))
	t.Run("man", func(t *testing.T) {
		requireAll(t, testenv.Run(t, b.dir, "mandoc", "-T", "utf8", "-O", "width=200", "man/man7/params.7"))
	})

	for width := 30; width < 90; width++ {
		help := b.preview(t, "ja", width)
		if strings.Count(help, "max-inline-insns") != 2 || regexp.MustCompile(`\n *[、。）」ー]|[（「]\n`).MatchString(help) {
			t.Errorf("a line breaks in the wrong place at width %d:\n%s", width, help)
		}
	}
}
