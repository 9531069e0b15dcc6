package translate_test

import (
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/internal/translate"
)

// A ruleCase is a file, the changes that its sources go through, and the result.
type ruleCase struct {
	name    string
	file    string   // see [entries]
	sources []string // each is "name=help; ...", or an edit of the file as "s/old/new"
	want    string
}

// entries reads lines such as "a: fuzzy Help. -> Text". The word before the
// colon is the marker, and is "-" in another program's entry.
func entries(t *testing.T, lines string) *po.File {
	t.Helper()
	f := po.New("xx.po")
	for line := range strings.SplitSeq(lines, "\n") {
		if line != "" {
			f.Entries = append(f.Entries, po.NewEntry(message(line)))
		}
	}
	return reread(t, f.Content())
}

func message(line string) po.Message {
	var m po.Message
	markers, rest, _ := strings.Cut(line, ": ")
	for name := range strings.SplitSeq(markers, ",") {
		if name != "-" {
			m.Extracted = append(m.Extracted, "paramcat: "+name+" (default 0)")
		}
	}
	rest, comments, hasComments := strings.Cut(rest, " # ")
	if hasComments {
		m.Comments = strings.Split(comments, " # ")
	}
	rest, m.Obsolete = strings.CutPrefix(rest, "obsolete ")
	rest, m.Fuzzy = strings.CutPrefix(rest, "fuzzy ")
	rest, text, _ := strings.Cut(rest, " ->")
	m.Text = strings.TrimSpace(text)
	english, previous, hasPrevious := strings.Cut(rest, " was ")
	m.Key = po.In("", english)
	if context, id, isOverride := strings.Cut(english, "|"); isOverride {
		m.Key = po.In(context, id)
	}
	if hasPrevious {
		m.Previous = new(po.In(m.Context, previous))
	}
	return m
}

func reread(t *testing.T, content string) *po.File {
	t.Helper()
	f, err := po.Parse("xx.po", content)
	testenv.Must(t, err)
	return f
}

// summary is the inverse of [entries], without the markers.
func summary(f *po.File) string {
	var lines []string
	for _, e := range f.Entries {
		if !e.IsMessage() {
			continue
		}
		line := e.ID
		if e.HasContext {
			line = e.Context + "|" + line
		}
		if e.Fuzzy {
			line = "fuzzy " + line
		}
		if e.Obsolete {
			line = "obsolete " + line
		}
		if e.Previous != nil {
			line += " was " + e.Previous.ID
		}
		line = strings.TrimSpace(line + " -> " + e.Text)
		lines = append(lines, strings.Join(append([]string{line}, e.Message().Comments...), " # "))
	}
	return strings.Join(lines, "\n")
}

func template(sources string) *translate.Template {
	var texts []translate.Text
	for definition := range strings.SplitSeq(sources, "; ") {
		name, help, _ := strings.Cut(definition, "=")
		texts = append(texts, helpText(name, help))
	}
	return translate.NewTemplate(texts, nil)
}

func runCases(t *testing.T, cases []ruleCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			f := entries(t, c.file)
			for _, step := range c.sources {
				if edit, isEdit := strings.CutPrefix(step, "s/"); isEdit {
					old, replacement, _ := strings.Cut(edit, "/")
					f = reread(t, strings.ReplaceAll(f.Content(), old, replacement))
					continue
				}
				_, err := template(step).Update(f)
				testenv.Must(t, err)
				f = reread(t, f.Content())
			}
			if got := summary(f); got != c.want {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
		})
	}
}

func TestApprovedStaysLive(t *testing.T) {
	runCases(t, []ruleCase{
		{"under a new name", "a: Size. -> Größe", []string{"b=Size."}, "Size. -> Größe"},
		{"before an older one", "a: Size. -> Größe\na: obsolete size -> Alt", []string{"a=Size."}, "Size. -> Größe\nobsolete size -> Alt"},
		{"once its flag is removed", "a: Size. was Mass. -> Größe", []string{"a=Size."}, "Size. -> Größe"},
		{"without the credit for another text", "a: Size. -> Größe # Credit: A team [00000000]", []string{"a=Size."}, "Size. -> Größe"},
		{"without the suggestion that it took", "a: Size. -> Maß # Suggestion: Maß # Suggestion: Umfang", []string{"a=Size."}, "Size. -> Maß # Suggestion: Umfang"},
	})
}

func TestWithdrawnStaysWithdrawn(t *testing.T) {
	runCases(t, []ruleCase{
		{"though another translation is approved", "a: fuzzy Size. -> Falsch\na: obsolete size -> Alt", []string{"a=Size."}, "fuzzy Size. -> Falsch\nobsolete size -> Alt"},
		{"through a cosmetic edit", "a: fuzzy Size. -> Falsch", []string{"a=size"}, "fuzzy size -> Falsch"},
		{"through a rewording and back", "a: fuzzy Size. -> Falsch", []string{"a=Mass.", "a=Size."}, "fuzzy Size. -> Falsch"},
		{"for a new option too", "a: fuzzy Size. -> Falsch\n-: obsolete Size -> Falsch", []string{"a=Size.; b=size"}, "fuzzy Size. -> Falsch\nsize ->\nobsolete Size -> Falsch"},
	})
}

func TestApprovedElsewhereGoesLive(t *testing.T) {
	runCases(t, []ruleCase{
		{"after a cosmetic edit", "a: The size. -> Größe", []string{"a=the  size"}, "the  size -> Größe"},
		{"when the English changes back", "a: In KB. -> Kilobyte", []string{"a=In MB.", "a=In GB.", "a=In KB."}, "In KB. -> Kilobyte"},
		{"from an obsolete entry", "a: Size. -> Größe", []string{"b=Mass.", "a=Size."}, "Size. -> Größe"},
		{"when both its msgids match", "-: fuzzy Size. was size -> Größe", []string{"a=Size."}, "Size. -> Größe"},
		{"its own before another's", "b: obsolete size -> Fremd\na: obsolete Size -> Eigen", []string{"a=Size."}, "obsolete size -> Fremd\nSize. -> Eigen"},
		{"a live one before an obsolete", "-: obsolete size -> Alt\n-: Size -> Neu", []string{"a=Size."}, "obsolete size -> Alt\nSize -> Neu\nSize. -> Neu"},
		{"a live one before a fuzzy", "-: fuzzy size was size. -> Alt\n-: Size -> Neu", []string{"a=Size."}, "fuzzy size was size. -> Alt\nSize -> Neu\nSize. -> Neu"},
		{"the exact English first", "a: Size. -> Genau\nb: size -> Ähnlich", []string{"a=Mass.; b=size", "a=Mass.; b=size; c=Size."}, "fuzzy Mass. was Size. -> Genau\nsize -> Ähnlich\nSize. -> Genau"},
	})
}

func TestDraftStaysADraft(t *testing.T) {
	runCases(t, []ruleCase{
		{"once it is edited", "a: In KB. -> Kilobyte", []string{"a=In MB.", "s/Kilobyte/Megabyte", "a=In KB."}, "fuzzy In KB. was In MB. -> Megabyte"},
		{"if nothing shows that it is unedited", "a: fuzzy In MB. was In KB. -> Megabyte", []string{"a=In KB."}, "fuzzy In KB. was In MB. -> Megabyte"},
		{"in another program's entry", "-: fuzzy In MB. was In KB. -> Megabyte", []string{"a=In KB."}, "fuzzy In MB. was In KB. -> Megabyte\nIn KB. ->"},
		{"if another program has dropped it", "-: obsolete fuzzy size was size. -> Alt", []string{"a=Size."}, "obsolete fuzzy size was size. -> Alt\nSize. ->"},
		{"as a comment, if an approved one returns", "a: fuzzy Size. was Mass. -> Entwurf\na: obsolete size -> Größe", []string{"a=Size."}, "Size. -> Größe # Earlier draft: Entwurf"},
	})
}

func TestRewordedNeedsReview(t *testing.T) {
	runCases(t, []ruleCase{
		{"with the old English", "a: Size. -> Größe # a note", []string{"a=Mass."}, "fuzzy Mass. was Size. -> Größe # a note"},
		{"and so does its suggestion", "a: Size. -> Größe # Suggestion: Maß", []string{"a=Mass."}, "fuzzy Mass. was Size. -> Größe # Suggestion, not approved: Maß"},
		{"even if it is empty", "a: Seconds. ->", []string{"a=Minutes."}, "fuzzy Minutes. was Seconds. ->"},
		{"for just the option that left", "a,b: Size. -> Größe", []string{"a=Size.; b=Mass."}, "Size. -> Größe\nfuzzy Mass. was Size. -> Größe"},
		{"not when two swap their texts", "a: Size. -> Größe\nb: Mass. ->", []string{"a=Mass.; b=Size."}, "Size. -> Größe\nMass. ->"},
		{"not under another name", "a: Size. -> Größe", []string{"b=Mass."}, "obsolete Size. -> Größe\nMass. ->"},
	})
}

func TestOverridesFollowOnlyCertainRenames(t *testing.T) {
	const file = "a,b: Size. -> Größe\nb: b|Size. -> Eigen"
	runCases(t, []ruleCase{
		{"one name for one", file, []string{"a=Size.; c=Size."}, "Size. -> Größe\nc|Size. -> Eigen"},
		{"two names for one", file, []string{"a=Size.; c=Size.; d=Size."}, "Size. -> Größe\nobsolete b|Size. -> Eigen"},
		{"one name for two", file, []string{"c=Size."}, "Size. -> Größe\nobsolete b|Size. -> Eigen"},
	})
}
