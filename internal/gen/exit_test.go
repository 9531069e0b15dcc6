package gen_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

const (
	goMain = `package main

import (
	"fmt"

	"example/params"
)

func main() {
	p, operands := params.ParseOrExit()
	fmt.Println(p.Index.Output, operands[0])
}
`
	cMain = `#include "params.h"

int main(int argc, char **argv)
{
    struct params p;
    params_parse_or_exit(&p, &argc, argv);
    printf("%s %s\n", p.index.output, argv[1]);
}
`
)

func TestOneCallDoesWhatEveryMainRepeats(t *testing.T) {
	t.Parallel()
	b := generatePick(t)
	testenv.Write(t, b.dir, "go.mod", "module example\n\ngo 1.21\n")
	testenv.Write(t, b.dir, "main.go", goMain)
	testenv.Write(t, b.dir, "c/main.c", cMain)
	for name, command := range map[string][]string{
		"go.exe": {"go", "build", "-ldflags", "-X example/params.Version=2.0", "-o", "go.exe", "."},
		"c.exe":  {"gcc", `-DPARAMS_VERSION="2.0"`, "c/main.c", "c/params.c", "-o", "c.exe"},
	} {
		t.Run(name, func(t *testing.T) {
			testenv.Run(t, b.dir, command[0], command[1:]...)
			requireWholeProgram(t, filepath.Join(b.dir, name))
		})
	}
}

func requireWholeProgram(t *testing.T, program string) {
	t.Helper()
	for line, want := range map[string]string{
		"PICK_INDEX_OUTPUT=x; index dir":               "0 x dir\n",
		"; index dir":                                  "2 pick: option '--output' is required\n",
		"PICK_INDEX_DEPTH=99 PICK_INDEX_OUTPUT=x; tea": "0  tea\n",
		"PICK_COLOR=red; tea":                          "2 pick: option 'PICK_COLOR' cannot be 'red'",
		"PICK_COLOR=red; --version":                    "0 pick 2.0\n",
		"LC_ALL=es_ES.UTF-8; remote ad":                "2 pick: orden desconocida",
		"COLUMNS=20; remote add --help":                "0 Usage: pick remote\nadd NAME URL\n",
		"COLUMNS=20x; remote add --help":               "0 Usage: pick remote add NAME URL\n",
	} {
		variables, args, _ := strings.Cut(line, ";")
		cmd := exec.CommandContext(t.Context(), program, strings.Fields(args)...)
		cmd.Env = append(append(os.Environ(), "LC_ALL=C", "LANGUAGE=", "COLUMNS="), strings.Fields(variables)...)
		output, _ := cmd.CombinedOutput() // the status is compared
		if got := fmt.Sprintf("%d %s", cmd.ProcessState.ExitCode(), output); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
	t.Run("in a terminal", func(t *testing.T) {
		output := testenv.Run(t, ".", "script", "--quiet", "--command", "stty cols 20; COLUMNS= LC_ALL=C '"+program+"' remote add --help", os.DevNull)
		if !strings.Contains(output, "Usage: pick remote\r\nadd NAME URL") {
			t.Errorf("got %q", output)
		}
	})
}
