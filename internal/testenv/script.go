package testenv

import (
	"errors"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/paramcat/paramcat/internal/po"
)

type testKey struct{}

var gitIdentity = []string{"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.org", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.org"}

// Scripts runs the scenarios in testdata. They have these commands besides
// those of package testscript:
//
//	need TOOL...                  skip unless the programs are installed
//	corpus                        set $CORPUS, or skip
//	exits STATUS PROGRAM ARG...   run a program that must end with a status
//	replace FILE OLD NEW          replace text that must be there; \n and \r are line ends
//	set-header FILE FIELD VALUE   set a field of a .po file's header
//	translate FILE MSGID FORM...  fill in an entry, as a PO editor would
func Scripts(t *testing.T) {
	t.Helper()
	caches := strings.Fields(Run(t, "", "go", "env", "GOCACHE", "GOMODCACHE"))
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Values[testKey{}] = env.T()
			env.Vars = append(env.Vars, "GOCACHE="+caches[0], "GOMODCACHE="+caches[1], "ROOT="+Root())
			env.Vars = append(env.Vars, gitIdentity...)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"need": need, "corpus": corpus, "exits": exits, "replace": replace,
			"set-header": setHeader, "translate": translate,
		},
	})
}

func testOf(ts *testscript.TestScript) testing.TB {
	tb, _ := ts.Value(testKey{}).(testing.TB)
	return tb
}

func need(ts *testscript.TestScript, _ bool, tools []string) {
	for _, tool := range tools {
		Tool(testOf(ts), tool)
	}
}

func corpus(ts *testscript.TestScript, _ bool, _ []string) {
	ts.Setenv("CORPUS", Corpus(testOf(ts), "."))
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
		err = nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("the exit status is %d", status)
	}
}

func replace(ts *testscript.TestScript, _ bool, args []string) {
	unescape := strings.NewReplacer(`\n`, "\n", `\r`, "\r").Replace
	content := ts.ReadFile(args[0])
	old := unescape(args[1])
	if !strings.Contains(content, old) {
		ts.Fatalf("%s does not contain %q", args[0], old)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.ReplaceAll(content, old, unescape(args[2]))), 0o666))
}

func setHeader(ts *testscript.TestScript, _ bool, args []string) {
	f, err := po.ReadText(ts.MkAbs(args[0]))
	ts.Check(err)
	h := f.Header()
	h.Set(args[1], args[2])
	f.SetHeader(h)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(f.Content()), 0o666))
}

func translate(ts *testscript.TestScript, _ bool, args []string) {
	f, err := po.ReadText(ts.MkAbs(args[0]))
	ts.Check(err)
	i := slices.IndexFunc(f.Entries, func(e *po.Entry) bool { return e.ID == args[1] })
	if i < 0 {
		ts.Fatalf("%s has no entry for %q", args[0], args[1])
	}
	m := f.Entries[i].Message()
	m.Forms = args[2:]
	m.Fuzzy = false
	m.Previous = nil
	f.Entries[i] = f.Entries[i].With(m)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(f.Content()), 0o666))
}
