package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

// The first release wrote every file in testdata/version1 but params.def and
// paramcat.toml. Do not regenerate them.
func TestAVersion1ProjectOpensWhole(t *testing.T) {
	dir := t.TempDir()
	testenv.Must(t, os.CopyFS(dir, os.DirFS("testdata/version1")))
	stored := func(name string) string { return testenv.Read(t, filepath.Join(dir, name)) }
	german := stored("locales/de.po")

	if got := paramcat(t, dir, "export"); got != stored("catalog.json") {
		t.Errorf("the catalog is now\n%s", got)
	}
	if got := paramcat(t, dir, "export", "catalog.json"); got != stored("catalog.json") {
		t.Errorf("the stored catalog is now\n%s", got)
	}
	paramcat(t, dir, "update")
	paramcat(t, dir, "generate")
	paramcat(t, dir, "check")
	if got := paramcat(t, dir, "preview", "--lang", "de", "--width", "80"); got != stored("help.de.txt") {
		t.Errorf("the help is now\n%s", got)
	}
	if got := stored("locales/de.po"); got != german {
		t.Errorf("de.po is now\n%s", got)
	}

	withoutOutputs, _, _ := strings.Cut(stored("paramcat.toml"), "[man]")
	testenv.Write(t, dir, "paramcat.toml", withoutOutputs)
	if got := paramcat(t, dir, "generate"); strings.Count(got, "removed") != 3 {
		t.Errorf("the two pages and their list should go, but generate says\n%s", got)
	}
}
