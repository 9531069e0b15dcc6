package main

import (
	"os/exec"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/paramcat/paramcat/internal/testenv"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){program: main}) }

func command(t *testing.T, dir string, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	return cmd
}

func paramcat(t *testing.T, dir string, args ...string) string {
	t.Helper()
	return testenv.Output(t, command(t, dir, args...))
}

// paramcatFailing returns the output of a run that may fail.
func paramcatFailing(t *testing.T, dir string, args ...string) string {
	t.Helper()
	out, _ := command(t, dir, args...).Output() // the output says how it failed
	return string(out)
}

func TestThisRepositoryPassesItsOwnCheck(t *testing.T) {
	testenv.Tool(t, "git") // a strict check asks it about the last merge
	if out := paramcat(t, testenv.Root(), "check", "--strict"); out != "" {
		t.Error(out)
	}
}
