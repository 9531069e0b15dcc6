package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/testenv"
)

type testKey struct{}

// TestScripts gives the scenarios these commands too:
//
//	need TOOL...                  skip unless the programs are installed
//	corpus                        set $CORPUS, or skip
//	set-header FILE FIELD VALUE   set a field of a .po file's header
//	translate FILE MSGID FORM...  fill in an entry, as a PO editor would
func TestScripts(t *testing.T) {
	caches := strings.Fields(testenv.Run(t, "", "go", "env", "GOCACHE", "GOMODCACHE"))
	scripts := testenv.Scripts()
	scripts.Setup = func(env *testscript.Env) error {
		env.Values[testKey{}] = env.T()
		env.Vars = append(env.Vars, "GOCACHE="+caches[0], "GOMODCACHE="+caches[1], "ROOT="+testenv.Root())
		env.Vars = append(env.Vars, gitIdentity...)
		return nil
	}
	scripts.Cmds["need"] = need
	scripts.Cmds["corpus"] = corpus
	scripts.Cmds["set-header"] = setHeader
	scripts.Cmds["translate"] = fillIn
	testscript.Run(t, scripts)
}

var gitIdentity = []string{"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.org", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.org"}

func testOf(ts *testscript.TestScript) testing.TB {
	tb, _ := ts.Value(testKey{}).(testing.TB)
	return tb
}

func need(ts *testscript.TestScript, _ bool, tools []string) {
	for _, tool := range tools {
		testenv.Tool(testOf(ts), tool)
	}
}

func corpus(ts *testscript.TestScript, _ bool, _ []string) {
	ts.Setenv("CORPUS", testenv.Corpus(testOf(ts), "."))
}

func setHeader(ts *testscript.TestScript, _ bool, args []string) {
	f, err := po.ReadText(ts.MkAbs(args[0]))
	ts.Check(err)
	h := f.Header()
	h.Set(args[1], args[2])
	f.SetHeader(h)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(f.Content()), 0o666))
}

func fillIn(ts *testscript.TestScript, _ bool, args []string) {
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
