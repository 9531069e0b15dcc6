package translate_test

import (
	"fmt"
	"testing"

	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/internal/translate"
)

func TestMergeOfOneEntry(t *testing.T) {
	const noBase = ""
	for _, c := range []struct{ name, base, ours, theirs, want string }{
		{"their correction", "Size. -> A", "Size. -> A", "Size. -> B", "Size. -> B"},
		{"our correction", "Size. -> A", "Size. -> B", "Size. -> A", "Size. -> B"},
		{"their withdrawal", "Size. -> A", "Size. -> A", "fuzzy Size. -> A", "fuzzy Size. -> A"},
		{"their return to a draft", "Size. -> A", "Size. -> A", "fuzzy Size. was Mass. -> A", "fuzzy Size. was Mass. -> A"},
		{"their return to an older draft", "Size. -> B", "Size. -> B", "fuzzy Size. was Mass. -> A", "fuzzy Size. was Mass. -> A"},
		{"their approval", "fuzzy Size. -> A", "fuzzy Size. -> A", "Size. -> A", "Size. -> A"},
		{"their emptying", "Size. -> A", "Size. -> A", "Size. ->", "fuzzy Size. -> A"},
		{"their emptying, and our correction", "Size. -> A", "Size. -> B", "Size. ->", "Size. -> B"},
		{"their gap with no base", noBase, "Size. -> A", "Size. ->", "Size. -> A"},
		{"their comment, and our text", "Size. -> A", "Size. -> B", "Size. -> A # why", "Size. -> B # why"},
		{"their removal of a comment", "Size. -> A # why", "Size. -> A # why", "Size. -> A", "Size. -> A"},
		{"two corrections", "Size. -> A", "Size. -> B", "Size. -> C", "Size. -> B # Suggestion: C"},
		{"their draft, and our correction", "Size. -> A", "Size. -> B", "fuzzy Size. -> C", "Size. -> B # Suggestion, not approved: C"},
		{"a difference with no base", noBase, "Size. -> A", "Size. -> B", "Size. -> A # Suggestion: B"},
		{"a gap with no base", noBase, "Size. ->", "Size. -> B", "Size. -> B"},
		{"their draft in a gap", noBase, "Size. ->", "fuzzy Size. -> B", "fuzzy Size. -> B"},
		{"their text for older English", "Mass. ->", "Size. ->", "Mass. -> B", "fuzzy Size. was Mass. -> B"},
		{"the same, where we have one", "Mass. -> A", "Size. -> C", "Mass. -> B", "Size. -> C # Suggestion, not approved: B\nobsolete Mass. -> B"},
	} {
		t.Run(c.name, func(t *testing.T) {
			copies := translate.Copies{Ours: entries(t, "a: "+c.ours), Theirs: entries(t, "a: "+c.theirs)}
			if c.base != noBase {
				copies.Base = entries(t, "a: "+c.base)
			}
			_, err := template("a=Size.").Merge(copies)
			testenv.Must(t, err)
			if got := summary(copies.Ours); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestMergeKeepsOurLanguage(t *testing.T) {
	header := func(language, translator, text string) *po.File {
		fields := fmt.Sprintf("Language: %s\nLast-Translator: %s\n", language, translator)
		return reread(t, fmt.Sprintf("msgid \"\"\nmsgstr %q\n\nmsgid \"Size.\"\nmsgstr %q\n", fields, text))
	}
	copies := translate.Copies{Base: header("de", "a team", ""), Ours: header("de", "a team", ""), Theirs: header("de_DE", "another", "Größe")}
	_, err := template("a=Size.").Merge(copies)
	testenv.Must(t, err)
	if h := copies.Ours.Header(); h.Get("Language") != "de" || h.Get("Last-Translator") != "another" {
		t.Errorf("got %q", h.Text)
	}
}

func TestMergeFindsAnEntryThatLostItsMarker(t *testing.T) {
	copies := translate.Copies{Base: entries(t, "a: Mass. ->"), Ours: entries(t, "a: Size. ->"), Theirs: entries(t, "-: Mass. -> B")}
	_, err := template("a=Size.").Merge(copies)
	testenv.Must(t, err)
	if got := summary(copies.Ours); got != "fuzzy Size. was Mass. -> B" {
		t.Errorf("got %q", got)
	}
}

// These merges are reverts and cherry-picks, whose base has English that is not the newest.
func TestBranchesWithOtherEnglish(t *testing.T) {
	for _, c := range []struct{ name, start, theirStep, want string }{
		{"a translation of English that we do not have", "a: Keep them. -> A", "a: Delete them. -> B", "Keep them. -> A # Suggestion, not approved: B\nobsolete Delete them. -> B"},
		{"an approval for English that we do not have", "a: Keep them. -> A", "a: Delete them. -> A", "Keep them. -> A"},
	} {
		base := entries(t, c.start)
		_, err := template("a=Delete them.").Update(base)
		copies := translate.Copies{Base: reread(t, base.Content()), Ours: entries(t, c.start), Theirs: entries(t, c.theirStep)}
		_, errMerge := translate.MergeBranches(copies)
		testenv.Must(t, err, errMerge)
		if got := summary(copies.Ours); got != c.want {
			t.Errorf("%s: got %q", c.name, got)
		}
	}
	for ours, want := range map[string]string{"Keep them -> A": "fuzzy Keep them -> A", "fuzzy Drop them. was Keep them. -> A": "fuzzy Drop them. -> A"} {
		copies := translate.Copies{Base: entries(t, "a: Keep them. -> A"), Ours: entries(t, "a: "+ours), Theirs: entries(t, "a: Keep them. ->")}
		_, err := translate.MergeBranches(copies)
		testenv.Must(t, err)
		if got := summary(copies.Ours); got != want {
			t.Errorf("a first translation is reverted after a rewording: got %q", got)
		}
	}
}

func TestBranchesFollowADeclaredRename(t *testing.T) {
	copies := translate.Copies{Base: entries(t, "a: Mass. ->"), Ours: entries(t, "b: fuzzy Size. was Mass. ->"), Theirs: entries(t, "a: Mass. -> B")}
	_, err := translate.MergeBranches(copies)
	testenv.Must(t, err)
	if got := summary(copies.Ours); got != "fuzzy Size. was Mass. -> B" {
		t.Errorf("got %q", got)
	}
}

func TestAnImportedOverrideHidesNothing(t *testing.T) {
	sources := template("a=Size.; b=Size.")
	f := entries(t, "a,b: Size. -> Größe")
	sources.Import(f, sources.Offer(entries(t, "b: b|Size. -> Eigen")))
	if got := summary(f); got != "Size. -> Größe\nfuzzy b|Size. -> Eigen" {
		t.Errorf("got %q", got)
	}
}
