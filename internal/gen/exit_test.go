package gen_test

import (
	"fmt"
	"maps"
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

func TestOneCallReadsTheFileOfSettings(t *testing.T) {
	t.Parallel()
	b := generateLeast(t, t.TempDir(), aProgram+`DEFENVIRONMENT ("TOOL")
		DEFPARAMSTRING (OPT_FILE, "--file=FILE", "", "absent.toml") DEFSETTINGS ("file")
		DEFPARAMSTRING (OPT_NAME, "--name=NAME", "", "") DEFPARAM (OPT_A, "a", "", 0) DEFPARAM (OPT_B, "b", "", 0)
		DEFEXCLUSIVE ("a b") DEFDEPRECATED ("old=a")`)
	for name, content := range map[string]string{
		"go.mod": "module example\n\ngo 1.21\n",
		"main.go": `package main
			import ("errors"; "example/params"; "fmt")
			func main() {
				p, _ := params.ParseOrExit(params.On(params.OptName, func(name string) error { return map[string]error{"nobody": errors.New("who?")}[name] }))
				fmt.Println(p.Name, p.A)
			}`,
		"c/main.c": `#include "params.h"
			int main(int argc, char **argv) { struct params p; params_parse_or_exit(&p, &argc, argv); printf("%s %d\n", p.name, p.a); }`,
		"good": "\uFEFFname = 'x'\r\na = 1\r\n", "bad": "\nb = x", "rivals": "a = 1\nb = 1", "old": "\nold = 3", "nobody": "name = nobody",
		"full": "name = x #" + strings.Repeat("#", 1<<20-10), "large": strings.Repeat("#", 1<<20+1), "wide": "\xff\xfea\x00=\x002\x00",
	} {
		testenv.Write(t, b.dir, name, content)
	}
	testenv.Run(t, b.dir, "go", "build", "-o", "go.exe", ".")
	t.Run("Go", func(t *testing.T) {
		requireReadsSettings(t, b.dir, "./go.exe", map[string]string{"--file wide": "0  2\n", "--file nobody": "2 tool: nobody:1: 'nobody' is not valid for 'name': who?"})
	})
	t.Run("C", func(t *testing.T) {
		testenv.Run(t, b.dir, "gcc", "-fsanitize=undefined", "c/main.c", "c/params.c", "-o", "c.exe")
		requireReadsSettings(t, b.dir, "./c.exe", map[string]string{"--file wide": "2 tool: cannot read 'wide': invalid"})
	})
}

func requireReadsSettings(t *testing.T, dir, program string, wants map[string]string) {
	t.Helper()
	maps.Copy(wants, map[string]string{
		"":                        "0  0\n",
		"--file good":             "0 x 1\n",
		"--file -":                "0 piped 0\n",
		"--param a=5 --file good": "0 x 5\n",
		"--param b=5 --file good": "0 x 0\n",
		"--file full":             "0 x 0\n",
		"--file old":              "0 tool: old:2: 'old' is deprecated; use 'a' instead\n 3\n",
		"--file bad --help":       "0 usage",
		"--file bad":              "2 tool: bad:2: parameter 'b' takes an integer, not 'x'\n",
		"--file rivals":           "2 tool: rivals:1, 2: options 'a' and 'b' cannot be used together\n",
		"--file absent.toml":      "2 tool: cannot read 'absent.toml': no such file or directory\n",
		"--file c":                "2 tool: cannot read 'c': is a directory\n",
		"--file large":            "2 tool: cannot read 'large': file too large\n",
	})
	for args, want := range wants {
		cmd := exec.CommandContext(t.Context(), program, strings.Fields(args)...)
		cmd.Dir = dir
		cmd.Env = append(os.Environ(), "LC_ALL=C")
		cmd.Stdin = strings.NewReader("name = piped")
		output, _ := cmd.CombinedOutput() // the status is compared
		if got := fmt.Sprintf("%d %s", cmd.ProcessState.ExitCode(), output); !strings.HasPrefix(strings.ToLower(got), want) {
			t.Errorf("%s: got %q, want %q", args, got, want)
		}
	}
}
