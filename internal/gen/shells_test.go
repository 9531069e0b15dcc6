package gen_test

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/paramcat/paramcat/internal/testenv"
)

// Each line is typed, and then a tab. The program is then given these arguments.
var typedLines = []struct{ typed, args, except string }{
	{"-ao x run --fa", "-ao|x|run|--fast", ""},
	{"--out x run --fa", "--out|x|run|--fast", ""},
	{"--trace stop pa", "--trace|stop|paint", ""},
	{"run notes.txt --fa", "run|notes.txt|--fa", ""},
	{"--jobs no", "--jobs|no", ""},
	{"stop no", "stop|no", ""},
	{"-ggl", "-gglide", ""},
	{"hel", "help", ""},
	{"-d : pa", "-d|:|paint", ""},
	{"-d host: pa", "-d|host:|paint", ""},
	{"-d a::b pa", "-d|a::b|paint", ""},
	{"-d YQ== pa", "-d|YQ==|paint", ""},
	{"-d 'a b' pa", "-d|a b|paint", ""},
	{"--graphics=c", "--graphics=c++", ""},
	{"--param de", "--param|depth=", ""},
	{"--remote host:", "--remote|host:a b", ""},
	{"--log=no", "--log=notes.txt", ""},
	{"--home n", "--home|nest", ""},
	{"run ~/no", "run|notes.txt", ""},
	{"run $HOME/no", "run|notes.txt", ""},
	{`run my\ p`, "run|my page", "pwsh"}, // whose escape is a backquote
	{`run "my`, "run|my page", ""},
}

const (
	awkwardHelp    = "Uzmi → `$(sve)': [a] \\b."
	inLatinSerbian = "\n-- locales/sr@latin.po\n" + `msgid "Take it → all."` + "\nmsgstr \"Uzmi → `$(sve)': [a] \\\\b.\"" +
		"\n-- locales/sr.po\n" + `msgid "Take it → all."` + "\n" + `msgstr "Узми све."`
)

// helpLines make a shell show the help of what it offers.
var helpLines = map[string]string{
	"zsh":  "tool --\t END",
	"fish": "complete --do-complete 'tool --a'; tool END",
	"pwsh": "(TabExpansion2 'tool --a' 8).CompletionMatches.ToolTip; tool END",
}

// The programs print their arguments if the last is END.
const (
	shopInGo = `package main

import (
	"fmt"
	"os"
	"strings"

	"example/params"
)

func main() {
	if os.Args[len(os.Args)-1] == "END" {
		fmt.Printf("GOT<%s>\n", strings.Join(os.Args[1:], "|"))
		return
	}
	params.ParseOrExit(params.Offer(params.OptRemote, func(string) []string { return []string{"host:a b", "origin"} }))
}
`
	shopInC = `#include "params.h"
#include <string.h>

static const char *const *offer(int option, const char *start)
{
    static const char *const remotes[] = {"host:a b", "origin", NULL};
    return option == OPT_REMOTE && start != NULL ? remotes : NULL;
}

int main(int argc, char **argv)
{
    struct params_host host = {NULL, NULL, 0, offer};
    struct params p;
    if (strcmp(argv[argc - 1], "END") != 0)
        params_parse_or_exit_as(&p, &argc, argv, &host);
    for (int i = 1; i < argc; i++)
        printf("%s%s", i == 1 ? "GOT<" : "|", argv[i]);
    puts(">");
}
`
)

// shellStarts has the command for each shell, and the line that loads its script.
var shellStarts = map[string][2]string{
	"bash": {"bash --norc -i", "source ../completion/tool.bash"},
	"zsh":  {"zsh -f -i", "bindkey -e; fpath=(../completion(:A) $fpath); autoload compinit; compinit -u -D"},
	"fish": {"fish --no-config -i", "source ../completion/tool.fish"},
	"pwsh": {"pwsh -NoProfile -NoExit -Command 'Set-PSReadLineKeyHandler Ctrl+j,Ctrl+Enter AcceptLine'", "Set-PSReadLineOption -PredictionSource None; . ../completion/tool.ps1"},
}

func TestCompletionOnATerminal(t *testing.T) {
	t.Parallel()
	b := generateLeast(t, t.TempDir(), shop+inLatinSerbian)
	for name, text := range map[string]string{
		"go.mod": "module example\n\ngo 1.21\n", "main.go": shopInGo, "c/main.c": shopInC, "home/notes.txt": "", "home/my page": "", "home/nest/egg": "",
	} {
		testenv.Write(t, b.dir, name, text)
	}
	for language, command := range map[string][]string{
		"params": {"go", "build", "-o", "params/tool", "."}, "c": {"gcc", "c/main.c", "c/params.c", "-o", "c/tool"},
	} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			testenv.Run(t, b.dir, command[0], command[1:]...)
			for shell := range shellStarts {
				t.Run(shell, func(t *testing.T) {
					t.Parallel()
					requireCompletion(t, shell, filepath.Join(b.dir, language), filepath.Join(b.dir, "home"))
				})
			}
		})
	}
}

func requireCompletion(t *testing.T, shell, bin, home string) {
	t.Helper()
	testenv.Tool(t, shell)
	term := startTerminal(t, shellStarts[shell][0], bin, home)
	term.run(t, shellStarts[shell][1]+"; tool END")
	plain := strings.NewReplacer(home+"/", "", "~/", "", "./", "", "/|", "|")
	for _, line := range typedLines {
		if line.except == shell {
			continue
		}
		if got := plain.Replace(term.run(t, "tool "+line.typed+"\t END")); got != line.args+"|END" {
			t.Errorf("%s: got %s, want %s", line.typed, got, line.args)
		}
	}
	if line := helpLines[shell]; line != "" {
		term.run(t, line)
		if shown := term.lastScreen(); !strings.Contains(shown, awkwardHelp) {
			t.Errorf("the help is not as it was translated:\n%q", shown)
		}
	}
}

// A terminal is a shell that runs under script(1).
type terminal struct {
	keys    io.Writer
	results chan string

	mutex sync.Mutex
	// screen is what has been shown since the last result, and before is what came before that.
	screen, before []byte
}

func (term *terminal) lastScreen() string {
	term.mutex.Lock()
	defer term.mutex.Unlock()
	return string(term.before)
}

func startTerminal(t *testing.T, command, bin, home string) *terminal {
	t.Helper()
	term := &terminal{results: make(chan string, len(typedLines)+1)}
	cmd := exec.CommandContext(t.Context(), testenv.Tool(t, "script"), "--quiet", "--command", "stty cols 200 rows 50; exec "+command, os.DevNull)
	cmd.Dir = home
	cmd.Env = append(os.Environ(), "HOME="+home, "TERM=xterm", "LC_ALL=C.UTF-8", "LANGUAGE=sr_RS@latin", "SHELL=/bin/sh", "PATH="+bin+":"+os.Getenv("PATH"))
	state := t.TempDir()
	for _, folder := range []string{"CACHE", "CONFIG", "DATA"} {
		cmd.Env = append(cmd.Env, "XDG_"+folder+"_HOME="+state)
	}
	cmd.Stdout = term
	cmd.WaitDelay = time.Second
	keys, err := cmd.StdinPipe()
	term.keys = keys
	testenv.Must(t, err, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // it has been killed
	return term
}

// Write takes what the shell shows. It says where the cursor is when asked, as PowerShell needs.
func (term *terminal) Write(shown []byte) (int, error) {
	term.mutex.Lock()
	defer term.mutex.Unlock()
	for range bytes.Count(shown, []byte("\x1b[6n")) {
		_, _ = io.WriteString(term.keys, "\x1b[1;1R") // a shell that has gone needs no answer
	}
	term.screen = append(term.screen, shown...)
	before, result, _ := bytes.Cut(term.screen, []byte("GOT<"))
	if args, rest, isWhole := bytes.Cut(result, []byte(">")); isWhole {
		term.results <- string(args)
		term.before = before
		term.screen = slices.Clone(rest)
	}
	return len(shown), nil
}

// run types a line, and returns the arguments that the program was given.
func (term *terminal) run(t *testing.T, line string) string {
	t.Helper()
	_, err := io.WriteString(term.keys, line+"\r")
	testenv.Must(t, err)
	stuck, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	select {
	case args := <-term.results:
		return args
	case <-stuck.Done():
		term.mutex.Lock()
		defer term.mutex.Unlock()
		t.Fatalf("%q got no answer:\n%q", line, term.screen[max(len(term.screen)-600, 0):])
		return ""
	}
}
