// Package testenv gives tests what lies outside the repository: the corpus of
// real GCC files, and other people's tools.
package testenv

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// Root returns the repository's folder.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
}

// Missing skips a test, or fails it where nothing may be missing.
func Missing(tb testing.TB, what string) {
	tb.Helper()
	if os.Getenv("PARAMCAT_NO_SKIPS") != "" {
		tb.Fatalf("%s is missing, and PARAMCAT_NO_SKIPS is set", what)
	}
	tb.Skipf("%s is missing", what)
}

// Corpus returns the path of a file in the corpus.
func Corpus(tb testing.TB, name string) string {
	tb.Helper()
	return CorpusGlob(tb, name)[0]
}

// CorpusGlob returns the files in the corpus that match a pattern.
func CorpusGlob(tb testing.TB, pattern string) []string {
	tb.Helper()
	dir := cmp.Or(os.Getenv("PARAMCAT_CORPUS"), filepath.Join(Root(), "..", "shared", "corpus"))
	paths, _ := filepath.Glob(filepath.Join(dir, filepath.FromSlash(pattern)))
	if len(paths) == 0 {
		Missing(tb, "the corpus's "+pattern)
	}
	return paths
}

// Tool returns the path of a program.
func Tool(tb testing.TB, name string) string {
	tb.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(tb, "the program "+name)
	}
	return path
}

// Run runs a program that must succeed, and returns its standard output.
func Run(tb testing.TB, dir, name string, args ...string) string {
	tb.Helper()
	cmd := exec.CommandContext(tb.Context(), Tool(tb, name), args...)
	cmd.Dir = dir
	return Output(tb, cmd)
}

// Output is [Run] for a command that is already set up.
func Output(tb testing.TB, cmd *exec.Cmd) string {
	tb.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		tb.Fatalf("%.300s: %v\n%s", cmd, err, &stderr)
	}
	return string(out)
}

// Must fails a test if any of the errors is not nil.
func Must(tb testing.TB, errs ...error) {
	tb.Helper()
	if err := errors.Join(errs...); err != nil {
		tb.Fatal(err)
	}
}

// Read returns a file's content.
func Read(tb testing.TB, path string) string {
	tb.Helper()
	content, err := os.ReadFile(path)
	Must(tb, err)
	return string(content)
}

// Write creates a file and its folders, and returns its path.
func Write(tb testing.TB, dir, name, content string) string {
	tb.Helper()
	path := filepath.Join(dir, filepath.FromSlash(name))
	Must(tb, os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666))
	return path
}

// JSON decodes a text.
func JSON[T any](tb testing.TB, text string) (value T) {
	tb.Helper()
	Must(tb, json.Unmarshal([]byte(text), &value))
	return value
}

// Rows returns the lines of a file of tab-separated values.
func Rows(tb testing.TB, path string) (rows [][]string) {
	tb.Helper()
	for line := range strings.Lines(Read(tb, path)) {
		rows = append(rows, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	return rows
}

// Seed makes a property test repeatable, unless -rapid.seed is given.
func Seed(tb testing.TB) {
	tb.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		Must(tb, flag.Set("rapid.seed", "1"))
	}
	Must(tb, flag.Set("rapid.nofailfile", "true"))
}
