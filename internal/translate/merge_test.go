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
			ours := entries(t, "a: "+c.ours)
			var base *po.File
			if c.base != noBase {
				base = entries(t, "a: "+c.base)
			}
			_, err := template("a=Size.").Read(ours).Merge(entries(t, "a: "+c.theirs), base)
			testenv.Must(t, err)
			if got := summary(ours); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestMergeKeepsEveryFormOfADraftThatGivesWay(t *testing.T) {
	ours := entries(t, "text:a: A file/Files -> Eine/Viele")
	sheet := template("text:a=A page/Pages").Read(ours)
	_, errUpdate := sheet.Update()
	_, err := sheet.Merge(entries(t, "text:a: A page/Pages -> Seite/Seiten"), nil)
	testenv.Must(t, errUpdate, err)
	if got := summary(ours); got != "A page/Pages -> Seite/Seiten # Earlier draft: Eine | Viele" {
		t.Errorf("got %q", got)
	}
}

func TestAMergeByLinesApprovesNoChangeToALaterForm(t *testing.T) {
	parents := []*po.File{entries(t, "text:a: A file/Files -> Eine/Mehrere"), entries(t, "text:a: A file/Pages -> Eine/Viele")}
	for result, want := range map[string]int{"A file/Pages -> Eine/Mehrere": 1, "A file/Files -> Eine/Viele": 1, "A file/Pages -> Eine/Viele": 0} {
		f := entries(t, "text:a: "+result)
		if got := template("text:a=A file/Pages").Read(f).ApprovedByMerge(f, parents); len(got) != want {
			t.Errorf("%s: got %d findings", result, len(got))
		}
	}
}

func TestAMergeByLinesApprovesNoFormForOtherCounts(t *testing.T) {
	result := entries(t, "text:a: A file/Files -> Eine/Viele")
	result.SetHeader(po.Header{Text: "Plural-Forms: nplurals=2; plural=n == 1;"})
	parents := []*po.File{entries(t, "text:a: A file/Files -> Eine/Viele")}
	if got := template("text:a=A file/Files").Read(result).ApprovedByMerge(result, parents); len(got) != 1 {
		t.Errorf("got %d findings", len(got))
	}
}

func TestMergeKeepsOurLanguage(t *testing.T) {
	header := func(language, translator, text string) *po.File {
		fields := fmt.Sprintf("Language: %s\nLast-Translator: %s\n", language, translator)
		return reread(t, fmt.Sprintf("msgid \"\"\nmsgstr %q\n\nmsgid \"Size.\"\nmsgstr %q\n", fields, text))
	}
	ours := header("de", "a team", "")
	_, err := template("a=Size.").Read(ours).Merge(header("de_DE", "another", "Größe"), header("de", "a team", ""))
	testenv.Must(t, err)
	if h := ours.Header(); h.Get("Language") != "de" || h.Get("Last-Translator") != "another" {
		t.Errorf("got %q", h.Text)
	}
}

func TestMergeFindsAnEntryThatLostItsMarker(t *testing.T) {
	ours := entries(t, "a: Size. ->")
	_, err := template("a=Size.").Read(ours).Merge(entries(t, "-: Mass. -> B"), entries(t, "a: Mass. ->"))
	testenv.Must(t, err)
	if got := summary(ours); got != "fuzzy Size. was Mass. -> B" {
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
		_, err := template("a=Delete them.").Read(base).Update()
		ours := entries(t, c.start)
		_, errMerge := translate.MergeBranches(ours, entries(t, c.theirStep), reread(t, base.Content()))
		testenv.Must(t, err, errMerge)
		if got := summary(ours); got != c.want {
			t.Errorf("%s: got %q", c.name, got)
		}
	}
	for our, want := range map[string]string{"Keep them -> A": "fuzzy Keep them -> A", "fuzzy Drop them. was Keep them. -> A": "fuzzy Drop them. -> A"} {
		ours := entries(t, "a: "+our)
		_, err := translate.MergeBranches(ours, entries(t, "a: Keep them. ->"), entries(t, "a: Keep them. -> A"))
		testenv.Must(t, err)
		if got := summary(ours); got != want {
			t.Errorf("a first translation is reverted after a rewording: got %q", got)
		}
	}
}

func TestBranchesFollowADeclaredRename(t *testing.T) {
	ours := entries(t, "b: fuzzy Size. was Mass. ->")
	_, err := translate.MergeBranches(ours, entries(t, "a: Mass. -> B"), entries(t, "a: Mass. ->"))
	testenv.Must(t, err)
	if got := summary(ours); got != "fuzzy Size. was Mass. -> B" {
		t.Errorf("got %q", got)
	}
}

func TestAnImportedOverrideHidesNothing(t *testing.T) {
	sources := template("a=Size.; b=Size.")
	f := entries(t, "a,b: Size. -> Größe")
	sources.Read(f).Import(sources.Offer(entries(t, "b: b|Size. -> Eigen")))
	if got := summary(f); got != "Size. -> Größe\nfuzzy b|Size. -> Eigen" {
		t.Errorf("got %q", got)
	}
}
