package translate_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/internal/translate"
)

// original has a header, and entries of another program's.
const original = `# Copyright 2025
msgid ""
msgstr ""
"Language-Team: German\n"
"PO-Revision-Date: 1\n"
"X-Note: old\n"
"Content-Type: text/plain; charset=UTF-8\n"

#, c-format
msgid "%d file"
msgid_plural "%d files"
msgstr[0] "eins"
msgstr[1] "viele"

msgid "Other"
msgstr "Anderes"
`

func TestBranchesKeepEveryPartOfAFile(t *testing.T) {
	type edits []string // pairs of old and new
	var (
		team     = edits{"German", "Deutsch"}
		plural   = edits{"%d files", "%d documents"}
		noFormat = edits{"c-format", "no-c-format"}
		noFlag   = edits{"#, c-format\n", ""}
	)
	for _, c := range []struct {
		name               string
		ours, theirs, want edits // a nil want is both sides' edits
	}{
		{"a copyright line", team, edits{"2025", "2026"}, nil},
		{"a field", edits{"Anderes", "Sonst"}, team, nil},
		{"a new field", team, edits{`UTF-8\n"`, `UTF-8\n"` + "\n" + `"Plural-Forms: nplurals=2; plural=n!=1;\n"`}, nil},
		{"a removed field", team, edits{`"X-Note: old\n"` + "\n", ""}, nil},
		{"a comment at the end", team, edits{`"Anderes"`, `"Anderes"` + "\n\n# the end"}, nil},
		{"a field that both changed", team, edits{"German", "Team"}, edits{"German", "Deutsch", "2025", "2025\n# Suggestion: Language-Team: Team"}},
		{"a date that both changed", edits{": 1", ": 2"}, edits{": 1", ": 3"}, edits{": 1", ": 2"}},
		{"a msgid_plural", team, plural, nil},
		{"a msgid_plural that meets a correction", edits{"viele", "mehr"}, plural, edits{"viele", "mehr", "%d files", "%d documents", "#, c", "#, fuzzy, c"}},
		{"an opposite flag", team, noFormat, nil},
		{"a flag that they removed", team, noFlag, nil},
		{"a flag that we removed", noFlag, team, nil},
		{"a flag that both changed", noFormat, edits{"c-format", "possible-c-format"}, noFormat},
	} {
		t.Run(c.name, func(t *testing.T) {
			edited := func(e edits) string { return strings.NewReplacer(e...).Replace(original) }
			if c.want == nil {
				c.want = slices.Concat(c.ours, c.theirs)
			}
			ours := reread(t, edited(c.ours))
			_, err := translate.MergeBranches(ours, reread(t, edited(c.theirs)), reread(t, original))
			testenv.Must(t, err)
			if got := ours.Content(); got != edited(c.want) {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestMailTakesAHeaderAndKeepsWhatAnEditorDropped(t *testing.T) {
	mailed := strings.NewReplacer("German", "Deutsch", "#, c-format\n", "", `"X-Note: old\n"`, "", "# Copyright 2025\n", "").Replace(original)
	ours := reread(t, original)
	merged, err := translate.NewTemplate(nil, nil).Read(ours).Merge(reread(t, mailed), reread(t, original))
	testenv.Must(t, err)
	if got := ours.Content(); got != strings.Replace(original, "German", "Deutsch", 1) || len(merged.Report) != 1 {
		t.Errorf("got %v and\n%s", merged.Report, got)
	}
}
