package translate_test

import (
	"maps"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/internal/translate"
)

func (b *branch) check(t *rapid.T) {
	for _, text := range b.written {
		if !strings.Contains(b.content, text) {
			t.Fatalf("%s is lost from\n%s", text, b.content)
		}
	}
	for _, uses := range b.shown(t) {
		for _, u := range uses {
			if !b.approved[u] {
				t.Fatalf("nobody approved %+v\n%s", u, b.content)
			}
		}
	}
	for _, e := range b.sheet(t).Entries() {
		if e.Context == messages.Context && e.Forms.IsEmpty() {
			t.Fatalf("%s lacks its shipped text\n%s", e.Name(), b.content)
		}
	}
	before := b.content
	b.update(t)
	if b.content != before {
		t.Fatalf("a second update changed\n%s\nto\n%s", before, b.content)
	}
}

// A merger joins two branches.
type merger func(t *rapid.T, ours, theirs, base *branch) string

// apart lets a translator and a programmer work from one base. The programmer
// may translate too.
func (b *branch) apart(t *rapid.T) (translator, programmer *branch) {
	translator = b.fork()
	programmer = b.fork()
	for range rapid.IntRange(1, 3).Draw(t, "translations") {
		translator.translate(t)
	}
	if rapid.Bool().Draw(t, "the header changes") {
		translator.editHeader(t)
	}
	if rapid.IntRange(0, 3).Draw(t, "the rule changes") == 3 {
		rapid.SampledFrom([]*branch{translator, programmer}).Draw(t, "whose").changeRule(t)
	}
	if rapid.Bool().Draw(t, "both translate") {
		programmer.translate(t)
	}
	if rapid.Bool().Draw(t, "the English changes") {
		programmer.editSources(t)
	}
	return translator, programmer
}

// joined returns a merge that has the programmer's sources, and is up to date.
func (merge merger) joined(t *rapid.T, ours, theirs, base, programmer *branch) *branch {
	result := programmer.fork()
	result.content = merge(t, ours, theirs, base)
	result.update(t)
	our := ours.shown(t)
	their := theirs.shown(t)
	merged := result.shown(t)
	for name, uses := range base.shown(t) {
		isUntouched := slices.Equal(our[name], uses) && slices.Equal(their[name], uses) && ours.hasSameEntryAs(t, theirs, name)
		if isUntouched && !slices.Equal(merged[name], uses) {
			t.Fatalf("neither side touched %s in\n%s\nand\n%s\nbut they give\n%s", name, ours.content, theirs.content, result.content)
		}
	}
	return result
}

// hasSameEntryAs reports whether two branches have one English for a text, under one key.
func (b *branch) hasSameEntryAs(t *rapid.T, other *branch, name string) bool {
	return b.sheet(t).Find(b.texts[b.find(name)]).Entry.English == other.sheet(t).Find(other.texts[other.find(name)]).Entry.English
}

func (b *branch) forkAndMerge(merge merger) func(*rapid.T) {
	return func(t *rapid.T) {
		translator, programmer := b.apart(t)
		sides := rapid.Permutation([]*branch{translator, programmer}).Draw(t, "sides")
		*b = *merge.joined(t, sides[0], sides[1], b, programmer)
	}
}

// crissCross merges each branch into the other, and then the two results. With
// "recursive = binary", git gives that last merge the first base again.
func (b *branch) crissCross(merge merger) func(*rapid.T) {
	return func(t *rapid.T) {
		translator, programmer := b.apart(t)
		left := merge.joined(t, translator, programmer, b, programmer)
		right := merge.joined(t, programmer, translator, b, programmer)
		*b = *merge.joined(t, left, right, b, programmer)
	}
}

// stash sets aside a change to the header alone, which must come back.
func (b *branch) stash(merge merger) func(*rapid.T) {
	return func(t *rapid.T) {
		stashed := b.fork()
		stashed.editHeader(t)
		later := b.fork()
		later.editSources(t)
		*b = *merge.joined(t, later, stashed, b, later)
	}
}

// revert undoes a translator's step after some other work. Users must then see
// what they saw before it.
func (b *branch) revert(merge merger) func(*rapid.T) {
	return func(t *rapid.T) {
		b.update(t)
		mistake := b.fork()
		mistake.ledger = &ledger{approved: make(map[use]bool), written: slices.Clone(b.written)}
		mistake.translate(t)
		b.written = append(b.written, "") // the mistake's word is never used again
		later := mistake.fork()
		later.ledger = b.ledger
		later.editHeader(t)
		reverted := merge.joined(t, later, b, mistake, later)
		if !maps.EqualFunc(reverted.shown(t), b.shown(t), slices.Equal) {
			t.Fatalf("the revert of\n%s\nto\n%s\ngives\n%s", mistake.content, b.content, reverted.content)
		}
		*b = *reverted
	}
}

func withDriver(t *rapid.T, ours, theirs, base *branch) string {
	merged := ours.file(t)
	if _, err := translate.MergeBranches(merged, theirs.file(t), base.file(t)); err != nil {
		t.Fatal(err)
	}
	return merged.Content()
}

func (b *branch) byMail(t *rapid.T, ours, theirs, base *branch) string {
	template := ours.template()
	if slices.Equal(ours.texts, b.texts) { // then any new sources are theirs
		template = theirs.template()
	}
	merged := ours.file(t)
	var sent *po.File
	if rapid.Bool().Draw(t, "with a base") {
		sent = base.file(t)
	}
	if _, err := template.Read(merged).Merge(theirs.file(t), sent); err != nil {
		t.Fatal(err)
	}
	return merged.Content()
}

// withPlainGit merges by lines. Where git reports a conflict, or check would
// fail, the merge is made again with the driver.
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
	return func(t *rapid.T, ours, theirs, base *branch) string {
		merged, conflict := mergeFile(ours, theirs, base)
		result, refusal := po.Parse("xx.po", string(merged))
		if conflict != nil || refusal != nil || len(ours.template().Read(result).ApprovedByMerge(result, []*po.File{ours.file(t), theirs.file(t)})) > 0 {
			return withDriver(t, ours, theirs, base)
		}
		t.Logf("git merged\n%s\nand\n%s\nfrom\n%s", ours.content, theirs.content, base.content)
		return string(merged)
	}
}

type steps map[string]func(*rapid.T)

func checkHistories(t *testing.T, merges func(*branch) steps) {
	t.Helper()
	testenv.Seed(t)
	rapid.Check(t, func(t *rapid.T) {
		b := newBranch()
		all := steps{"sources": b.editSources, "translator": b.translate, "rule": b.changeRule, "": b.check}
		maps.Copy(all, merges(b))
		t.Repeat(all)
	})
}

func TestNoHistoryLosesOrMisplacesATranslation(t *testing.T) {
	t.Run("by mail", func(t *testing.T) {
		checkHistories(t, func(b *branch) steps { return steps{"fork": b.forkAndMerge(b.byMail)} })
	})
	t.Run("with the driver", func(t *testing.T) {
		checkHistories(t, func(b *branch) steps {
			return steps{"fork": b.forkAndMerge(withDriver), "criss-cross": b.crissCross(withDriver), "stash": b.stash(withDriver), "revert": b.revert(withDriver)}
		})
	})
	t.Run("with plain git, and check", func(t *testing.T) {
		git := withPlainGit(t)
		checkHistories(t, func(b *branch) steps { return steps{"fork": b.forkAndMerge(git)} })
	})
}
