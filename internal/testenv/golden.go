package testenv

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
)

var update = flag.Bool("update", false, "rewrite the golden files, instead of comparing with them")

// Golden requires a file to have some content or, with -update, gives it that content.
func Golden(tb testing.TB, path, want string) {
	tb.Helper()
	stored, _ := os.ReadFile(path) // a missing file differs too
	if string(stored) == want {
		return
	}
	if *update {
		Write(tb, filepath.Dir(path), filepath.Base(path), want)
		return
	}
	tb.Errorf("%.3000s\nif that is right, run the test with -update", diff.Diff(path, stored, "now", []byte(want)))
}
