package gen_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/gen/docgen"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/testenv"
)

// generatePick builds the project that has commands.
func generatePick(t *testing.T) build {
	t.Helper()
	dir := t.TempDir()
	testenv.Must(t, os.CopyFS(dir, os.DirFS("testdata/pick")))
	return generateIn(t, dir)
}

// Each key is steps for the driver. After a refusal comes the command that its advice names.
var pickDoes = map[string]string{
	"parse: tea index":          "<tea> <index>",
	"parse: -- index":           "<index>",
	"parse: -v index -vfox dir": "[index] <dir> verbose=2@4 index.output=x@4 index.force=true@4",
	"file:index.output=x parse: index --param depth=3 dir": "[index] <dir> index.output=x@2 index.depth=3@4",
	"parse: index dir":                                  "option '--output' is required; pick index",
	"parse: index -ox --keep -f dir":                    "options '--force' and '--keep' cannot be used together; pick index index.output=x@4 index.force=true@4 index.keep=true@4",
	"file:index.keep=1 parse: index -fox --keep=no dir": "[index] <dir> index.output=x@4 index.force=true@4 index.keep=false@4",
	"set:index.keep=1 set:index.force=1 parse: x":       "<x> index.force=true@4 index.keep=true@4",
	"parse: index --vers":                               "pick 1.4.0 status 0",
	"parse: --ver":                                      "option '--ver' is ambiguous; it could be --verbose, --version; pick",
	"parse: --":                                         "'pick' needs an argument; pick",
	"parse: --=x":                                       "option '--' is ambiguous; it could be --color, --verbose, --quiet, --help, --version; pick",
	"parse: debug x -v":                                 "[debug] <x> <-v>",
	"env:PICK":                                          "color=always@3",
	"parse: remote -f add a b --loud":                   "[remote add] <a> <b> verbose=3@4 remote.force=true@4",
	"parse: remote":                                     "'pick remote' needs one of these commands: add; pick remote",
	"parse: debug -deep":                                "[debug] debug.deep=true@4",
	"set:index.force=1 parse: --color x":                "<x> color=auto@4 index.force=true@4",
	"parse: -vv --color=always -qv x":                   "<x> color=never@4 verbose=1@4",
	"parse: --gap=1 x":                                  "<x> gap=1@4",
	"parse: --gab x":                                    "unknown option '--gab'; pick",
	"parse: --force index":                              "unknown option '--force'; pick",
	"parse: --param depth=3 x":                          "unknown parameter 'depth'; pick",
	"parse: index --forse":                              "unknown option '--forse' (did you mean '--force'?); pick index",
	"parse: index --loud":                               "unknown option '--loud'; pick index",
	"parse: remote ad":                                  "unknown command 'ad' (did you mean 'add'?); pick remote",
	"parse: remote -- add":                              "unexpected argument 'add'; pick remote",
	"parse: help indx":                                  "unknown command 'indx' (did you mean 'index'?); pick",
	"parse: help debig":                                 "unknown command 'debig'; pick",
	"parse: -v":                                         "'pick' needs an argument; pick",
	"parse: index a b c":                                "unexpected argument 'b'; pick index",
	"parse: remote add a":                               "an argument is missing after 'a'; pick remote add",
}

var pickRefusal = regexp.MustCompile(`^error \d+\npick: (.*)\nRun '(.*) --help' for usage.\nstatus 2\n`)

func TestPick(t *testing.T) {
	t.Parallel()
	b := generatePick(t)
	requests := []string{request("env", "PICK_COLOR", "always"), request("env", "PICK_VERBOSE", "2")}
	wants := make([]string, len(requests))
	for steps, want := range pickDoes {
		requests = append(requests, request("run", "", strings.ReplaceAll(steps, " ", "\t")))
		wants = append(wants, want)
	}
	helps := []string{
		parseRequest("es", "--help"), parseRequest("es", "index", "--help"), parseRequest("es", "help", "index"), parseRequest("", "remote", "help", "add"),
	}
	answers := b.requireAgreement(t, append(requests, helps...), 30, 80)
	for i, want := range wants {
		if got := strings.Join(strings.Fields(toolRefusal.ReplaceAllString(pickRefusal.ReplaceAllString(answers[i], "$1; $2 "), "")), " "); got != want {
			t.Errorf("%q:\n got %s\nwant %s", requests[i], got, want)
		}
	}
	testenv.Golden(t, "testdata/golden/pick.txt.golden", strings.Join(answers[len(wants):], "\n"))
	b.requireValidOutput(t)
}

func TestGoldenFilesOfPick(t *testing.T) {
	b := generatePick(t)
	read := func(name string) string { return testenv.Read(t, filepath.Join(b.dir, name)) }
	for name, content := range map[string]string{
		"pick.tables.gen.go": read("params/tables.gen.go"),
		"pick.1":             read("man/man1/pick.1"),
		"pick-index.es.1":    read("man/es/man1/pick-index.1"),
		"pick.md":            docgen.Markdown(b.model.Reader(parser.Language{})),
	} {
		testenv.Golden(t, filepath.Join("testdata", "golden", name+".golden"), content)
	}
}
