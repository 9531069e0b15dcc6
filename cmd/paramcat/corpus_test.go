package main

import (
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/testenv"
)

var gccSources = map[string]string{"gcc-9.5": "params.def", "gcc-12": "params.opt"}

// exported is read as plain JSON, so that no code under test takes part.
type exported struct{ Params []map[string]any }

func TestExportEqualsTheReference(t *testing.T) {
	for version, source := range gccSources {
		got := testenv.JSON[exported](t, paramcat(t, t.TempDir(), "export", testenv.Corpus(t, version+"/"+source))).Params
		want := testenv.JSON[exported](t, testenv.Read(t, testenv.Corpus(t, version+"/catalog.json"))).Params
		if len(got) != len(want) {
			t.Fatalf("%s has %d parameters, want %d", version, len(got), len(want))
		}
		for i := range want {
			if !reflect.DeepEqual(got[i], want[i]) {
				t.Errorf("%s:\n got %v\nwant %v", version, got[i], want[i])
			}
		}
	}
}

func TestImportEqualsTheReference(t *testing.T) {
	for version, source := range gccSources {
		dir := t.TempDir()
		paramcat(t, dir, "init", testenv.Corpus(t, version+"/"+source))
		paramcat(t, dir, append([]string{"import"}, testenv.CorpusGlob(t, "gcc-12/po/*.po")...)...)
		english, err := catalog.ParseJSON("", paramcat(t, dir, "export"))
		testenv.Must(t, err)
		for lang, want := range testenv.JSON[map[string]map[string][]string](t, testenv.Read(t, testenv.Corpus(t, version+"/imported.json"))) {
			path := filepath.Join(dir, "locales", lang+".po")
			testenv.Run(t, "", "msgfmt", "-c", "-o", os.DevNull, path)
			live := liveTexts(t, path)
			for _, p := range english.Params {
				got := live[p.Help]
				allowed := want[p.Name]
				if len(allowed) == 0 {
					allowed = []string{""}
				}
				if !slices.ContainsFunc(allowed, func(text string) bool { return prose.Reflow(text) == prose.Reflow(got) }) {
					t.Errorf("%s %s %s: got %q, want %q", version, lang, p.Name, got, allowed)
				}
			}
		}
	}
}

func liveTexts(t *testing.T, path string) map[string]string {
	t.Helper()
	f, err := po.ReadText(path)
	testenv.Must(t, err)
	texts := make(map[string]string)
	for _, e := range f.Entries {
		if e.Live() && e.ID != "" {
			texts[e.ID] = e.Forms[0]
		}
	}
	return texts
}

func TestOtherEntriesOfAWholeCatalogKeepTheirBytes(t *testing.T) {
	dir := t.TempDir()
	before := testenv.Read(t, testenv.Corpus(t, "gcc-12/po/sv.po"))
	path := testenv.Write(t, dir, "locales/sv.po", before)
	paramcat(t, dir, "init", testenv.Corpus(t, "gcc-12/params.opt"))
	paramcat(t, dir, "update")
	others := func(content string) []string {
		return slices.DeleteFunc(strings.Split(strings.TrimSpace(content), "\n\n"), func(entry string) bool {
			return strings.Contains(entry, " params.opt") || strings.Contains(entry, "#. paramcat:")
		})
	}
	got := others(testenv.Read(t, path))
	want := others(before)
	if len(want) < 15_000 || !slices.Equal(got, want) {
		t.Errorf("of %d other entries, %d are left, or some have changed", len(want), len(got))
	}
}

func TestInstalledGCCGivesRussianHelpAtFullWidth(t *testing.T) {
	const installed = "/usr/share/locale/ru/LC_MESSAGES/gcc-12.mo"
	if _, err := os.Stat(installed); err != nil {
		testenv.Missing(t, installed)
	}
	dir := t.TempDir()
	paramcat(t, dir, "init", "compiler:"+testenv.Tool(t, "gcc-12"))
	paramcat(t, dir, "import", installed)
	widths := make(map[int]bool)
	for line := range strings.SplitSeq(paramcat(t, dir, "preview", "--lang", "ru", "--width", "80"), "\n") {
		if strings.Contains(line, "Максимальное") {
			widths[uniseg.StringWidth(line)] = true
		}
	}
	if sorted := slices.Sorted(maps.Keys(widths)); len(sorted) == 0 || sorted[len(sorted)-1] != 80 {
		t.Errorf("Russian lines have the widths %v, want up to 80", sorted)
	}
}

func TestImportOfOptionsEqualsTheReference(t *testing.T) {
	dir := t.TempDir()
	paramcat(t, dir, "init", "--class", "optimizers", testenv.Corpus(t, "gcc-12/common.opt"))
	paramcat(t, dir, append([]string{"import"}, testenv.CorpusGlob(t, "gcc-12/po/*.po")...)...)
	english, err := catalog.ParseJSON("", paramcat(t, dir, "export"))
	testenv.Must(t, err)
	imported := 0
	for lang, want := range testenv.JSON[map[string]map[string][]string](t, testenv.Read(t, testenv.Corpus(t, "gcc-12/options-imported.json"))) {
		live := liveTexts(t, filepath.Join(dir, "locales", lang+".po"))
		for _, p := range english.Params {
			record := strings.NewReplacer("[no-]", "", "[X]", "").Replace(strings.TrimPrefix(p.Usage(), "-"))
			got := prose.Reflow(live[p.Help])
			isRight := func(text string) bool { return prose.Reflow(text) == got }
			switch {
			case slices.ContainsFunc(want[record], isRight):
				imported++
			case strings.Contains(p.Help, `"`): // the reference keeps the backslash of \", and so misses these
			case got != "" || want[record] != nil:
				t.Errorf("%s %s: got %q, want %q", lang, record, got, want[record])
			}
		}
	}
	if imported != 1573 {
		t.Errorf("%d translations were imported, want 1573", imported)
	}
}

// listedValues reads what "gcc -Q --help=CLASS" prints, with no code under test.
func listedValues(t *testing.T, level string) map[string]string {
	t.Helper()
	values := make(map[string]string)
	for _, class := range []string{"optimizers", "params"} {
		for line := range strings.Lines(testenv.Run(t, "", "gcc-12", level, "-Q", "--help="+class)) {
			if fields := strings.Fields(line); len(fields) == 2 {
				name, _, _ := strings.Cut(strings.TrimPrefix(fields[0], "--param="), "=")
				values[strings.TrimLeft(name, "-")] += strings.NewReplacer("[enabled]", "true", "[disabled]", "false").Replace(fields[1])
			}
		}
	}
	return values
}

func TestDiffOfLevelsShowsWhatTheCompilerLists(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	before := listedValues(t, "-O2")
	var want []string
	for name, value := range listedValues(t, "-O3") {
		if value != before[name] {
			want = append(want, name+" "+before[name]+" "+value)
		}
	}
	output := paramcatFailing(t, t.TempDir(), "diff", "--format=json", "--class=params,optimizers", "compiler:gcc-12 -O2", "compiler:gcc-12 -O3")
	var got []string
	for _, change := range testenv.JSON[diffReport](t, output).Changes {
		for _, f := range change.Fields {
			got = append(got, change.Name+" "+f.Old+" "+f.New)
		}
	}
	slices.Sort(got)
	slices.Sort(want)
	if len(want) < 15 || !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestVetOnTheBuildLinesOfTheCorpus(t *testing.T) {
	pinned := testenv.Write(t, t.TempDir(), "gcc.json", paramcat(t, t.TempDir(), "export", "compiler:"+testenv.Tool(t, "gcc-12")))
	for _, row := range testenv.Rows(t, testenv.Corpus(t, "cases/build-lines.tsv"))[1:] {
		dir := t.TempDir()
		testenv.Write(t, dir, row[0], strings.NewReplacer(`\n`, "\n", `\t`, "\t").Replace(row[1])+"\n")
		output := paramcatFailing(t, dir, "vet", "--format=json", "--catalog", pinned, ".")
		got := "none"
		for _, finding := range testenv.JSON[vetReport](t, output).Catalogs[0].Findings {
			got = string(finding.Severity)
		}
		if got != row[2] {
			t.Errorf("%q: got %s", row, output)
		}
	}
}

func TestVetPassesEveryOptionThatGCCOffers(t *testing.T) {
	dir := t.TempDir()
	var script strings.Builder
	for line := range strings.Lines(testenv.Run(t, "", "gcc-12", "--completion=-")) {
		if option := strings.TrimSpace(line); strings.HasPrefix(option, "-f") && !strings.HasSuffix(option, "=") {
			script.WriteString("gcc " + option + "\n")
		}
	}
	testenv.Write(t, dir, "build.sh", script.String())
	paramcat(t, dir, "vet", "--catalog=compiler:gcc-12", "--class=params,optimizers", "build.sh")
}
