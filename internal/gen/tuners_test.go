package gen_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/gen/tunegen"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/testenv"
)

const searched = aProgram + `
DEFPARAM (A, "max-insns", "", 30, 0, 0)
DEFPARAM (B, "narrowed", "", 30, 0, 0)
DEFPARAM (C, "percent", "", 50, 0, 100)
DEFPARAM (D, "wide", "", 8, 0, 65536)
DEFPARAM (E, "off", "", 0, 0, 0)
DEFPARAM (F, "unset", "", -1, 1, 9)
DEFPARAMFLOAT (G, "--decay=X", "", 0.5, ABOVE (0), BELOW (1))
DEFPARAMSIZE (H, "--cache=SIZE", "", "4K")
DEFPARAMENUM2 (I, "-O LEVEL", "", 2, 2, 3)
DEFPARAMENUM2 (J, "lang", "", c, c, "c#")
DEFPARAMBOOL (K, "-f[no-]gcse", "", true)
DEFPARAMBOOL (L, "-v", "", false)
DEFPARAMBOOL (M, "--elim", "", true)
DEFPARAMSTRING (N, "name", "", "")
DEFPARAM (P, "ignored", "", 1, 0, 9)
DEFPARAMFLOAT (Q, "tiny", "", 1e-16, 1e-18, 1e-15)
DEFTUNE ("tiny max-insns narrowed=10..40 percent wide off unset decay cache O lang fgcse v elim name")`

func TestTheSearchSpace(t *testing.T) {
	t.Parallel()
	b := generateLeast(t, t.TempDir(), searched)
	space := tunegen.SpaceOf(b.model)
	testenv.Golden(t, "testdata/golden/irace.txt.golden", space.Irace())
	testenv.Golden(t, "testdata/golden/configspace.json.golden", indented(t, space.ConfigSpace()))
	b.requireGoodSpace(t)
}

func TestWithoutDEFTUNEOnlyOrdinaryParametersAreSearched(t *testing.T) {
	t.Parallel()
	b := generateLeast(t, t.TempDir(), aProgram+`DEFPARAM (A, "tenfold", "", 2, 1, 10) DEFPARAM (B, "ninefold", "", 2, 1, 9)
		DEFPARAM (C, "pin", "", 2, 1, 9) DEFSECRET ("pin") DEFPARAM (D, "cache", "", 2, 1, 9) DEFDEPRECATED ("cache") DEFPARAM (E, "--jobs=N", "", 2, 1, 9)`)
	const want = "tenfold \"--param tenfold=\" i,log (1, 10)\nninefold \"--param ninefold=\" i (1, 9)\n\n"
	if got := tunegen.SpaceOf(b.model).Irace(); !strings.HasPrefix(got, want) {
		t.Errorf("got\n%s", got)
	}
}

var iraceLine = regexp.MustCompile(`(?m)^(\S+) "(.*)" \S+ \((.*)\)$`)

// requireGoodSpace checks that the parser takes each end of a range, and each choice.
func (b build) requireGoodSpace(t *testing.T) {
	t.Helper()
	for _, line := range iraceLine.FindAllStringSubmatch(tunegen.SpaceOf(b.model).Irace(), -1) {
		if strings.Contains(line[1], ".") { // it needs its command's word
			continue
		}
		for value := range strings.SplitSeq(line[3], ", ") {
			b.requireAccepted(t, line[2]+strings.Trim(value, `"`))
		}
	}
}

func (b build) requireAccepted(t *testing.T, flag string) {
	t.Helper()
	if flag == "" {
		return
	}
	if err := b.model.Table.Check(strings.Replace(flag, "--param ", "--param=", 1)); err != nil && err.Kind != parser.Deprecated {
		t.Errorf("%s: %v", flag, err)
	}
}

const (
	sampleWithIrace = `p <- irace::readParameters("space.txt")
		set.seed(1)
		s <- irace:::sampleUniform(p, 20)
		for (i in 1:20) cat(irace::buildCommandLine(as.list(s[i, p$names, with = FALSE]), p$switches), "\n")`
	sampleWithConfigSpace = `import ConfigSpace
space = ConfigSpace.ConfigurationSpace.from_json("space.json")
space.seed(1)
for c in space.sample_configuration(20) + [space.get_default_configuration()]:
    print(*(f"{name}={value}" for name, value in c.items()))`
)

func TestRealTunersSampleWhatTheParserTakes(t *testing.T) {
	t.Parallel()
	for name, project := range map[string]func(*testing.T) build{
		"every kind": func(t *testing.T) build { t.Helper(); return generateLeast(t, t.TempDir(), searched) },
		"GCC 12":     func(t *testing.T) build { t.Helper(); return generate(t, testenv.Corpus(t, "gcc-12/params.opt")) },
	} {
		t.Run(name, func(t *testing.T) {
			b := project(t)
			space := tunegen.SpaceOf(b.model)
			testenv.Write(t, b.dir, "space.txt", space.Irace())
			testenv.Write(t, b.dir, "space.json", indented(t, space.ConfigSpace()))
			flags := strings.Fields(strings.ReplaceAll(testenv.Run(t, b.dir, "Rscript", "-e", sampleWithIrace), "--param ", "--param="))
			settings := strings.Fields(testenv.Run(t, b.dir, python(t, "ConfigSpace"), "-c", sampleWithConfigSpace))
			if len(flags) < 200 || len(settings) < 200 {
				t.Errorf("there are only %d flags and %d settings", len(flags), len(settings))
			}
			for _, flag := range flags {
				b.requireAccepted(t, flag)
			}
			for _, setting := range settings {
				s, err := catalog.ParseSettings(setting)
				testenv.Must(t, err)
				_, err = b.model.Option(s[0].Name).Accept(s[0].Text)
				testenv.Must(t, err)
			}
		})
	}
}
