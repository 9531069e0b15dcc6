package gen_test

import (
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

const tuned = aProgram + `
DEFVERSION ("2.1")
DEFENVIRONMENT ("TOOL")
DEFPARAMENUM3 (OPT_LEVEL, "-O, --level=N", "Try harder.", 1, 1, 2, 3)
DEFPARAM (PARAM_INSNS, "max-insns", "The most to inline.", 30, 0, 400)
DEFPRESET ("level=2", "max-insns=60")
DEFPRESET ("level=3", "max-insns=90")
DEFPARAMBOOL (OPT_JSON, "--json", "Write JSON.", false)
DEFPARAM (OPT_WIDTH, "--width=N", "Wrap at N.", 80, 1, 200)
DEFEXCLUSIVE ("json width")
`

func TestHelpOnOneOption(t *testing.T) {
	const level = "-O, --level=N Try harder. (default: 1, choices: 1, 2, 3) Variable: TOOL_LEVEL status 0"
	trial{tuned + `DEFPARAM (X, "trace", "", 0) DEFHIDDEN ("trace")`, map[string]string{
		"parse: --help=max-insns": "max-insns The most to inline. (default: 30, range: 0 to 400) " +
			"With level=2, the default is 60. With level=3, the default is 90. Variable: TOOL_MAX_INSNS status 0",
		"parse: --help=level":    level,
		"parse: --help=-O":       level,
		"parse: --help=json":     "--json Write JSON. Not with --width. Variable: TOOL_JSON status 0",
		"parse: --help=max-isns": "there is no help on 'max-isns'; the groups are options, params (did you mean 'max-insns'?)",
		"parse: --help=trace":    "there is no help on 'trace'; the groups are options, params",
	}}.run(t)
}

func TestADeprecatedNameStillWorksAndWarns(t *testing.T) {
	const source = tuned + `
		DEFPARAMBOOL (OPT_GCSE, "-f[no-]gcse", "", true)
		DEFPARAMBOOL (OPT_CACHE, "-c, --use-cache", "Keep results.", false)
		DEFPARAMENUM2 (OPT_COLOR, "--color[=WHEN]", "", never, never, auto)
		DEFSHORTCUT ("--color", "", "color=auto")
		DEFSHORTCUT ("--fast", "", "use-cache=true")
		DEFDEPRECATED ("insns=max-insns columns=width w=width fcse=fgcse colour=color use-cache force=run.force")
		DEFOPERANDS (0, 0)
		DEFCOMMAND ("run", "", "")
		DEFPARAMBOOL (OPT_FORCE, "--force", "", false)
		DEFDEPRECATED ("overwrite=force")`
	use := func(old, now string) string { return "tool: '" + old + "' is deprecated; use '" + now + "' instead " }
	trial{source, map[string]string{
		"parse: --param insns=5":                 use("--param insns", "--param max-insns") + "max-insns=5@4",
		"parse: --columns 7 -w8":                 use("--columns", "--width") + use("-w", "--width") + "width=8@4",
		"parse: -fno-cse --colour":               use("-fcse", "-fgcse") + use("--colour", "--color") + "fgcse=false@4 color=auto@4",
		"parse: -c":                              "tool: '--use-cache' is deprecated use-cache=true@4",
		"parse: --fast":                          "use-cache=true@4",
		"parse: run --overwrite":                 "[run] " + use("--overwrite", "--force") + "run.force=true@4",
		"parse: --force":                         use("--force", "run --force") + "run.force=true@4",
		"parse: --insns=1":                       "unknown option '--insns'",
		"text:insns=1||max-insns=2":              "tool: line 1: 'insns' is deprecated; use 'max-insns' instead max-insns=2@2",
		"parse: run --force":                     "[run] run.force=true@4",
		"text:|force=true":                       "tool: line 2: 'force' is deprecated; use 'run.force' instead run.force=true@2",
		"TOOL_INSNS=4 env:TOOL":                  use("TOOL_INSNS", "TOOL_MAX_INSNS") + "max-insns=4@3",
		"TOOL_INSNS=4 TOOL_MAX_INSNS=5 env:TOOL": use("TOOL_INSNS", "TOOL_MAX_INSNS") + "max-insns=5@3",
		"TOOL_USE_CACHE=1 env:TOOL parse: -c":    "tool: 'TOOL_USE_CACHE' is deprecated tool: '--use-cache' is deprecated use-cache=true@4",
		"parse: --param insns=401":               "parameter 'insns' must be between 0 and 400, not 401",
		"parse: --colums=1":                      "unknown option '--colums' (did you mean '--color'?)",
		"parse: --help=use-cache":                "there is no help on 'use-cache'; the groups are commands, options, params",
		"text:width=3 file:json=true parse:":     "options 'json' and 'width' cannot be used together json=true@2 width=3@2",
		"file:width=3 text:json=true parse:":     "line 1: options 'json' and 'width' cannot be used together json=true@2 width=3@2",
	}}.run(t)
}

func TestAllSettingsReplayAfterAPresetChanges(t *testing.T) {
	const (
		source = tuned + `DEFPARAMENUM1 (S, "--shell=X", "", "", sh) DEFPARAM (C, "cache", "", 1) DEFDEPRECATED ("cache")
			DEFOPERANDS (0, 0) DEFCOMMAND ("sign", "", "") DEFPARAMSTRING (K, "--key=FILE", "", "") DEFREQUIRED ("key")`
		recorded = `# tool 2.1|level = "2"|max-insns = 60|json = true|# width = 80|# shell = ""|# cache = 1|# sign.key = ""`
	)
	t.Run("recording", func(t *testing.T) {
		trial{source, map[string]string{
			"set:level=2 set:json=true all:": strings.ReplaceAll(recorded, "|", " ") + " level=2@4 max-insns=60@1 json=true@4",
		}}.run(t)
	})
	t.Run("replaying", func(t *testing.T) {
		trial{strings.Replace(source, "max-insns=60", "max-insns=70", 1), map[string]string{
			"text:" + strings.ReplaceAll(recorded, " ", "␣") + " parse:": "level=2@2 max-insns=60@2 json=true@2",
		}}.run(t)
	})
}

func TestAnOptionThatIsPinnedOnlyIfGiven(t *testing.T) {
	trial{aProgram + `DEFENVIRONMENT ("TOOL json paths")
		DEFPARAMBOOL (A, "--json", "", false) DEFPARAMBOOL (B, "--xml", "", false) DEFEXCLUSIVE ("json xml")
		DEFPARAMBOOL (C, "--batch", "", false) DEFPRESET ("batch=true", "json=true")
		DEFPARAMLIST (D, "--paths=DIR", "") DEFDEPRECATED ("paths")`, map[string]string{
		"all:":                  "# tool # json = false xml = false batch = false # paths = []",
		"set:json=true all:":    "# tool json = true xml = false batch = false # paths = [] json=true@4",
		"TOOL_XML=1 env:TOOL":   "",
		"TOOL_PATHS=a env:TOOL": "tool: 'TOOL_PATHS' is deprecated paths=a@3",
	}}.run(t)
}

func TestASecretIsNeverShown(t *testing.T) {
	b := trial{aProgram + `DEFENVIRONMENT ("TOOL")
		DEFPARAMSTRING (P, "--password=TEXT", "", "") DEFPARAM (N, "--pin=N, -NUM", "", 0, 0, 9999) DEFSECRET ("password pin")`, map[string]string{
		"TOOL_PASSWORD=hunter2 env:TOOL write: all:": "# password = *** # pin = *** # tool # password = *** # pin = *** password=hunter2@3",
		"parse: --pin=12x":                           "option '--pin' takes an integer, not '***'",
		"parse: -12345":                              "option '-NUM' must be between 0 and 9999, not ***",
		"text:pin=12345":                             "line 1: option 'pin' must be between 0 and 9999, not ***",
	}}.run(t)
	testenv.Write(t, b.dir, "main.go", `package main

import (
	"driver/params"
	"fmt"
	"os"
)

func main() {
	p, _ := params.ParseOrExit()
	fmt.Println(p.String(), p.ListOptions(params.Language{})[0].Value, p.Password)
	refuse := func(text string) error { return fmt.Errorf("%q is too short", text) }
	os.Stderr = os.Stdout
	params.ParseOrExit(params.On(params.OptPassword, refuse), params.UsageStatus(0))
}
`)
	const want = "password=*** *** hunter2\ntool: '***' is not valid for '--password': \"***\" is too short\n"
	if got := testenv.Run(t, b.dir, "go", "run", ".", "--password=hunter2"); !strings.HasPrefix(got, want) {
		t.Errorf("got %q", got)
	}
}
