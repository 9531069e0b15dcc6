package paramsdef_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/paramsdef"
)

func mustParse(t *testing.T, sources ...paramsdef.Source) *catalog.Catalog {
	t.Helper()
	c, problems := paramsdef.Parse(paramsdef.Options{}, sources...)
	testenv.Must(t, problems.Err())
	return c
}

func readCorpus(t *testing.T, pattern string) *catalog.Catalog {
	t.Helper()
	var sources []paramsdef.Source
	for _, path := range testenv.CorpusGlob(t, pattern) {
		source, err := paramsdef.ReadFile(path)
		testenv.Must(t, err)
		sources = append(sources, source)
	}
	return mustParse(t, sources...)
}

func names(c *catalog.Catalog) []string { return slices.Sorted(maps.Keys(c.ByName())) }

func TestCompilerListings(t *testing.T) {
	for pattern, want := range map[string]int{"gcc-9.*": 222, "gcc-10.*": 235, "gcc-16.*": 313, "gcc-9.help*": 222, "gcc-16.help*": 313} {
		if got := len(readCorpus(t, "compiler-help/"+pattern).Params); got != want {
			t.Errorf("%s has %d parameters, want %d", pattern, got, want)
		}
	}
	listed := readCorpus(t, "compiler-help/gcc-9.help.txt").ByName()
	for _, want := range readCorpus(t, "gcc-9.5/catalog.json").Params {
		if got := listed[want.Name]; got == nil || prose.Reflow(got.Help) != prose.Reflow(want.Help) {
			t.Errorf("%s: got %+v, want the help %q", want.Name, got, want.Help)
		}
	}
}

func TestInstalledCompilerHasTheNamesOfItsSources(t *testing.T) {
	want := names(readCorpus(t, "gcc-12/*.opt"))
	sources, err := paramsdef.Compiler{Path: testenv.Tool(t, "x86_64-linux-gnu-gcc-12")}.Run(t.Context())
	testenv.Must(t, err)
	if got := names(mustParse(t, sources...)); len(got) != 279 || !slices.Equal(got, want) {
		t.Errorf("got %d names, want the %d of the .opt files:\n%s", len(got), len(want), strings.Join(got, " "))
	}
}

func TestDiffFromGCC9To12(t *testing.T) {
	counts := make(map[catalog.ChangeKind]int)
	for _, change := range catalog.Diff(readCorpus(t, "gcc-9.5/params.def"), readCorpus(t, "gcc-12/params.opt")) {
		counts[change.Kind]++
	}
	went := counts[catalog.Removed] + counts[catalog.Renamed]
	came := counts[catalog.Added] + counts[catalog.Renamed]
	if went != 9 || came != 57 {
		t.Errorf("%d names went and %d came, want 9 and 57", went, came)
	}
}

func TestOptCasesOfTheCorpus(t *testing.T) {
	for file, want := range map[string]string{
		"no-init.opt":         `m= on|max "Mode."`,
		"numeric-init.opt":    `m=on none|on "M."`,
		"unnamed-default.opt": `layout-hint= by_template "Choose how to lay code out."; depth=8 0.. "Search depth."`,
		"properties.opt": `new=8 1..32 "New."; gone= string hidden "Does nothing."; rem= string hidden "Removed."; ` +
			`big=10 0.. "Big."; str= string "String."; low=a a|b "Lower."; set=a a|b "Set."`,
	} {
		if got := summary(readCorpus(t, "cases/opt/"+file)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", file, got, want)
		}
	}
}
