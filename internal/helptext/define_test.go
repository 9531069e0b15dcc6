package helptext_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/helptext"
	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/paramsdef"
)

func define(t *testing.T, help string) (helptext.Definition, *catalog.Catalog) {
	t.Helper()
	d := helptext.Define(help)
	c, problems := paramsdef.Parse(paramsdef.Options{}, paramsdef.Source{Name: "params.def", Text: d.Text})
	testenv.Must(t, problems.Err())
	return d, c
}

// optionsOf lists the options, each switch with "!" before it.
func optionsOf(c *catalog.Catalog) string {
	var options []string
	for _, p := range c.Params {
		if p.Kind.Domain().Switch {
			options = append(options, "!"+p.Usage())
		} else {
			options = append(options, p.Usage())
		}
	}
	return strings.Join(options, "; ")
}

const usage = "Usage: brew [OPTION]...\n\n"

func TestRowsThatTellTheirValues(t *testing.T) {
	for rows, want := range map[string]string{
		"  -u, --user <login name> Log in":                "-u, --user=<login_name>",
		"  --via [scheme://]host[:port] Go there":         "--via=[scheme://]host[:port]",
		"  -l, --leaf stringArray   Add a leaf":           "-l, --leaf=stringArray",
		`  --milk string[="oat"]   Add milk`:              "--milk[=string]",
		"  --cup {mug,bowl}\n            Serve":           "--cup={mug,bowl}",
		"  -e step, --exec=step\n          Do it":         "-e step, --exec=step",
		"  -kWORD, --keyword=WORD  Look":                  "-k WORD, --keyword=WORD",
		"  -t DEG --temp DEG  Heat":                       "-t DEG, --temp=DEG",
		"  -t      --temp=DEG  Heat":                      "-t, --temp=DEG",
		"  -t|--temp deg  Heat":                           "-t, --temp=deg",
		"  -D<name>  Define":                              "-D <name>",
		"  --pot <POT>...\n          Use pots":            "--pot=<POT>...",
		"  --hue[=WHEN],\n  --tint[=WHEN]  Mark":          "--hue[=WHEN], --tint[=WHEN]",
		"  --version=TAG  Brew this version":              "--version=TAG",
		"  -v, --verbose...  Say more":                    "!-v, --verbose",
		"  -q, --quiet  say nothing":                      "!-q, --quiet",
		"  --keep-the-leaves Keep them":                   "!--keep-the-leaves",
		"  -1 ... -3  effort":                             "!-1; !-2; !-3",
		"  -1..-2  effort":                                "!-1; !-2",
		"  -cups int\n    \thow many\n  -hot\n    \theat": "-cups=int; !-hot",
	} {
		d, c := define(t, usage+rows)
		if optionsOf(c) != want || d.Guessed+d.Unplaced > 0 {
			t.Errorf("%q: want %s, with no comment, but got\n%s", rows, want, d.Text)
		}
	}
}

func TestARowThatMayTakeAValueIsMarked(t *testing.T) {
	for _, help := range []string{
		usage + "  --leaf name of the leaf to use",
		usage + "  --leaf Name Use this leaf",
		usage + "  --leaf NAME use this leaf",
		usage + "  --leaf quietly",
		usage + "  --leaf  NAME Use this leaf",
		usage + "  -l\n  --leaf=NAME  Use this leaf",
		usage + "  -l    NAME    Use this leaf",
		usage + "  -l    <name> Use this leaf",
		usage + "  -l    {leaf names}  Use these leaves",
		usage + "  -lname  Use this leaf",
		usage + "  -Ldir  Look there\n  -cups=N  How many",
		usage + "  --leaf name grams  Use so much of it",
		usage + "  --leaf NAME [NAME ...]\n          Use these",
		usage + "  --leaf [NAME]  Use a leaf",
		usage + "  -v, --verbose count   Say more",
		usage + "  -l, --leaf=BLÄTTER  Use these",
	} {
		d, _ := define(t, help)
		if d.Guessed != 1 || strings.Count(d.Text, "\n// Check: ") != 1 {
			t.Errorf("%q: want one guess, but got\n%s", help, d.Text)
		}
	}
}

func TestAnOppositeIsNoAlias(t *testing.T) {
	d, c := define(t, usage+"  --milk, --no-milk  Add milk, or not")
	if optionsOf(c) != "!--milk" || d.Unplaced != 1 {
		t.Error(d.Text)
	}
}

func TestTheUsageOfEachLibrary(t *testing.T) {
	for help, want := range map[string]string{
		"Usage of ./brew:\n  -cups int\n    \thow many":   `DEFPROGRAM ("brew", "", "")` + "\n" + `DEFSYNTAX ("go-flag")`,
		"Make tea.\n\nUsage:\n  brew [flags]\n":           `DEFPROGRAM ("brew", "[flags]", "Make tea.")`,
		"Make tea.\n\nUSAGE:\n    brew [OPTIONS] <POT>\n": `DEFPROGRAM ("brew", "[OPTIONS] <POT>", "Make tea.")`,
		"usage: brew [-h]\n            POT\n\nMake tea.":  `DEFPROGRAM ("brew", "[-h] POT", "Make tea.")`,
	} {
		d, _ := define(t, help)
		if !strings.Contains(d.Text, want) {
			t.Errorf("%q: want %s, but got\n%s", help, want, d.Text)
		}
	}
}

func TestARareSpellingIsPlaced(t *testing.T) {
	for _, c := range []struct{ rows, spelling, want string }{
		{"  -C, --context=NUM  Show more\n  -NUM  same as --context=NUM", "-NUM", "-C, --context=NUM, -NUM"},
		{"  -@, --at  Look closely", "-@", "!-@, --at"},
		{"  ---debug  Say all", "---debug", "!---debug"},
		{"  -Xlinker <ARG>  Pass it on", "-Xlinker ARG", "-Xlinker ARG"},
		{"  -in infile  Read it", "-in infile", "-in infile"},
		{"  -Wl,<options>  Pass them on", "-Wl,<options>", "-Wl,<options>"},
	} {
		d, got := define(t, usage+c.rows)
		if optionsOf(got) != c.want {
			t.Errorf("for %s, want %s, but got\n%s", c.spelling, c.want, d.Text)
		}
	}
}

func TestRowsOfTheReference(t *testing.T) {
	for _, row := range testenv.Rows(t, testenv.Corpus(t, "cases/help-rows.tsv"))[1:] {
		d, c := define(t, usage+strings.NewReplacer(`\n`, "\n", `\t`, "\t").Replace(row[0]))
		var flags, takes []string
		for _, p := range c.Params {
			for _, s := range p.Spellings {
				flags = append(flags, s.Dashed())
			}
			switch {
			case p.Kind.Domain().Switch:
				takes = append(takes, "no")
			case slices.ContainsFunc(p.Spellings, catalog.Spelling.IsOptional):
				takes = append(takes, "optional")
			default:
				takes = append(takes, "yes")
			}
		}
		isRight := strings.Join(flags, " ") == row[1] && slices.Equal(slices.Compact(takes), row[2:]) && d.Guessed+d.Unplaced == 0
		if !isRight {
			t.Errorf("%q:\n%s", row, d.Text)
		}
	}
}
