package gen_test

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/gen/docgen"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/testenv"
)

// A new kind fails here until the fixture has it, and then wherever it lacks a row.
func TestEveryKindIsInTheFixtureAndTheRuntime(t *testing.T) {
	params := generateEverything(t).model.Catalog.Params
	for _, kind := range catalog.Kinds() {
		if !slices.ContainsFunc(params, func(p catalog.Param) bool { return p.Kind.Name() == kind.Name() }) {
			t.Errorf("testdata/everything has no %s", kind.Name())
		}
		var row parser.OptionRow
		row.SetKind(string(kind.Name()))
		if row.Kind == nil {
			t.Errorf("the runtime has no %s", kind.Name())
		}
	}
}

func TestGoldenFiles(t *testing.T) {
	b := generateEverything(t)
	read := func(name string) string { return testenv.Read(t, filepath.Join(b.dir, name)) }
	spanish := b.model.Reader(parser.ParseLanguage("es"))
	for name, content := range map[string]string{
		"params.gen.go": read("params/params.gen.go"),
		"tables.gen.go": read("params/tables.gen.go"),
		"texts.gen.go":  read("params/texts.gen.go"),
		"params.h":      read("c/params.h"),
		"tables.c":      regexp.MustCompile(`(?s)static const char program_name.*?locale_row locales\[\] = .*?\n};\n`).FindString(read("c/params.c")),
		"solve.1":       read("man/man1/solve.1"),
		"solve.es.1":    read("man/es/man1/solve.1"),
		"help.es.txt":   b.preview(t, "es", 80),
		"solve.es.md":   docgen.Markdown(spanish),
		"schema.json":   indented(t, docgen.JSONSchema(spanish)),
	} {
		testenv.Golden(t, filepath.Join("testdata", "golden", name+".golden"), content)
	}
}

// Each key is steps for the driver. Origins count from 0: default, preset, file, environment, command line.
var everythingDoes = map[string]string{
	"parse: -vox a -I1 --include 2 b -- -v":                 "<a> <b> <-v> output=x@4 include=1,2@4 verbose=true@4",
	"parse: --chatty --verbose=false --no-elim":             "verbose=false@4 elim=false@4 luby=false@1",
	"parse: -no-luby -rfirst=7 --conflicts=1e5":             "conflicts=100000@4 luby=false@4 rfirst=7@4",
	"parse: --param bias=-2 --decay .5":                     "decay=0.5@4 bias=-2@4",
	"parse: --param=order=random":                           "order=random@4",
	"parse: --param secret=3 --param cache=2KiB":            "secret=3@4 cache=2048@4",
	"parse: -fmode=QUICK":                                   "fmode=fast@4",
	"parse: -fexact":                                        "bias=0@4 fmode=exact@4",
	"parse: -fcheck=all,proof -fno-check=proof":             "fcheck=all@4",
	"parse: --verbose=Yes --conflicts=+5 --gap=1 --gap=Inf": "verbose=true@4 gap=inf@4 conflicts=5@4",
	"parse: -dd --debug":                                    "debug=3@4",
	"parse: -d --debug=5 -d":                                "debug=6@4",
	"file:debug=4 parse: -d":                                "debug=1@4",
	"parse: --memory=2048KiB --timeout=1.5h":                "memory=2M@4 timeout=1h30m0s@4",
	"parse: --memory=3kB --timeout=1500us":                  "memory=3KB@4 timeout=1.5ms@4",
	"parse: --memory=3TB":                                   "option '--memory' must be between 1K and 2TB, not 3TB",
	"parse: --memory=1.5M":                                  "'--memory' takes a size such as 512, 64K or 2GB, not '1.5M'",
	"parse: --timeout=30":                                   "'--timeout' takes a duration such as 90s or 1h30m, not '30'",
	"parse: --timeout=-1s":                                  "'--timeout' must be in the range x >= 0s, not -1s",
	"parse: -Xxy":                                           "Xx=y@4",

	"parse: -O0":                         "include=/opt@1 optimize=0@4 elim=false@1 luby=false@1 max-depth=1@1",
	"parse: -O0 -v --elim -Ix":           "include=x@4 verbose=true@4 optimize=0@4 elim=true@4 max-depth=2@1",
	"set:optimize=0 set:optimize=1":      "optimize=1@4",
	"set:fcheck=all file:fcheck=proof":   "fcheck=all@4",
	"set:fmode=fast file:fmode=exact":    "fmode=fast@4",
	"set:max-depth=5 file:max-depth=6":   "max-depth=5@4",
	"env:APP file:max-depth=6":           "max-depth=7@3",
	"env:APP parse: --param max-depth=9": "max-depth=9@4",
	"env:DOT":                            "disk.quota=3@3",
	"file:include=a file:include=b":      "include=a,b@2",
	"file:include=a parse: -Ib":          "include=b@4",
	"file:elim=1 set:optimize=0":         "include=/opt@1 optimize=0@4 elim=true@2 max-depth=1@1",

	"parse: -v --verb":             "unknown option '--verb' (did you mean '--verbose'?)",
	"parse: --out x":               "option '--out' has been renamed to '--output'",
	"parse: --param depth=1":       "parameter 'depth' has been renamed to 'max-depth'",
	"parse: --max-depth=1":         "unknown option '--max-depth' (did you mean '--param max-depth'?)",
	"parse: --param secrett=1":     "unknown parameter 'secrett'",
	"parse: --param max-depth=1e1": "parameter 'max-depth' takes an integer, not '1e1'",
	"parse: --param max-depth=65":  "parameter 'max-depth' must be between 1 and 64, not 65",
	"parse: --param order=randon":  "parameter 'order' cannot be 'randon'; the choices are oldest, newest, random (did you mean 'random'?)",
	"parse: --decay=1":             "'--decay' must be in the range 0 < x < 1, not 1",
	"parse: --decay=0":             "'--decay' must be in the range 0 < x < 1, not 0",
	"parse: --decay=nan":           "'--decay' takes a number, not 'nan'",
	"parse: --decay=0,5":           "'--decay' takes a number, not '0,5'",
	"parse: --conflicts=1.5":       "option '--conflicts' takes an integer, not '1.5'",
	"parse: --elim=maybe":          "'--elim' takes true or false, not 'maybe'",
	"parse: --param bias=+1":       "parameter 'bias' takes an integer, not '+1'",
	"parse: --decay=inf":           "'--decay' takes a number, not 'inf'",
	"parse: --gap=-inf":            "'--gap' must be in the range x >= 0, not -inf",
	"parse: --elim=ture":           "'--elim' takes true or false, not 'ture' (did you mean 'true'?)",
	"parse: --param decay=.5":      "unknown parameter 'decay' (did you mean '--decay'?)",
	"parse: --no-elim=1":           "option '--no-elim' takes no value",
	"parse: -rfirst 3":             "option '-rfirst' needs a value (did you mean '-rfirst='?)",
	"parse: -oracle 3":             "option '-oracle' needs a value (did you mean '-oracle='?)",
	"parse: -oracel=3":             "unknown option '-oracel' (did you mean '-oracle='?)",
	"parse: -offline-mode=true":    "option '-offline-mode' takes no value",
	"parse: -ofline-mod":           "unknown option '-ofline-mod' (did you mean '-offline-mode'?)",
	"parse: -offline":              "unknown option '-offline' (did you mean '-offline-mode'?)",
	"parse: -oreport":              "output=report@4",
	"parse: --no-verbose":          "unknown option '--no-verbose'",
	"parse: -vo":                   "option '-o' needs a value",
	"parse: -fcheck=none,all":      "'-fcheck' cannot be 'none,all', since those choices exclude each other",
	"parse: --help=serch":          "there is no help on 'serch'; the groups are options, search, params (did you mean 'search'?)",
	"env:BAD":                      "parameter 'BAD_BIAS' must be between -5 and 5, not 6",
}

var refusal = regexp.MustCompile(`^error \d+\nsolve: (.*)\nRun 'solve --help' for usage.\nstatus 2\n$`)

func TestEverything(t *testing.T) {
	t.Parallel()
	b := generateEverything(t)
	requests := []string{
		request("env", "APP_MAX_DEPTH", "7"), request("env", "APP_BIAS", ""), request("env", "DOT_DISK_QUOTA", "3"),
		request("env", "BAD_BIAS", "6"), request("env", "BAD_DECAY", "0.5"),
	}
	wants := make([]string, len(requests))
	for steps, want := range everythingDoes {
		requests = append(requests, request("run", "", strings.ReplaceAll(steps, " ", "\t")))
		wants = append(wants, want)
	}
	answers := b.requireAgreement(t, append(requests, request("list", ""), parseRequest("es", "--help=search")), 30, 80)
	for i, want := range wants {
		if got := strings.Join(strings.Fields(refusal.ReplaceAllString(answers[i], "$1")), " "); got != want {
			t.Errorf("%q:\n got %s\nwant %s", requests[i], got, want)
		}
	}
	testenv.Golden(t, "testdata/golden/answers.txt.golden", strings.Join(answers[len(wants):], "\n"))
	b.requireValidOutput(t)

	t.Run("a decimal comma changes nothing", func(t *testing.T) {
		testenv.Tool(t, "gcc")
		compile := exec.CommandContext(t.Context(), testenv.Tool(t, "localedef"), "-i", "de_DE", "-f", "UTF-8", filepath.Join(b.dir, "de_DE.UTF-8"))
		if compile.Run() != nil {
			testenv.Missing(t, "the source of the locale de_DE")
		}
		requests := b.randomRequests()
		requireSame(t, requests, b.ask(t, "c-driver.exe", requests, "LOCPATH="+b.dir, "DRIVER_LOCALE=de_DE.UTF-8"), b.ask(t, "go-driver.exe", requests))
	})
	t.Run("a list in C has a limit", func(t *testing.T) {
		testenv.Tool(t, "gcc")
		items := slices.Repeat([]string{"-Ix"}, 257)
		answers := b.ask(t, "c-driver.exe", []string{parseRequest("", items[1:]...), parseRequest("", items...)}, "DRIVER_LOCALE=C")
		if strings.Count(answers[0], "x") != 256 || !strings.Contains(answers[1], "more than 256 times") {
			t.Errorf("got %q", answers)
		}
	})
}

func TestFieldsAreTyped(t *testing.T) {
	t.Parallel()
	b := generateEverything(t)
	const want = "x 2 1 1 0.25 100000 -2 1 1\nno se puede leer f\n\t{sí}  o\nno? "
	args := strings.Fields("-ox -Ia -Ib -v -O1 --decay=.25 --conflicts=1e5 --param bias=-2 -fcheck=proof")
	testenv.Write(t, b.dir, "go.mod", "module driver\n\ngo 1.21\n")
	testenv.Write(t, b.dir, "main.go", testenv.Read(t, "testdata/typed.go"))
	if got := testenv.Run(t, b.dir, "go", append([]string{"run", "."}, args...)...); got != want {
		t.Errorf("Go prints %q", got)
	}
	testenv.Write(t, b.dir, "c/main.c", testenv.Read(t, "testdata/typed.c"))
	testenv.Run(t, b.dir, "gcc", "-Wall", "-Werror", "c/main.c", "c/params.c", "-o", "typed.exe")
	if got := testenv.Run(t, b.dir, filepath.Join(b.dir, "typed.exe"), args...); got != want {
		t.Errorf("C prints %q", got)
	}
	testenv.Run(t, b.dir, "gcc", "-c", "c/params.c", "-o", "params.o")
	if needs := testenv.Run(t, b.dir, "nm", "-u", "params.o"); regexp.MustCompile(`alloc|strdup`).MatchString(needs) {
		t.Errorf("the generated C allocates:\n%s", needs)
	}
}
