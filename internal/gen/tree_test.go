package gen_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

const vault = `
DEFPROGRAM ("tool", "", "Keep files safe.")
DEFVERSION ("1.4.0")
DEFSHORTCUT ("-V", "", "version")
DEFPARAMCOUNT (OPT_VERBOSE, "-v, --verbose", "Say more.")
DEFPARAMBOOL (OPT_PATHS, "--paths", "Show where files are kept.", false)
DEFLOCAL ("paths")
DEFOPERANDS (0, 0)

DEFGROUP ("sharing", "Commands for sharing")
DEFCOMMAND ("remote", "", "Manage remotes.")

DEFCOMMAND ("remote add, new", "", "Add a remote.")
DEFPARAMSTRING (ARG_NAME, "<NAME>", "What to call it.", "")
DEFPARAM (ARG_PORT, "[PORT]", "Where it listens.", 22, 1, 65535)
DEFPARAMSTRING (OPT_KEY, "--key=FILE", "Sign with FILE.", "")
DEFPARAMBOOL (OPT_AGENT, "--agent", "Sign through the agent.", false)
DEFREQUIRED ("key|agent")

DEFCOMMAND ("put", "", "Store files.")
DEFPARAMSTRING (OPT_PUT_VERSION, "--version=TAG", "Store them as TAG.", "")
DEFPARAMLIST (ARG_FILES, "<FILE>...", "What to store.")
DEFPARAMENUM2 (ARG_WHERE, "<WHERE>", "Where to.", here, here, there)

DEFCOMMAND ("remote-add", "", "Something else.")
DEFPARAMSTRING (OPT_OTHER_KEY, "--key=FILE", "Another key.", "")
DEFCOMMAND ("__apply", "", "")
`

func TestATreeOfCommands(t *testing.T) {
	b := trial{vault, map[string]string{
		"parse:":                             "",
		"parse: --paths":                     "paths=true@4",
		"parse: --paths remote-add":          "[remote-add] paths=true@4",
		"parse: remote-add --paths":          "unknown option '--paths'",
		"parse: remote-add --key=k":          "[remote-add] remote-add.key=k@4",
		"parse: __apply":                     "[__apply]",
		"parse: remote":                      "'tool remote' needs one of these commands: add",
		"parse: remote ad":                   "unknown command 'ad' (did you mean 'add'?)",
		"parse: remote new a --agent":        "[remote add] <a> remote.add.name=a@4 remote.add.agent=true@4",
		"parse: remote add a 80 --key=k":     "[remote add] <a> <80> remote.add.name=a@4 remote.add.port=80@4 remote.add.key=k@4",
		"parse: remote add a":                "one of these options is required: --key, --agent remote.add.name=a@4",
		"parse: remote add --agent":          "the argument <NAME> is missing",
		"parse: remote add a 0":              "'0' is not valid for '[PORT]' (default: 22, range: 1 to 65535)",
		"parse: remote add a 1 2":            "unexpected argument '2'",
		"parse: put a -v b there":            "[put] <a> <b> <there> verbose=1@4 put.file=a,b@4 put.where=there@4",
		"parse: put a":                       "the argument <WHERE> is missing",
		"parse: put a thare":                 "'thare' is not valid for '<WHERE>' (choices: here, there) (did you mean 'there'?)",
		"parse: put --version 2 a here":      "[put] <a> <here> put.version=2@4 put.file=a@4 put.where=here@4",
		"parse: put -V":                      "tool 1.4.0 status 0",
		"parse: --version put":               "tool 1.4.0 status 0",
		"text:remote.add.name=x":             "line 1: unknown option 'remote.add.name' (did you mean 'remote.add.key'?)",
		"TOOL_REMOTE_ADD_NAME=x env:TOOL":    "",
		"TOOL_REMOTE_ADD_AGENT=1 env:TOOL":   "remote.add.agent=true@3",
		"parse: --help=arguments remote add": "Arguments: <NAME> What to call it. [PORT] Where it listens. (default: 22, range: 1 to 65535) status 0",
	}}.run(t)
	b.requireGolden(t, "vault.txt", parseRequest("", "--help"), parseRequest("", "--help", "remote"), parseRequest("", "remote", "new", "-h"), parseRequest("", "help", "put"))
}

func TestACommandOwnsItsStatements(t *testing.T) {
	trial{aProgram + `
		DEFPARAMBOOL (JSON, "--json", "", false)
		DEFPARAMBOOL (YAML, "--yaml", "", false)
		DEFPARAM (JOBS, "--jobs=N", "", 1, 1, 8)
		DEFCOMMAND ("list", "", "")
		DEFCOMMAND ("export", "", "")
		DEFREQUIRED ("jobs")
		DEFEXCLUSIVE ("json yaml")
		DEFCOMMAND ("build", "", "")
		DEFPRESET ("json=true", "jobs=4")
		DEFGROUP ("tuning", "Tuning a build")
		DEFPARAMBOOL (FAST, "--fast", "Hurry.", false)
		DEFCOMMAND ("check", "", "")
		DEFGROUP ("tuning", "Tuning a check")
		DEFPARAMBOOL (SLOW, "--slow", "Linger.", false)`,
		map[string]string{
			"parse:":                               "'tool' needs one of these commands: list, export, build, check",
			"parse: list --json --yaml":            "[list] json=true@4 yaml=true@4",
			"parse: export":                        "option '--jobs' is required",
			"parse: export --jobs=2 --json --yaml": "options '--json' and '--yaml' cannot be used together json=true@4 yaml=true@4 jobs=2@4",
			"parse: build --json":                  "[build] json=true@4 jobs=4@1",
			"parse: build --help=tuning":           "Tuning a build: --fast Hurry. status 0",
			"parse: check --help=tuning":           "Tuning a check: --slow Linger. status 0",
		}}.run(t)
}

func TestAConstraintHoldsOnlyWhereItsOptionsAreSeen(t *testing.T) {
	trial{aProgram + `DEFOPERANDS (0, 0)
		DEFPARAM (FILE_, "--file=N", "", 0) DEFLOCAL ("file") DEFREQUIRED ("file")
		DEFPARAMBOOL (ALL, "--all", "", false)
		DEFEXCLUSIVE ("all one.x two.y")
		DEFCOMMAND ("one", "", "") DEFPARAMBOOL (X, "--x", "", false)
		DEFCOMMAND ("two", "", "") DEFPARAMBOOL (Y, "--y", "", false)`,
		map[string]string{
			"parse:":                     "option '--file' is required",
			"parse: one":                 "[one]",
			"set:two.y=1 parse: one --x": "[one] one.x=true@4 two.y=true@4",
			"parse: two --y --all":       "options '--all' and '--y' cannot be used together all=true@4 two.y=true@4",
		}}.run(t)
}

func TestNamesThatWouldBeAlikeAreToldApart(t *testing.T) {
	b := generateLeast(t, t.TempDir(), vault+`DEFCOMMAND ("paths", "", "") DEFPARAMBOOL (OPT_LONG, "--long", "", false)`+"\n-- more.toml\n[man]\ndir = \"man\"")
	code := b.generatedText(t, "params")
	for _, name := range []string{"CommandRemoteAdd\n", "CommandRemoteSubAdd\n", "OptRemoteAddKey\n", "OptRemoteSubAddSubKey\n", "PathsCommand PathsParams\n"} {
		if !strings.Contains(code, "\t"+name) {
			t.Errorf("there is no %s", name)
		}
	}
	if page := testenv.Read(t, filepath.Join(b.dir, "man/man1/tool-remote-sub-add.1")); !strings.Contains(page, `.BR tool\-remote (1)`) {
		t.Errorf("the page does not refer to its parent's:\n%s", page)
	}
}

func TestTheRivalOfTheHigherOriginWins(t *testing.T) {
	trial{aProgram + `
		DEFPARAMBOOL (JSON, "--json", "", false)
		DEFPARAMBOOL (YAML, "--yaml", "", false)
		DEFPARAMCOUNT (LOUD, "--loud", "")
		DEFEXCLUSIVE ("json yaml loud")
		DEFPARAM (JOBS, "--jobs=N", "", 1, 1, 8)
		DEFPRESET ("json=true", "jobs=4")`,
		map[string]string{
			"TOOL_JSON=1 env:TOOL parse: --yaml":      "yaml=true@4",
			"TOOL_JSON=1 TOOL_YAML=1 env:TOOL parse:": "options 'TOOL_JSON' and 'TOOL_YAML' cannot be used together json=true@3 yaml=true@3 jobs=4@1",
			"text:json=true||yaml=true parse:":        "line 1, 3: options 'json' and 'yaml' cannot be used together json=true@2 yaml=true@2 jobs=4@1",
			"parse: --loud=0 --yaml":                  "yaml=true@4 loud=0@4",
		}}.run(t)
}

func TestARivalThatLosesGetsItsPresetBack(t *testing.T) {
	trial{aProgram + aBool + `DEFPARAM (X, "--x=N", "", 1) DEFPARAM (Y, "--y=N", "", 1) DEFPRESET ("b=false", "x=4") DEFEXCLUSIVE ("x y")`,
		map[string]string{"TOOL_X=2 env:TOOL parse: --y=3": "x=4@1 y=3@4"},
	}.run(t)
}

func TestAPresetDoesNotGiveARequiredOption(t *testing.T) {
	trial{aProgram + aBool + `DEFPARAM (JOBS, "--jobs=N", "Run N.", 1, 1, 8) DEFPRESET ("b=true", "jobs=4") DEFREQUIRED ("jobs")
		DEFPARAM (LOW, "--low=N", "Go low.", 1, INT_MIN, INT_MAX) DEFPARAM (TOP, "--top=N", "Go high.", 1, INT_MIN, 9)`,
		map[string]string{
			"parse: --b": "option '--jobs' is required b=true@4 jobs=4@1",
			"parse: --help=options": "Options: --b Help. --jobs=N Run N. (required) (range: 1 <= x <= 8) --low=N Go low. (default: 1) " +
				"--top=N Go high. (default: 1, range: x <= 9) -h, --help Show this help. status 0",
		}}.run(t)
}

func TestARetiredNameIsNeverMisread(t *testing.T) {
	trial{aProgram + `DEFSYNTAX ("abbreviations") DEFOPERANDS (0, 0)
		DEFPARAMBOOL (ALL, "--delete-all", "", false)
		DEFCOMMAND ("run", "", "")
		DEFPARAMBOOL (DRY, "--dry-run", "", false)
		DEFPARAMBOOL (PRETTY, "--pretent", "", false)
` + "\n-- more.toml\n[retired]\ndelete = \"\"\nwipe = \"delete-all\"\ndelete_all = \"delete-all\"\n\"run.pretend\" = \"run.dry-run\"",
		map[string]string{
			"parse: --delete":            "option '--delete' has been removed",
			"TOOL_DELETE_ALL=1 env:TOOL": "delete-all=true@3",
			"parse: --delete-":           "delete-all=true@4",
			"parse: run --pretend":       "option '--pretend' has been renamed to '--dry-run'",
			"parse: --pretend":           "unknown option '--pretend'",
			"TOOL_WIPE=1 env:TOOL":       "option 'TOOL_WIPE' has been renamed to 'TOOL_DELETE_ALL'",
		}}.run(t)
}

func TestAnErrorShowsNoMoreThanItMust(t *testing.T) {
	trial{aProgram + `DEFSYNTAX ("abbreviations")
		DEFPARAMSTRING (P, "-p, --password=TEXT", "", "")
		DEFPARAMBOOL (V, "-v, --pass-on", "", false)
		DEFPARAMBOOL (H, "--pass-secretly", "", false)
		DEFPARAMSIZE (C, "--cache=SIZE", "", 0)
		DEFHIDDEN ("pass-secretly")`,
		map[string]string{
			"parse: -zphunter2":   "unknown option '-z'",
			"parse: -vzphunter2":  "unknown option '-z'",
			"parse: --pass":       "option '--pass' is ambiguous; it could be --password, --pass-on",
			"parse: -v=3":         "option '-v' takes no value",
			"parse: --cache 10EB": "10EB is too large for '--cache'",
		}}.run(t)
}
