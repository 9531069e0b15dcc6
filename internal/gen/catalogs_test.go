package gen_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/paramsdef"
)

var catalogs = flag.Int("catalogs", 6, "how many random catalogs to build")

// An author writes a params.def that mixes commands with every other statement.
type author struct {
	*rand.Rand
	lines   []string
	symbols int
}

// An optionSketch is a macro, its spellings with % for the name, its last arguments, and a value that it takes.
type optionSketch struct{ macro, spellings, rest, value string }

var optionSketches = []optionSketch{
	{"DEFPARAM", "--%=N", ", 1, 0, 9", "2"},
	{"DEFPARAM", "%", ", 1, INT_MIN, 9", "2"},
	{"DEFPARAM64", "-%=N", ", 1", "2"},
	{"DEFPARAM", "-NUM, ---%=N", ", 1", "2"},
	{"DEFPARAMENUM3", "-@, -% TYPE", `, c, c, "c++", "text/html"`, "c++"},
	{"DEFPARAMFLOAT", "--%=X", ", 0.5, 0, 2", "2"},
	{"DEFPARAMBOOL", "--[no-]%", ", false", "true"},
	{"DEFPARAMCOUNT", "--%", "", "2"},
	{"DEFPARAMSTRING", "--%[=FILE]", `, "a"`, "2"},
	{"DEFPARAMLIST", "--%=DIR", "", "2"},
	{"DEFPARAMSIZE", "--%=SIZE", `, "1K"`, "2"},
	{"DEFPARAMDURATION", "--%=TIME", `, "1s"`, "2s"},
	{"DEFPARAMENUM3", "--%=WHEN", ", now, now, never, later", "never"},
}

var operandSketches = []string{
	"", "", "DEFOPERANDS (0, 2)", "DEFOPERANDS (1, INT_MAX)", `DEFPARAMSTRING (@, "<FROM>", "", "") DEFPARAM (@, "[PORT]", "Port.", 2, 0, 9)`,
	`DEFPARAMLIST (@, "[FILE...]", "Files.") DEFPARAMENUM2 (@, "<HOW>", "How.", now, now, never)`,
}

// add keeps a statement if the source is still valid with it. Each @ becomes a new symbol.
func (a *author) add(format string, args ...string) (isKept bool) {
	statement := format
	for _, arg := range args {
		statement = strings.Replace(statement, "%s", arg, 1)
	}
	for strings.Contains(statement, "(@") {
		a.symbols++
		statement = strings.Replace(statement, "(@", "(S"+strconv.Itoa(a.symbols), 1)
	}
	lines := append(slices.Clip(a.lines), statement)
	_, problems := paramsdef.Parse(paramsdef.Options{}, paramsdef.Source{Name: "params.def", Text: strings.Join(lines, "\n")})
	if problems.Err() == nil {
		a.lines = lines
	}
	return problems.Err() == nil
}

// addNode takes and returns a setting for each option that is in sight.
func (a *author) addNode(inherited []string) []string {
	settings := slices.Clone(inherited)
	a.add(pick(a.Rand, operandSketches))
	for range 2 + a.IntN(4) {
		o := pick(a.Rand, optionSketches)
		name := pick(a.Rand, strings.Fields("alpha alps beta bet-on gamma delta version"))
		short := pick(a.Rand, []string{"", "", "-v, ", "-o, ", "-h, "})
		if a.add(`%s (@, "%s", "Help %s."%s)`, o.macro, short+strings.Replace(o.spellings, "%", name, 1), strconv.Itoa(a.symbols), o.rest) {
			settings = append(settings, name+"="+o.value)
		}
	}
	for i := 0; i < 5 && settings != nil; i++ {
		first, second := pick(a.Rand, settings), pick(a.Rand, settings)
		one, _, _ := strings.Cut(first, "=")
		other, _, _ := strings.Cut(second, "=")
		a.add(strings.NewReplacer("ONE", one, "OTHER", other, "FIRST", first, "SECOND", second).Replace(pick(a.Rand, statementSketches)))
	}
	return settings
}

var statementSketches = []string{
	`DEFREQUIRED ("ONE")`, `DEFREQUIRED ("ONE|OTHER")`, `DEFEXCLUSIVE ("ONE OTHER")`, `DEFPRESET ("FIRST", "SECOND")`,
	`DEFSHORTCUT ("-q, --quick", "Be quick.", "FIRST SECOND")`, `DEFSHORTCUT ("-k", "", "FIRST")`, `DEFSHORTCUT ("-?", "", "help")`,
	`DEFSHORTCUT ("-V", "Say which.", "version")`, `DEFHIDDEN ("ONE")`, `DEFLOCAL ("ONE")`, `DEFSYNTAX ("options-first")`,
	`DEFSECTION ("Notes", "On ONE.")`, `DEFGROUP ("extra", "About ONE")`, `DEFENVIRONMENT ("TOOL")`, `DEFMESSAGE (@, "Said of ONE.")`,
	`DEFPLURAL (@, "{count} ONE", "{count} OTHER")`, `DEFDEPRECATED ("ONE")`, `DEFDEPRECATED ("was-ONE=ONE k=OTHER")`,
	`DEFSECRET ("ONE")`, `DEFSETTINGS ("ONE")`, `DEFTUNE ("ONE")`, `DEFTUNE ("ONE=1..2 OTHER")`,
}

func randomProject(seed int) string {
	a := author{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), lines: []string{`DEFPROGRAM ("tool", "", "Work.")`}}
	a.add(pick(a.Rand, []string{"", `DEFVERSION ("1")`}))
	a.add(pick(a.Rand, []string{"", `DEFSYNTAX ("abbreviations bare-switches")`, `DEFSYNTAX ("go-flag")`}))
	inSight := map[string][]string{"": a.addNode(nil)}
	for _, command := range []string{"run, go", "run fast", "run-fast", "_list", "run fast now"} {
		path, _, _ := strings.Cut(command, ",")
		parent := path[:max(strings.LastIndex(path, " "), 0)]
		if a.IntN(5) > 0 && a.add(`DEFCOMMAND ("%s", "", "Do %s.")`, command, path) {
			inSight[path] = a.addNode(inSight[parent])
		}
	}
	return strings.Join(a.lines, "\n") + completing + "\n[man]\ndir = \"man\"\n[retired]\nold = \"\"\n-- locales/de.po\nmsgid \"a\" msgstr \"b\""
}

func TestRandomCatalogs(t *testing.T) {
	t.Parallel()
	for seed := range *catalogs {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			b := generateLeast(t, t.TempDir(), randomProject(seed))
			b.requireFormatted(t)
			b.requireGoodSpace(t)
			var helps []string
			for _, n := range b.model.Nodes {
				b.requireTrueHelp(t, n)
				helps = append(helps, parseRequest("de", append([]string{"help"}, strings.Fields(string(n.Path))...)...))
			}
			b.requireAgreement(t, helps, 60)
			for _, n := range b.model.Nodes {
				b.requireGoodOffers(t, n)
			}
		})
	}
}

// requireTrueHelp checks that a command's help lists just the documented options that it takes.
func (b build) requireTrueHelp(t *testing.T, n *gen.Node) {
	t.Helper()
	for _, o := range b.model.Options {
		rows := b.model.Table.Locales[0].Rows
		isItsRow := func(id parser.Option) bool {
			return id == o.ID || int(id) >= len(b.model.Options) && strings.Split(rows[id], "\n")[1] == o.Help && o.Help != ""
		}
		isListed := slices.ContainsFunc(n.Row.Sections, func(s parser.Section) bool { return slices.ContainsFunc(s.Rows, isItsRow) })
		isTaken := o.IsOperand() && o.Node == n
		for _, f := range o.Param.Flags() {
			for _, text := range []string{f.Text, "-" + strings.Trim(f.Text, "-=")} {
				s := b.model.Table.In(n.ID).Find(text)
				isTaken = isTaken || s != nil && s.Option == o.ID && s.Form != parser.NameForm && n.Path.IsWithin(o.Command)
			}
		}
		if isListed != (isTaken && !o.Undocumented) {
			t.Errorf("%q takes %s: %t, but lists it: %t", n.Path, o.Name, isTaken, isListed)
		}
	}
}
