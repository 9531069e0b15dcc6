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
				got, allowed := live[p.Help], want[p.Name]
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
	f, err := po.Read(path)
	testenv.Must(t, err)
	texts := make(map[string]string)
	for _, e := range f.Entries {
		if e.Live() {
			texts[e.ID] = e.Text
		}
	}
	return texts
}

func TestOtherEntriesOfAWholeCatalogKeepTheirBytes(t *testing.T) {
	dir, before := t.TempDir(), testenv.Read(t, testenv.Corpus(t, "gcc-12/po/sv.po"))
	path := testenv.Write(t, dir, "locales/sv.po", before)
	paramcat(t, dir, "init", testenv.Corpus(t, "gcc-12/params.opt"))
	paramcat(t, dir, "update")
	others := func(content string) []string {
		return slices.DeleteFunc(strings.Split(strings.TrimSpace(content), "\n\n"), func(entry string) bool {
			return strings.Contains(entry, " params.opt") || strings.Contains(entry, "#. paramcat:")
		})
	}
	if got, want := others(testenv.Read(t, path)), others(before); len(want) < 15_000 || !slices.Equal(got, want) {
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
