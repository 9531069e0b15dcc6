package gen_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/gen/cgen"
	"github.com/paramcat/paramcat/internal/gen/docgen"
	"github.com/paramcat/paramcat/internal/gen/gogen"
	"github.com/paramcat/paramcat/internal/gen/mangen"
	"github.com/paramcat/paramcat/internal/gen/tunegen"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/paramsdef"
)

// A statementCase is a statement, and the back ends whose output it does not change, with spaces between them.
type statementCase struct {
	source string
	// refused report it, with its position.
	refused string
	// inParser leave it to the generated Go that they call.
	inParser string
	// unrelated have no use for it.
	unrelated string
}

var statementCases = []statementCase{
	{source: `DEFPARAM (OPT_X, "--x=N", "An x.", 1, 0, 9)`},
	{source: `DEFPARAM64 (OPT_X, "--x=N", "An x.", 1, 0, 9)`},
	{source: `DEFPARAMBOOL (OPT_X, "--x", "An x.", false)`},
	{source: `DEFPARAMCOUNT (OPT_X, "--x", "An x.")`},
	{source: `DEFPARAMDURATION (OPT_X, "--x=TIME", "An x.", "1s")`},
	{source: `DEFPARAMENUM2 (OPT_X, "--x=WHEN", "An x.", now, now, never)`},
	{source: `DEFPARAMFLOAT (OPT_X, "--x=N", "An x.", 0.5)`},
	{source: `DEFPARAMLIST (OPT_X, "--x=TEXT", "An x.")`},
	{source: `DEFPARAMSIZE (OPT_X, "--x=SIZE", "An x.", "1K")`},
	{source: `DEFPARAMSTRING (OPT_X, "--x=TEXT", "An x.", "")`},
	{source: `DEFPROGRAM ("toy", "FILE", "Play.")`, unrelated: "schema"},
	{source: `DEFGROUP ("formats", "Formats")`, unrelated: "schema"},
	{source: `DEFPRESET ("json=true", "xml=true")`, inParser: "cobra", unrelated: "schema"},
	{source: `DEFMESSAGE (MSG_X, "An x.")`, inParser: "cobra", unrelated: "man markdown schema"},
	{source: `DEFPLURAL (MSG_X, "{count} x", "{count} xs")`, inParser: "cobra", unrelated: "man markdown schema"},
	{source: `DEFSHORTCUT ("-j", "Be brief.", "json=true")`, unrelated: "schema"},
	{source: `DEFHIDDEN ("xml")`},
	{source: `DEFDEPRECATED ("xml")`},
	{source: `DEFDEPRECATED ("js=json")`, unrelated: "man markdown"},
	{source: `DEFPARAM (OPT_X, "--x=N", "An x.", 1) DEFSECRET ("x")`, refused: "cobra"},
	{source: `DEFSECRET ("note")`, inParser: "cobra", unrelated: "man markdown schema"},
	{source: `DEFSETTINGS ("note")`, unrelated: "man markdown schema"},
	{source: `DEFTUNE ("json")`, unrelated: "go c cobra man markdown schema"},
	{source: `DEFVERSION ("1.0")`, unrelated: "schema"},
	{source: `DEFENVIRONMENT ("TOOL")`, unrelated: "schema"},
	{source: `DEFSECTION ("Notes", "A note.")`, unrelated: "schema"},
	{source: `DEFREQUIRED ("json")`, unrelated: "schema"},
	{source: `DEFPARAMBOOL (OPT_X, "--x", "An x.", false) DEFLOCAL ("x")`, refused: "cobra"},
	{source: `DEFPARAMSTRING (ARG_X, "<X>", "An x.", "")`, refused: "cobra", unrelated: "schema"},
	{source: `DEFSHORTCUT ("-?", "", "help")`, refused: "cobra", unrelated: "schema"},
	{source: `DEFEXCLUSIVE ("json xml")`, unrelated: "schema"},
	{source: `DEFCOMMAND ("run", "", "Run it.")`, refused: "cobra"},
	{source: `DEFOPERANDS (0, 0)`, refused: "cobra", unrelated: "man markdown schema"},
	{source: `DEFSYNTAX ("options-first")`, refused: "cobra", unrelated: "man markdown schema"},
}

// Each statement goes on the second line, between these.
const (
	toolProgram = `DEFPROGRAM ("tool", "[OPTION...]", "Use tools.")`
	someOptions = `DEFPARAMBOOL (OPT_JSON, "--json", "Write JSON.", false)
DEFPARAMBOOL (OPT_XML, "--xml", "Write XML.", false)
DEFPARAMSTRING (OPT_NOTE, "--note=TEXT", "Add a note.", "")`
)

func backEnds(t *testing.T) map[string]func(*gen.Model) (gen.Files, error) {
	t.Helper()
	return map[string]func(*gen.Model) (gen.Files, error){
		"go":    func(m *gen.Model) (gen.Files, error) { return gogen.Generate(m, "params") },
		"c":     func(m *gen.Model) (gen.Files, error) { return cgen.Generate(m, "params") },
		"cobra": func(m *gen.Model) (gen.Files, error) { return gogen.GenerateBridge(m, "params", "example/params") },
		"man":   func(m *gen.Model) (gen.Files, error) { return mangen.Generate(m, mangen.Options{}), nil },
		"markdown": func(m *gen.Model) (gen.Files, error) {
			return gen.Files{"": docgen.Markdown(m.Reader(parser.ParseLanguage("")))}, nil
		},
		"tuner": func(m *gen.Model) (gen.Files, error) { return gen.Files{"": tunegen.SpaceOf(m).Irace()}, nil },
		"schema": func(m *gen.Model) (gen.Files, error) {
			return gen.Files{"": indented(t, docgen.JSONSchema(m.Reader(parser.ParseLanguage(""))))}, nil
		},
	}
}

func modelWith(t *testing.T, statement string) *gen.Model {
	t.Helper()
	program := toolProgram
	if strings.HasPrefix(statement, "DEFPROGRAM") { // there can be only one
		program = ""
	}
	c, problems := paramsdef.Parse(paramsdef.Options{}, paramsdef.Source{Name: "params.def", Text: program + "\n" + statement + "\n" + someOptions})
	testenv.Must(t, problems.Err())
	return gen.Build(gen.Input{Catalog: c, Features: feature.Set{feature.Cobra: true}})
}

func TestEveryBackEndHonoursAStatementOrRefusesIt(t *testing.T) {
	for _, c := range statementCases {
		before := modelWith(t, "")
		after := modelWith(t, c.source)
		for name, generate := range backEnds(t) {
			isAmong := func(lists ...string) bool { return slices.Contains(strings.Fields(strings.Join(lists, " ")), name) }
			if name == "tuner" && !strings.HasPrefix(c.source, "DEFTUNE") { // it searches parameters, and no case has one
				c.unrelated += " tuner"
			}
			without, err := generate(before)
			testenv.Must(t, err)
			with, err := generate(after)
			problems, _ := errors.AsType[diag.Diagnostics](err)
			switch isSame := maps.Equal(with, without); {
			case isAmong(c.refused):
				if len(problems) == 0 || problems[0].File != "params.def" || problems[0].Line != 2 {
					t.Errorf("%s must refuse %s at its line: got %v", name, c.source, err)
				}
			case err != nil:
				t.Errorf("%s refuses %s: %v", name, c.source, err)
			case isSame && !isAmong(c.inParser, c.unrelated):
				t.Errorf("%s drops %s", name, c.source)
			case !isSame && isAmong(c.inParser, c.unrelated):
				t.Errorf("%s honours %s, so take it out of that row", name, c.source)
			}
		}
	}
}

func TestEveryStatementHasACase(t *testing.T) {
	_, problems := paramsdef.Parse(paramsdef.Options{}, paramsdef.Source{Name: "params.def", Text: "DEFWHATEVERELSE ()"})
	macros, isList := strings.CutPrefix(problems[0].Hint, "the macros are ")
	if !isList {
		t.Fatalf("%q lists no macros", problems[0].Hint)
	}
	for macro := range strings.SplitSeq(strings.ReplaceAll(macros, "<N>", "2"), ", ") {
		if !slices.ContainsFunc(statementCases, func(c statementCase) bool { return strings.Contains(c.source, macro+" (") }) {
			t.Errorf("statementCases has no row for %s", macro)
		}
	}
}
