package commit

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

func change(t *testing.T, path string) Change {
	t.Helper()
	old, err := Take(path)
	testenv.Must(t, err)
	return Change{Old: old, Content: "ours"}
}

func requireOnly(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	testenv.Must(t, err)
	if len(entries) != len(want) {
		t.Errorf("the folder has %v", entries)
	}
	for name, content := range want {
		if got := testenv.Read(t, filepath.Join(dir, name)); got != content {
			t.Errorf("%s holds %q, want %q", name, got, content)
		}
	}
}

func TestASaveDuringTheRunStopsEveryWrite(t *testing.T) {
	dir := t.TempDir()
	changes := []Change{
		change(t, testenv.Write(t, dir, "a.po", "old")), change(t, testenv.Write(t, dir, "b.po", "old")), change(t, filepath.Join(dir, "new", "c.po")),
	}
	testenv.Write(t, dir, "b.po", "theirs")
	if err := Apply(t.Context(), changes); err == nil || !strings.Contains(err.Error(), "b.po: error: the file was saved while paramcat ran") {
		t.Errorf("got %v", err)
	}
	requireOnly(t, dir, map[string]string{"a.po": "old", "b.po": "theirs"})
}

func TestASaveInTheLastInstantIsKept(t *testing.T) {
	for _, existed := range []bool{true, false} {
		dir := t.TempDir()
		if existed {
			testenv.Write(t, dir, "a.po", "old")
		}
		s, err := new(transaction).newStep(change(t, filepath.Join(dir, "a.po")))
		testenv.Must(t, err, s.write(), s.verify())
		testenv.Write(t, dir, "a.po", "theirs")
		if s.finish() == nil {
			t.Error("the save went unnoticed")
		}
		s.cleanUp()
		requireOnly(t, dir, map[string]string{"a.po": "theirs"})
	}
}

func TestTwoPathsToOneFileAreRefused(t *testing.T) {
	dir := t.TempDir()
	path := testenv.Write(t, dir, "a.po", "old")
	if err := Apply(t.Context(), []Change{change(t, path), change(t, path)}); err == nil {
		t.Error("both were written")
	}
	requireOnly(t, dir, map[string]string{"a.po": "old"})
}
