//go:build unix

package commit

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

func TestAReadOnlyFolderStopsEveryWrite(t *testing.T) {
	if os.Geteuid() == 0 { // permissions do not bind root
		const nobody = 65534
		testenv.Must(t, syscall.Seteuid(nobody))
		t.Cleanup(func() { testenv.Must(t, syscall.Seteuid(0)) })
	}
	open := t.TempDir()
	locked := t.TempDir()
	changes := []Change{change(t, testenv.Write(t, open, "a.po", "old")), change(t, testenv.Write(t, locked, "b.po", "old"))}
	testenv.Must(t, os.Chmod(locked, 0o555))
	err := Apply(t.Context(), changes)
	testenv.Must(t, os.Chmod(locked, 0o755))
	if err == nil || !strings.Contains(err.Error(), filepath.Join(locked, "b.po")+": error: cannot write: permission denied") {
		t.Errorf("got %v", err)
	}
	requireOnly(t, open, map[string]string{"a.po": "old"})
	requireOnly(t, locked, map[string]string{"b.po": "old"})
}
