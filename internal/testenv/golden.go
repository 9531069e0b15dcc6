package testenv

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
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
	lines := strings.Split(string(stored), "\n")
	for i, line := range strings.Split(want, "\n") {
		if i == len(lines) || lines[i] != line {
			tb.Errorf("%s:%d should be %q; if that is right, run the test with -update", path, i+1, line)
			return
		}
	}
	tb.Errorf("%s is too long; if that is right, run the test with -update", path)
}
