package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/testenv"
)

// Each release wrote its folder in testdata, apart from the sources and
// paramcat.toml. Do not regenerate them.
func TestAStoredProjectOpensWhole(t *testing.T) {
	for _, release := range []string{"version1", "version2", "version3"} {
		t.Run(release, func(t *testing.T) { requireOpensWhole(t, filepath.Join("testdata", release)) })
	}
}

// note matches what paramcat itself says of an entry, which any release may reword.
var note = regexp.MustCompile(`(#\. paramcat: \S+) \(.*\)`)

var firstRetired = regexp.MustCompile(`\[retired\]\n(\S+) *= "(.*)"`)

func requireOpensWhole(t *testing.T, fixture string) {
	t.Helper()
	dir := t.TempDir()
	testenv.Must(t, os.CopyFS(dir, os.DirFS(fixture)))
	stored := func(name string) string { return testenv.Read(t, filepath.Join(dir, name)) }
	german := stored("locales/de.po")

	// No release put the table [retired] into its catalog.
	retired := firstRetired.FindStringSubmatch(stored("paramcat.toml"))
	catalog := strings.TrimSuffix(stored("catalog.json"), "}\n") + fmt.Sprintf(",\n\"retirements\": [\n  {\"name\":%q,\"successor\":%q}\n]}\n", retired[1], retired[2])
	if got := paramcat(t, dir, "export"); got != catalog {
		t.Errorf("the catalog is now\n%s", got)
	}
	if got := paramcat(t, dir, "export", "catalog.json"); got != catalog {
		t.Errorf("the stored catalog is now\n%s", got)
	}
	paramcat(t, dir, "update")
	paramcat(t, dir, "generate")
	paramcat(t, dir, "check")
	if got := paramcat(t, dir, "preview", "--lang", "de", "--width", "80"); got != stored("help.de.txt") {
		t.Errorf("the help is now\n%s", got)
	}
	updated := note.ReplaceAllString(stored("locales/de.po"), "$1")
	for entry := range strings.SplitSeq(note.ReplaceAllString(german, "$1"), "\n\n") {
		isParsersAndEmpty := strings.Contains(entry, messages.Context) && strings.HasSuffix(strings.TrimSpace(entry), `msgstr ""`)
		if !isParsersAndEmpty && !strings.Contains(updated, entry) {
			t.Errorf("de.po has lost\n%s", entry)
		}
	}

	outputs := strings.Count(stored("paramcat.outputs"), "\nman/")
	withoutOutputs, _, _ := strings.Cut(stored("paramcat.toml"), "[man]")
	testenv.Write(t, dir, "paramcat.toml", withoutOutputs)
	if got := paramcat(t, dir, "generate"); strings.Count(got, "removed") != outputs+1 {
		t.Errorf("the pages and their list should go, but generate says\n%s", got)
	}
}
