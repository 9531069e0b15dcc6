package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/paramcat/paramcat/internal/testenv"
)

// The nodes are made in the test's own folder, so a fault harms nothing else.
func TestOnlyRegularFilesAreReplaced(t *testing.T) {
	targets := map[string][]string{
		"page.html":            {"status", "--html", "page.html"},
		"params/params.gen.go": {"generate"},
		"paramcat.outputs":     {"generate"},
		"locales/fr.po":        {"update"},
	}
	for node, mode := range map[string]uint32{"pipe": unix.S_IFIFO, "device": unix.S_IFCHR} {
		for name, args := range targets {
			t.Run(node+" at "+name, func(t *testing.T) {
				dir := t.TempDir()
				paramcat(t, dir, "init")
				path := filepath.Join(dir, name)
				testenv.Must(t, os.MkdirAll(filepath.Dir(path), 0o777))
				null := int(unix.Mkdev(1, 3))
				if err := unix.Mknod(path, mode|0o666, null); err != nil {
					t.Skipf("this user cannot make a %s: %v", node, err)
				}
				out, err := command(t, dir, args...).CombinedOutput()
				if err == nil || !strings.Contains(string(out), "not a regular file") {
					t.Errorf("got %v: %s", err, out)
				}
				if info, err := os.Lstat(path); err != nil || info.Mode().IsRegular() {
					t.Errorf("the %s is gone", node)
				}
			})
		}
	}
}
