package paramsdef_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/paramsdef"
)

const someOptions = `DEFPROGRAM ("tool", "", "")
DEFPARAMCOUNT (V, "-v, --verbose", "") DEFPARAMBOOL (F, "--force", "", false)
`

// Each source follows someOptions, so its mistake is on line 3.
var mistakenStatements = map[string]string{
	`DEFSHORTCUT ("-q", "", "verbos=0")`:                `there is no option named "verbos"`,
	`DEFSHORTCUT ("-q", "", "verbose=loud")`:            `bad value for "verbose"`,
	`DEFSHORTCUT ("-q", "", "")`:                        "from 1 to 16 settings",
	`DEFSHORTCUT ("--quiet=N", "", "verbose=0")`:        `"--quiet=N" cannot be a shortcut`,
	`DEFSHORTCUT ("quiet", "", "verbose=0")`:            `"quiet" cannot be a shortcut`,
	`DEFSHORTCUT ("--force", "", "verbose=0")`:          "are both spelt --force",
	`DEFSHORTCUT ("-v", "", "verbose=2")`:               "has the spelling -v twice",
	`DEFSHORTCUT ("--help", "", "verbose=0")`:           "has its own --help",
	`DEFPARAMENUM2 (C, "--color[=W]", "", a, a, b)`:     "nothing says what it is then",
	`DEFPARAM (N, "--n[=N]", "", 5, 2, 9)`:              "nothing says what it is then",
	`DEFPARAM (N, "--[no-]n[=N]", "", 5, 1, 9)`:         "--no-n stands for 0",
	`DEFPARAMSTRING (S, "--[no-]s[=S]", "", "")`:        "has a [no-] form",
	`DEFPARAMSTRING (S, "--s[=]", "", "")`:              "must show its optional value",
	`DEFCOMMAND ("remote add", "", "")`:                 `the command "remote" is not defined`,
	`DEFCOMMAND ("a  b", "", "")`:                       "is not a command's name",
	`DEFCOMMAND ("", "", "")`:                           "is not a command's name",
	`DEFCOMMAND ("a a a a a a a a a", "", "")`:          "limit of 8",
	`DEFCOMMAND ("a", "", "") DEFCOMMAND ("a", "", "")`: "is defined already",
	`DEFPARAMBOOL (A, "--a-x", "", false) DEFCOMMAND ("a", "", "") DEFPARAMBOOL (B, "--x", "", false)`:                              `"a-x" and "a.x" would share the variable A_X`,
	`DEFCOMMAND ("a, b", "", "") DEFCOMMAND ("b", "", "")`:                                                                          `the command "b" is defined already`,
	`DEFPARAMSTRING (A, "<A>...", "", "")`:                                                                                          `an operand has "..." if it is a list`,
	`DEFPARAMLIST (A, "[A...]", "") DEFPARAMSTRING (B, "[B]", "", "")`:                                                              "nothing would tell which arguments are for [B]",
	`DEFPARAMSTRING (A, "<A>", "", "") DEFOPERANDS (0, 1)`:                                                                          "cannot have a DEFOPERANDS too",
	`DEFEXCLUSIVE ("force|verbose force")`:                                                                                          "only required options have alternatives",
	`DEFSHORTCUT ("-V", "", "version")`:                                                                                             "there is no --version",
	`DEFPARAM (N, "--n[=N]", "", 0) DEFSHORTCUT ("--n", "", "n=2 force=true")`:                                                      "has the spelling --n twice",
	`DEFCOMMAND ("a", "", "") DEFPARAM (X, "--x", "", 0) DEFCOMMAND ("b", "", "") DEFPARAM (Y, "--y", "", 0) DEFREQUIRED ("y|a.x")`: `the command "b" does not have "a.x"`,
	`DEFDEPRECATED ("forse")`:                                                                                                       `there is no option named "forse"`,
	`DEFDEPRECATED ("old=forse")`:                                                                                                   `there is no option named "forse"`,
	`DEFDEPRECATED ("verbose=force")`:                                                                                               `"verbose" is an old name, but is still defined at`,
	`DEFDEPRECATED ("old=force old=verbose")`:                                                                                       `"old" is on its way out already`,
	`DEFDEPRECATED ("v=force")`:                                                                                                     "are both spelt -v",
	`DEFDEPRECATED ("=force")`:                                                                                                      "not a valid parameter name",
	`DEFPARAMSTRING (A, "<A>", "", "") DEFDEPRECATED ("a")`:                                                                         `"a" is an operand`,
	`DEFSETTINGS ("forse")`:                                                                                                         `there is no option named "forse"`,
	`DEFSETTINGS ("force")`:                                                                                                         `"force" cannot name a file`,
	`DEFSECRET ("forse")`:                                                                                                           `there is no option named "forse"`,
	`DEFTUNE ("forse")`:                                                                                                             `there is no option named "forse"`,
	`DEFTUNE ("force=0..1")`:                                                                                                        `"0..1" is not a range of numbers for "force"`,
	`DEFPARAM (A, "a", "", 1, 0, 9) DEFTUNE ("a=5")`:                                                                                `"5" is not a range of numbers`,
	`DEFPARAM (A, "a", "", 1, 0, 9) DEFTUNE ("a=5..10")`:                                                                            `the search range 5..10 is outside that of "a", which is 0..9`,
	`DEFPARAM (A, "a", "", 1, 1, 9) DEFTUNE ("a=0..5")`:                                                                             `the search range 0..5 is outside that of "a", which is 1..9`,
	`DEFPARAM (A, "a", "", 1, 0, 9) DEFTUNE ("a=5..2")`:                                                                             "must go from a lesser number to a greater",
	`DEFPARAM (A, "a", "", 1, 0, 9) DEFTUNE ("a=5..5")`:                                                                             "must go from a lesser number to a greater",
	`DEFLOCAL ("forse")`:                                                                                                            `there is no option named "forse"`,
	`DEFSYNTAX ("posix")`:                                                                                                           "unknown rule of syntax",
	`DEFSYNTAX ("go-flag abbreviations")`:                                                                                           "has no abbreviations",
	`DEFSYNTAX ("go-flag") DEFPARAM (A, "a", "", 0)`:                                                                                "has no spelling like",
	`DEFSYNTAX ("go-flag") DEFSHORTCUT ("-force", "", "verbose=1")`:                                                                 "are both spelt -force",
	`DEFCOMMAND ("a", "", "") DEFSYNTAX ("go-flag")`:                                                                                "is for the whole program",
	`DEFREQUIRED ("forse")`:                                                                                                         `there is no option named "forse"`,
	`DEFEXCLUSIVE ("force")`:                                                                                                        "too few options",
	`DEFEXCLUSIVE ("force force")`:                                                                                                  "named twice",
	`DEFVERSION ("1") DEFVERSION ("2")`:                                                                                             "the version is defined already",
	`DEFVERSION ("1") DEFSHORTCUT ("--version", "", "force=1")`:                                                                     "has its own --version",
	`DEFENVIRONMENT ("MY-TOOL")`:                                                                                                    "cannot start the name of a variable",
	`DEFENVIRONMENT ("TOOL", "forse")`:                                                                                              `there is no option named "forse"`,
	`DEFOPERANDS (2, 1)`:                                                                                                            "there cannot be from 2 to 1 operands",
	`DEFOPERANDS (0, 1) DEFOPERANDS (0, 2)`:                                                                                         "limited already",
	`DEFHIDDEN ("force verbos")`:                                                                                                    `there is no option named "verbos"`,
}

func TestAMistakeInAStatementIsAPositionedError(t *testing.T) {
	for source, want := range mistakenStatements {
		_, problems := paramsdef.Parse(paramsdef.Options{}, paramsdef.Source{Name: "params.def", Text: someOptions + source})
		if len(problems) == 0 || problems[0].Line != 3 || !strings.Contains(problems.Error(), want) {
			t.Errorf("%s: got %v, want %q", source, problems, want)
		}
	}
}

func TestOneSourceCanHideAnothersOption(t *testing.T) {
	c, problems := paramsdef.Parse(paramsdef.Options{},
		paramsdef.Source{Name: "a.def", Text: `DEFHIDDEN ("force")`}, paramsdef.Source{Name: "b.def", Text: someOptions})
	if len(problems) > 0 || c.Params[0].Undocumented || !c.Params[1].Undocumented {
		t.Errorf("got %+v, %v", c, problems)
	}
}

func parseText(t *testing.T, name, text string) *catalog.Catalog {
	t.Helper()
	c, problems := paramsdef.Parse(paramsdef.Options{}, paramsdef.Source{Name: name, Text: text})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return c
}

func TestEveryStatementSurvivesJSON(t *testing.T) {
	original := parseText(t, "params.def", testenv.Read(t, "../internal/gen/testdata/pick/params.def"))
	var first, second strings.Builder
	testenv.Must(t, original.WriteJSON(&first))
	restored := parseText(t, "params.json", first.String())
	testenv.Must(t, restored.WriteJSON(&second))
	if first.String() != second.String() || catalog.Diff(original, restored) != nil || len(restored.Sections) != len(original.Sections) {
		t.Errorf("wrote\n%s\nand then\n%s", &first, &second)
	}
}

func TestASymbolNamesAnOperandWhoseWordCannot(t *testing.T) {
	c := parseText(t, "params.def", someOptions+`DEFPARAMSTRING (OPT_TARGET_HOST, "<USER@HOST>", "", "")`)
	if p := c.ByName()["target-host"]; p == nil || p.Usage() != "<USER@HOST>" {
		t.Errorf("got %+v", c.Params)
	}
}

func TestDiffKnowsWhichStatementsBreakUsers(t *testing.T) {
	const command = `DEFCOMMAND ("a", "", "") `
	for _, c := range []struct {
		before, after string
		breaks        bool
	}{
		{"", command, true},
		{`DEFOPERANDS (0, INT_MAX)`, `DEFOPERANDS (0, INT_MAX)` + command, false},
		{`DEFCOMMAND ("a, b", "", "")`, command, true},
		{command, `DEFLOCAL ("force")` + command, true},
		{command, "", true},
		{"", `DEFREQUIRED ("force")`, true},
		{`DEFREQUIRED ("force")`, "", false},
		{`DEFOPERANDS (1, 2)`, `DEFOPERANDS (0, 3)`, false},
		{`DEFOPERANDS (1, 2)`, `DEFOPERANDS (1, 1)`, true},
		{`DEFSYNTAX ("abbreviations")`, "", true},
		{"", `DEFTUNE ("force")`, false},
		{"", `DEFSECRET ("force")`, false},
		{`DEFPARAMSTRING (S, "--s=F", "", "")`, `DEFPARAMSTRING (S, "--s=F", "", "") DEFSETTINGS ("s")`, false},
		{`DEFSHORTCUT ("-q", "", "verbose=0")`, "", true},
		{`DEFPARAM (N, "--n[=N]", "", 0)`, `DEFPARAM (N, "--n=N", "", 0)`, true},
		{command + `DEFPARAM (N, "--n=N", "", 0)`, `DEFPARAM (N, "--n=N", "", 0)` + command, false},
		{`DEFPARAM (N, "--n=N", "", 0)` + command, command + `DEFPARAM (N, "--n=N", "", 0)`, true},
	} {
		changes := catalog.Diff(parseText(t, "a.def", someOptions+c.before), parseText(t, "b.def", someOptions+c.after))
		if len(changes) == 0 || slices.ContainsFunc(changes, func(c catalog.Change) bool { return c.Breaking }) != c.breaks {
			t.Errorf("from %s to %s: %+v", c.before, c.after, changes)
		}
	}
}
