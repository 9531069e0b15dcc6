package gen_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

func buildHelper(t *testing.T, compiler string) build {
	t.Helper()
	b := generateEverything(t)
	testenv.Write(t, b.dir, "c/main.c", testenv.Read(t, "testdata/help.c"))
	testenv.Run(t, b.dir, compiler, "-Wall", "-Werror", "c/main.c", "c/params.c", "-o", "solve.exe")
	return b
}

func TestHelpIntoAFullStreamFails(t *testing.T) {
	t.Parallel()
	cmd := exec.CommandContext(t.Context(), filepath.Join(buildHelper(t, "gcc").dir, "solve.exe"), "full")
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != 1 {
		t.Errorf("got %v, want the status 1", err)
	}
}

// Wine gives a program a console only on a terminal, which script provides.
func TestAWindowsConsoleShowsUTF8InAnyCodePage(t *testing.T) {
	t.Parallel()
	testenv.Tool(t, "wine")
	b := buildHelper(t, "x86_64-w64-mingw32-gcc")
	cmd := exec.CommandContext(t.Context(), testenv.Tool(t, "script"), "-qec", `wine cmd /c "chcp 866 & solve.exe"; wineserver -k; wineserver -w`, os.DevNull)
	cmd.Dir = b.dir
	cmd.Env = append(os.Environ(), "WINEPREFIX="+filepath.Join(b.dir, "wine"), "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml=", "LC_ALL=C.UTF-8")
	if out, err := cmd.Output(); !strings.Contains(string(out), "Parámetros") {
		t.Errorf("got %v:\n%q", err, out)
	}
}
