package main

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

func TestAnArchiveWorksOutsideTheCheckout(t *testing.T) {
	t.Chdir(testenv.Root())
	out := t.TempDir()
	dir := t.TempDir()
	release("v9.9.9", []string{runtime.GOOS + "/" + runtime.GOARCH}, out)
	testenv.Run(t, out, "tar", "-xf", strings.Fields(testenv.Read(t, filepath.Join(out, "SHA256SUMS")))[1], "--strip-components=1")
	for name, want := range map[string]string{
		"completions/_paramcat": "#compdef paramcat", "LICENSE": "MIT", "docs/translating.md": "preview", "licenses/github.com/spf13/cobra/LICENSE.txt": "Apache",
	} {
		if !strings.Contains(testenv.Read(t, filepath.Join(out, name)), want) {
			t.Errorf("%s lacks %q", name, want)
		}
	}
	for _, step := range [][2]string{
		{"--version", "paramcat version v9.9.9"}, {"init --lang es", "wrote"}, {"generate", "params.gen.go"}, {"preview --lang es", "Parámetros"},
	} {
		if got := testenv.Run(t, dir, filepath.Join(out, "paramcat"), strings.Fields(step[0])...); !strings.Contains(got, step[1]) {
			t.Errorf("%s printed %q, want %q", step[0], got, step[1])
		}
	}
}
