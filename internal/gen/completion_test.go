package gen_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

// Each line has what is offered for it, and after a "!" what is not.
var completions = map[string]string{
	"pick ":                   "index remote !debug !--color",
	"pick -v remote ":         "add !index",
	"pick help ":              "index",
	"pick --":                 "--color --quiet --version !--gap !--force",
	"pick index --":           "--force --output --color !--loud",
	"pick remote add --":      "--loud --force --mode",
	"pick --color=":           "always never !index",
	"pick remote add --mode ": "pull push",
	"pick index --param ":     "depth=",
	"pick index -o remote --": "--keep !--loud",
	"pick tea ":               "paramcat.toml !index",
	"pick index --output ":    "paramcat.toml",
}

const awkwardHelp = "Use it to `$(push)' or \"pull\": it's [up] to \\you."

func TestCompletionInEachShell(t *testing.T) {
	t.Parallel()
	b := generatePick(t)
	for shell, extension := range map[string]string{"bash": "bash", "zsh": "zsh", "fish": "fish", "pwsh": "ps1"} {
		t.Run(shell, func(t *testing.T) {
			t.Parallel()
			script, err := filepath.Abs("testdata/shells/complete." + extension)
			testenv.Must(t, err)
			complete := func(line, language string) string {
				cmd := exec.CommandContext(t.Context(), testenv.Tool(t, shell), script, line)
				cmd.Dir = b.dir
				cmd.Env = append(os.Environ(), "HOME="+b.dir, "TERM=xterm", "LC_ALL=C.UTF-8", "LANGUAGE="+language, "LINE="+line)
				return testenv.Output(t, cmd)
			}
			for line, wants := range completions {
				requireOffers(t, line, complete(line, ""), wants)
			}
			if shell != "zsh" && shell != "fish" {
				return
			}
			if got := complete("pick remote add --", "xx:es_MX"); !strings.Contains(got, "No dice nada.") || !strings.Contains(got, awkwardHelp) {
				t.Errorf("the help is not as it was written:\n%s", got)
			}
		})
	}
}

func requireOffers(t *testing.T, line, got, wants string) {
	t.Helper()
	for want := range strings.FieldsSeq(wants) {
		if word, isUnwanted := strings.CutPrefix(want, "!"); strings.Contains(got, word) == isUnwanted {
			t.Errorf("for %q, want %s:\n%s", line, want, got)
		}
	}
}
