package gen_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

// A trial is a small project, and what its parsers do. A key is steps for the driver, with spaces
// between them and "␣" for a space inside one. A step such as A=1 sets a variable for that key alone.
type trial struct {
	project string // see leastProjects
	does    map[string]string
}

var toolRefusal = regexp.MustCompile(`^error \d+\n(?:tool: (.*)\nRun '.* --help' for usage.\nstatus 2\n)?`)

// requireGolden compares what the built Go answers with a file.
func (b build) requireGolden(t *testing.T, name string, requests ...string) {
	t.Helper()
	testenv.Golden(t, "testdata/golden/"+name+".golden", strings.Join(b.ask(t, "go-driver.exe", requests), "\n"))
}

func (tr trial) run(t *testing.T) build {
	t.Helper()
	t.Parallel()
	b := generateLeast(t, t.TempDir(), tr.project)
	var requests []string
	wants := make(map[int]string)
	for key, want := range tr.does {
		steps := strings.Split(key, " ")
		var undo []string
		for ; strings.HasPrefix(steps[0], "TOOL_"); steps = steps[1:] {
			name, value, _ := strings.Cut(steps[0], "=")
			requests = append(requests, request("env", name, value))
			undo = append(undo, request("env", name, "(unset)"))
		}
		wants[len(requests)] = want
		requests = append(append(requests, strings.ReplaceAll(request(append([]string{"run", ""}, steps...)...), "␣", " ")), undo...)
	}
	answers := b.answers(t, requests)
	for i, want := range wants {
		if got := strings.Join(strings.Fields(toolRefusal.ReplaceAllString(answers[i], "$1 ")), " "); got != want {
			t.Errorf("%q:\n got %s\nwant %s", requests[i], got, want)
		}
	}
	return b
}

func TestEachFlagOfAnOptionalValueHasItsOwnShortcut(t *testing.T) {
	trial{aProgram + `
		DEFPARAMENUM3 (C, "-c, -C, --color[=WHEN]", "", auto, never, always, auto)
		DEFSHORTCUT ("--color", "", "color=always")
		DEFSHORTCUT ("-c", "", "color=never")
		DEFPARAMENUM2 (M, "-m, --mode[=MODE]", "", a, a, b)
		DEFSHORTCUT ("--mode", "", "mode=b")
		DEFPARAMSTRING (N, "--name[=NAME]", "", "")
		DEFSHORTCUT ("-n", "", "name=x mode=b")`,
		map[string]string{
			"parse: --color": "color=always@4",
			"parse: -c":      "color=never@4",
			"parse: -m":      "mode=b@4",
			"parse: -n":      "mode=b@4 name=x@4",
		}}.run(t)
}

func TestGoFlagGivesALetterItsOptionalValue(t *testing.T) {
	trial{aProgram + `DEFSYNTAX ("go-flag") DEFPARAM (L, "-l, --list[=MODE]", "", 2, 0, 2)`,
		map[string]string{"parse: -l=0": "list=0@4", "parse: -l x": "<x> list=1@4"},
	}.run(t)
}
