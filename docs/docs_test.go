// Package docs_test runs the examples of the manual, in order, a page in one folder.
//
// A "console" block is commands after "$ ", each followed by its output, in
// which "..." stands for any text. A command with no output shown must only
// succeed. A block marked file=NAME is written to that file or, if it is a
// diff, applied to it. Each line of a block marked from=NAME must be in that file.
package docs_test

import (
	"cmp"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

var (
	// inClone lists the pages whose examples start in a copy of the repository.
	inClone = []string{"../README.md", "optimizer.md", "adding-a-parameter.md", "tuning.md"}
	// afterFirstSteps lists those that go on with the project of getting-started.md.
	afterFirstSteps = []string{"go.md", "cobra.md", "c-and-man.md"}
	tools           = map[string][]string{"c-and-man.md": {"make", "cmake", "cc", "autoreconf", "automake"}, "tuning.md": {"Rscript"}}
	block           = regexp.MustCompile("(?ms)^```(\\w*)(?: (file|from)=(\\S+))?\n(.*?)^```$")
	link            = regexp.MustCompile(`\]\(([^):#]*)(#[^)]+)?\)`)
	notInAnchor     = regexp.MustCompile(`[^\w\n #-]`)
)

func pages(t *testing.T) []string {
	t.Helper()
	names, err := filepath.Glob("*.md")
	testenv.Must(t, err)
	return append(names, "../README.md")
}

// withAnchors writes each heading as GitHub links to it.
func withAnchors(page string) string {
	return strings.NewReplacer("# ", "#", " ", "-").Replace(notInAnchor.ReplaceAllString(strings.ToLower(page), ""))
}

func TestLinksLeadSomewhere(t *testing.T) {
	for _, page := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(testenv.Read(t, page), -1) {
			target := filepath.Join(filepath.Dir(page), cmp.Or(match[1], filepath.Base(page)))
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if match[2] != "" && !strings.Contains(withAnchors(testenv.Read(t, target)), match[2]+"\n") {
				t.Errorf("%s: %s has no heading %s", page, target, match[2])
			}
		}
	}
}

func TestExamples(t *testing.T) {
	bin := t.TempDir()
	testenv.Run(t, "..", "go", "build", "-o", bin, "./cmd/...")
	t.Setenv("PATH", bin+string(filepath.ListSeparator)+os.Getenv("PATH"))
	for _, page := range pages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			for _, tool := range append([]string{"sh"}, tools[page]...) {
				testenv.Tool(t, tool)
			}
			dir := t.TempDir()
			if slices.Contains(inClone, page) {
				copyRepository(t, dir)
			}
			if slices.Contains(afterFirstSteps, page) {
				runPage(t, dir, "getting-started.md")
			}
			if page == "cobra.md" {
				requireOurModules(t, dir)
			}
			runPage(t, dir, page)
		})
	}
}

func runPage(t *testing.T, dir, page string) {
	t.Helper()
	for _, match := range block.FindAllStringSubmatch(strings.ReplaceAll(testenv.Read(t, page), "\r", ""), -1) {
		kind := match[1]
		file := match[3]
		body := match[4]
		switch {
		case kind == "console":
			for _, step := range strings.Split("\n"+body, "\n$ ")[1:] {
				runStep(t, dir, step)
			}
		case match[2] == "from":
			requireExcerpt(t, filepath.Join(dir, file), body)
		case file != "" && kind == "diff":
			testenv.Write(t, dir, file, patch(t, testenv.Read(t, filepath.Join(dir, file)), body))
		case file != "":
			testenv.Write(t, dir, file, body)
		}
	}
}

// requireOurModules stands in for "go mod tidy", which would need the network.
func requireOurModules(t *testing.T, dir string) {
	t.Helper()
	_, requirements, _ := strings.Cut(testenv.Read(t, "../go.mod"), "\n")
	testenv.Write(t, dir, "go.mod", "module example\n"+requirements)
	testenv.Write(t, dir, "go.sum", testenv.Read(t, "../go.sum"))
}

func requireExcerpt(t *testing.T, path, excerpt string) {
	t.Helper()
	for line := range strings.Lines(excerpt) {
		if !strings.Contains(testenv.Read(t, path), strings.TrimSpace(line)) {
			t.Errorf("%s does not have %q", path, line)
		}
	}
}

func copyRepository(t *testing.T, to string) {
	t.Helper()
	testenv.Must(t, fs.WalkDir(os.DirFS(".."), ".", func(name string, entry fs.DirEntry, err error) error {
		if name == ".git" && entry.IsDir() || name == "dist" {
			return fs.SkipDir
		}
		if err == nil && entry.Type().IsRegular() {
			testenv.Write(t, to, name, testenv.Read(t, filepath.Join("..", name)))
		}
		return err
	}))
}

func runStep(t *testing.T, dir, step string) {
	t.Helper()
	command, want, _ := strings.Cut(step, "\n")
	cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
	// With -trimpath, the copies of the repository share one build cache.
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "LANG=C.UTF-8", "LANGUAGE=", "LC_ALL=", "LC_MESSAGES=", "LC_CTYPE=", "COLUMNS=80", "GOFLAGS=-trimpath")
	got, err := cmd.CombinedOutput()
	pattern := `(?s)^` + strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(want)), `\.\.\.`, ".*") + `$`
	if want == "" && err != nil || want != "" && !regexp.MustCompile(pattern).MatchString(strings.TrimSpace(string(got))) {
		t.Fatalf("$ %s\n%s(%v)\nThe page shows:\n%s", command, got, err, want)
	}
}

func patch(t *testing.T, content, diff string) string {
	t.Helper()
	var before, after strings.Builder
	for line := range strings.Lines(diff) {
		text := line[min(1, len(line)-1):]
		if line[0] != '+' {
			before.WriteString(text)
		}
		if line[0] != '-' {
			after.WriteString(text)
		}
	}
	if !strings.Contains(content, before.String()) {
		t.Fatalf("this diff does not apply:\n%s", diff)
	}
	return strings.Replace(content, before.String(), after.String(), 1)
}
