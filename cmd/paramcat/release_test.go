package main

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

// taggedCopy returns a repository with this one's files, whose release is for this system alone.
func taggedCopy(t *testing.T, tag string) string {
	t.Helper()
	dir := t.TempDir()
	testenv.Must(t, os.CopyFS(dir, os.DirFS(testenv.Root())), os.RemoveAll(filepath.Join(dir, ".git")))
	config := testenv.Read(t, filepath.Join(dir, ".goreleaser.yaml"))
	testenv.Write(t, dir, ".goreleaser.yaml", regexp.MustCompile(`targets: .*`).ReplaceAllString(config, "targets: ["+runtime.GOOS+"_"+runtime.GOARCH+"]"))
	for _, step := range []string{"init", "add .", "-c user.name=test -c user.email=test@example.org commit -m all", "tag " + tag} {
		testenv.Run(t, dir, "git", strings.Fields(step)...)
	}
	return dir
}

func TestAnArchiveWorksOutsideTheCheckout(t *testing.T) {
	t.Parallel()
	testenv.Tool(t, "goreleaser")
	repository := taggedCopy(t, "v1.9.9")
	testenv.Run(t, repository, "goreleaser", "release", "--snapshot", "--clean")
	out := filepath.Join(repository, "dist", "archives")
	testenv.Run(t, out, "tar", "-xf", strings.Fields(testenv.Read(t, filepath.Join(out, "SHA256SUMS")))[1], "--strip-components=1")
	for name, want := range map[string]string{
		"completions/_paramcat": "#compdef paramcat", "LICENSE": "MIT", "docs/translating.md": "preview",
		"licenses/github.com/spf13/cobra/LICENSE.txt": "Apache", "licenses/github.com/BurntSushi/toml/COPYING": "MIT", "licenses/go/LICENSE": "The Go Authors",
	} {
		if !strings.Contains(testenv.Read(t, filepath.Join(out, name)), want) {
			t.Errorf("%s lacks %q", name, want)
		}
	}
	dir := t.TempDir()
	for _, step := range [][2]string{
		{"--version", "paramcat version v1.9.9 "}, {"init --lang es", "wrote"}, {"generate", "params.gen.go"}, {"preview --lang es", "Parámetros"},
	} {
		if got := testenv.Run(t, dir, filepath.Join(out, "paramcat"), strings.Fields(step[0])...); !strings.Contains(got, step[1]) {
			t.Errorf("%s printed %q, want %q", step[0], got, step[1])
		}
	}
}
