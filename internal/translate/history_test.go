package translate_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/internal/translate"
)

func (b *branch) check(t *rapid.T) {
	for _, text := range b.written {
		if !strings.Contains(b.content, text) {
			t.Fatalf("%s is lost from\n%s", text, b.content)
		}
	}
	view := b.template().View(b.file(t))
	for _, text := range b.texts {
		if live := view.Find(text).Text; live != "" && !slices.Contains(b.approved[live], prose.Gist(text.Key.ID)) {
			t.Fatalf("%s is live for %q, but was approved for %q\n%s", live, text.Key.ID, b.approved[live], b.content)
		}
	}
	before := b.content
	b.update(t)
	if before != "" && b.content != before {
		t.Fatalf("a second update changed\n%s\nto\n%s", before, b.content)
	}
}

// A merger joins two branches.
type merger struct {
	merge          func(t *rapid.T, ours, theirs, base *branch) string
	twoTranslators bool
}

// forkAndMerge lets a translator and a programmer work apart. The translator
// may be on either side, and the other side may translate too.
func (b *branch) forkAndMerge(m merger) func(*rapid.T) {
	return func(t *rapid.T) {
		base := b.fork()
		translator := b.fork()
		programmer := b.fork()
		for range rapid.IntRange(1, 3).Draw(t, "translations") {
			translator.translate(t)
		}
		if m.twoTranslators && rapid.Bool().Draw(t, "both translate") {
			programmer.translate(t)
		}
		if rapid.Bool().Draw(t, "the English changes") {
			programmer.editSources(t)
		}
		sides := rapid.Permutation([]*branch{translator, programmer}).Draw(t, "sides")
		b.texts = programmer.texts
		b.content = m.merge(t, sides[0], sides[1], base)
		b.update(t)
	}
}

func withDriver(t *rapid.T, ours, theirs, base *branch) string {
	copies := translate.Copies{Ours: ours.file(t), Theirs: theirs.file(t), Base: base.file(t)}
	if _, err := translate.MergeBranches(copies); err != nil {
		t.Fatal(err)
	}
	return copies.Ours.Content()
}

func (b *branch) byMail(t *rapid.T, ours, theirs, base *branch) string {
	copies := translate.Copies{Ours: ours.file(t), Theirs: theirs.file(t)}
	if rapid.Bool().Draw(t, "with a base") {
		copies.Base = base.file(t)
	}
	if _, err := b.template().Merge(copies); err != nil {
		t.Fatal(err)
	}
	return copies.Ours.Content()
}

// withPlainGit resolves what git leaves to a person by running the driver. It
// is for one translator: git can join one's approval to another's draft.
func withPlainGit(t *testing.T) merger {
	t.Helper()
	git := testenv.Tool(t, "git")
	dir := t.TempDir()
	mergeFile := func(ours, theirs, base *branch) ([]byte, error) {
		return exec.CommandContext(t.Context(), git, "merge-file", "--stdout",
			testenv.Write(t, dir, "ours", ours.content),
			testenv.Write(t, dir, "base", base.content),
			testenv.Write(t, dir, "theirs", theirs.content)).Output()
	}
	return merger{merge: func(t *rapid.T, ours, theirs, base *branch) string {
		merged, err := mergeFile(ours, theirs, base)
		if _, refusal := po.Parse("xx.po", string(merged)); err != nil || refusal != nil {
			return withDriver(t, ours, theirs, base)
		}
		t.Logf("git merged\n%s\nand\n%s\nfrom\n%s", ours.content, theirs.content, base.content)
		return string(merged)
	}}
}

func checkHistories(t *testing.T, mergerFor func(*branch) merger) {
	t.Helper()
	testenv.Seed(t)
	rapid.Check(t, func(t *rapid.T) {
		b := &branch{ledger: &ledger{approved: make(map[string][]string)}}
		t.Repeat(map[string]func(*rapid.T){
			"sources": b.editSources, "translator": b.translate, "fork": b.forkAndMerge(mergerFor(b)), "": b.check,
		})
	})
}

func TestNoHistoryLosesOrMisplacesATranslation(t *testing.T) {
	t.Run("by mail", func(t *testing.T) {
		checkHistories(t, func(b *branch) merger { return merger{b.byMail, true} })
	})
	t.Run("with the driver", func(t *testing.T) {
		checkHistories(t, func(*branch) merger { return merger{withDriver, true} })
	})
	t.Run("with plain git", func(t *testing.T) {
		git := withPlainGit(t)
		checkHistories(t, func(*branch) merger { return git })
	})
}
