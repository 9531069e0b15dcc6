package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/testenv"
)

func manyParams(wording string) string {
	var def strings.Builder
	for i := range 300 {
		fmt.Fprintf(&def, "DEFPARAM (P%d, \"p%[1]d\", \"%s %[1]d.\", 0, 0, 0)\n", i, wording)
	}
	return def.String()
}

func TestRunsAtOnceLoseNoWork(t *testing.T) {
	dir := t.TempDir()
	testenv.Write(t, dir, "params.def", manyParams("Limit"))
	paramcat(t, dir, "init")
	var runs []*exec.Cmd
	for i := range 8 {
		path := testenv.Write(t, dir, fmt.Sprintf("in%d.po", i), fmt.Sprintf("msgid \"Limit %d.\"\nmsgstr \"Grenze %[1]d.\"\n", i))
		runs = append(runs, command(t, dir, "import", "--lang", "de", path))
		testenv.Must(t, runs[i].Start())
	}
	for _, run := range runs {
		testenv.Must(t, run.Wait())
	}
	if got := strings.Count(paramcat(t, dir, "preview", "--lang", "de"), "Grenze"); got != len(runs) {
		t.Errorf("%d of %d imports are there", got, len(runs))
	}
}

func TestRunsIntoOneFolderTakeTurns(t *testing.T) {
	dir := t.TempDir()
	testenv.Write(t, dir, "params.def", manyParams("Limit"))
	testenv.Write(t, dir, "paramcat.toml", "sources = [\"params.def\"]\n[c]\ndir = \"c\"\n")
	lock, err := commit.Lock(testenv.Write(t, dir, "build/.paramcat-lock", ""))
	testenv.Must(t, err)
	run := command(t, dir, "generate", "--output-dir", "build")
	testenv.Must(t, run.Start())
	time.Sleep(time.Second) // long enough for a run that does not wait
	testenv.Write(t, dir, "params.def", manyParams("Newer"))
	testenv.Must(t, lock.Close())
	testenv.Must(t, run.Wait())
	if !strings.Contains(testenv.Read(t, filepath.Join(dir, "build", "c", "params.c")), "Newer") {
		t.Error("the run read the project before its turn")
	}
}

func TestAKilledUpdateLeavesEveryFileWhole(t *testing.T) {
	dir := t.TempDir()
	langs := []string{"de", "es", "fr", "ja", "ru", "sv"}
	testenv.Write(t, dir, "params.def", manyParams("Limit"))
	paramcat(t, dir, "init", "--lang", strings.Join(langs, ","))
	contents := func() (all []string) {
		for _, lang := range langs {
			all = append(all, testenv.Read(t, filepath.Join(dir, "locales", lang+".po")))
		}
		return all
	}
	for round := range 25 {
		before := contents()
		testenv.Write(t, dir, "params.def", manyParams(fmt.Sprint("Wording ", round)))
		run := command(t, dir, "update")
		testenv.Must(t, run.Start())
		time.Sleep(time.Duration(round) * 2 * time.Millisecond) // only to vary the moment
		_ = run.Process.Kill()
		_ = run.Wait() // it may have finished
		killed := contents()
		paramcat(t, dir, "update")
		for i, after := range contents() {
			if killed[i] != before[i] && killed[i] != after {
				t.Fatalf("%s.po was neither the old file nor the new", langs[i])
			}
		}
	}
	if left, _ := filepath.Glob(filepath.Join(dir, "locales", ".*")); len(left) > len(langs)+1 {
		t.Errorf("temporary files pile up: %v", left)
	}
}

func TestAnInterruptedUpdateCleansUp(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send these signals")
	}
	dir := t.TempDir()
	testenv.Write(t, dir, "params.def", manyParams("Limit"))
	paramcat(t, dir, "init", "--lang", "de,es,fr,ja,ru,sv")
	temporary := filepath.Join(dir, "locales", ".*tmp")
	for round := range 20 {
		testenv.Write(t, dir, "params.def", manyParams(fmt.Sprint("Wording ", round)))
		run := command(t, dir, "update")
		testenv.Must(t, run.Start())
		done := make(chan struct{}, 1)
		go func() {
			_ = run.Wait() // the signal may end it
			done <- struct{}{}
		}()
		for len(done) == 0 && !anyFile(temporary) {
			runtime.Gosched()
		}
		_ = run.Process.Signal([]os.Signal{os.Interrupt, syscall.SIGTERM}[round%2]) // it may have finished
		<-done
		if anyFile(temporary) {
			t.Fatal("a temporary file is left")
		}
	}
}

func TestTheNextRunClearsWhatAKillLeft(t *testing.T) {
	dir := t.TempDir()
	paramcat(t, dir, "init", "--lang", "de")
	left := testenv.Write(t, dir, "locales/.de.po.paramcat-tmp", "half")
	paramcat(t, dir, "update")
	if anyFile(left) {
		t.Error("it is still there")
	}
}

func anyFile(pattern string) bool {
	paths, _ := filepath.Glob(pattern) // the patterns are valid
	return len(paths) > 0
}
