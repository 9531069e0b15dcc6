package translate_test

import (
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/plural"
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
	f.SetHeader(po.Header{Text: "Plural-Forms: " + plural.English})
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
	m.Forms = strings.Split(strings.TrimSpace(text), "/")
	english, previous, hasPrevious := strings.Cut(rest, " was ")
	context, english, isOverride := strings.Cut(english, "|")
	if !isOverride {
		english = context
		context = ""
	}
	m.English = englishIn(context, english)
	if hasPrevious {
		m.Previous = new(englishIn(context, previous))
	}
	return m
}

// englishIn reads "singular/plural", or just a singular.
func englishIn(context, text string) po.English {
	singular, plural, _ := strings.Cut(text, "/")
	return po.English{Key: po.In(context, singular), Plural: plural}
}

func shortly(english po.English) string {
	return strings.TrimSuffix(english.ID+"/"+english.Plural, "/")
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
		if e.ID == "" {
			continue
		}
		line := shortly(e.English)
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
			line += " was " + shortly(*e.Previous)
		}
		line = strings.TrimSpace(line + " -> " + strings.Join(e.Forms, "/"))
		lines = append(lines, strings.Join(append([]string{line}, e.Message().Comments...), " # "))
	}
	return strings.Join(lines, "\n")
}

func template(sources string) *translate.Template {
	var texts []translate.Text
	for definition := range strings.SplitSeq(sources, "; ") {
		name, help, _ := strings.Cut(definition, "=")
		texts = append(texts, textOf(name, help))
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
				_, err := template(step).Read(f).Update()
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
		{"under a new name", "a: Max size. -> Größe", []string{"b=Max size."}, "Max size. -> Größe"},
		{"before an older one", "a: Max size. -> Größe\na: obsolete max size -> Alt", []string{"a=Max size."}, "Max size. -> Größe\nobsolete max size -> Alt"},
		{"once its flag is removed", "a: Max size. was Mass. -> Größe", []string{"a=Max size."}, "Max size. -> Größe"},
		{"without the credit for another text", "a: Max size. -> Größe # Credit: A team [00000000]", []string{"a=Max size."}, "Max size. -> Größe"},
		{"without the suggestion that it took", "a: Max size. -> Maß # Suggestion: Maß # Suggestion: Umfang", []string{"a=Max size."}, "Max size. -> Maß # Suggestion: Umfang"},
	})
}

func TestWithdrawnStaysWithdrawn(t *testing.T) {
	runCases(t, []ruleCase{
		{"though another translation is approved", "a: fuzzy Max size. -> Falsch\na: obsolete max size -> Alt", []string{"a=Max size."}, "fuzzy Max size. -> Falsch\nobsolete max size -> Alt"},
		{"through a cosmetic edit", "a: fuzzy Max size. -> Falsch", []string{"a=max size"}, "fuzzy max size -> Falsch"},
		{"through a rewording and back", "a: fuzzy Max size. -> Falsch", []string{"a=Mass.", "a=Max size."}, "fuzzy Max size. -> Falsch"},
		{"for a new option too", "a: fuzzy Max size. -> Falsch\n-: obsolete Max size -> Falsch", []string{"a=Max size.; b=max size"}, "fuzzy Max size. -> Falsch\nmax size ->\nobsolete Max size -> Falsch"},
	})
}

func TestApprovedElsewhereGoesLive(t *testing.T) {
	runCases(t, []ruleCase{
		{"after a cosmetic edit", "a: The size. -> Größe", []string{"a=the  size"}, "the  size -> Größe"},
		{"when the English changes back", "a: In KB. -> Kilobyte", []string{"a=In MB.", "a=In GB.", "a=In KB."}, "In KB. -> Kilobyte"},
		{"from an obsolete entry", "a: Max size. -> Größe", []string{"b=Mass.", "a=Max size."}, "Max size. -> Größe"},
		{"when both its msgids match", "-: fuzzy Max size. was max size -> Größe", []string{"a=Max size."}, "Max size. -> Größe"},
		{"its own before another's", "b: obsolete max size -> Fremd\na: obsolete Max size -> Eigen", []string{"a=Max size."}, "obsolete max size -> Fremd\nMax size. -> Eigen"},
		{"a live one before an obsolete", "-: obsolete max size -> Alt\n-: Max size -> Neu", []string{"a=Max size."}, "obsolete max size -> Alt\nMax size -> Neu\nMax size. -> Neu"},
		{"a live one before a fuzzy", "-: fuzzy max size was max size. -> Alt\n-: Max size -> Neu", []string{"a=Max size."}, "fuzzy max size was max size. -> Alt\nMax size -> Neu\nMax size. -> Neu"},
		{"the exact English first", "a: Max size. -> Genau\nb: max size -> Ähnlich", []string{"a=Mass.; b=max size", "a=Mass.; b=max size; c=Max size."}, "fuzzy Mass. was Max size. -> Genau\nmax size -> Ähnlich\nMax size. -> Genau"},
	})
}

func TestDraftStaysADraft(t *testing.T) {
	runCases(t, []ruleCase{
		{"once it is edited", "a: In KB. -> Kilobyte", []string{"a=In MB.", "s/Kilobyte/Megabyte", "a=In KB."}, "fuzzy In KB. was In MB. -> Megabyte"},
		{"if nothing shows that it is unedited", "a: fuzzy In MB. was In KB. -> Megabyte", []string{"a=In KB."}, "fuzzy In KB. was In MB. -> Megabyte"},
		{"in another program's entry", "-: fuzzy In MB. was In KB. -> Megabyte", []string{"a=In KB."}, "fuzzy In MB. was In KB. -> Megabyte\nIn KB. ->"},
		{"if another program has dropped it", "-: obsolete fuzzy max size was max size. -> Alt", []string{"a=Max size."}, "obsolete fuzzy max size was max size. -> Alt\nMax size. ->"},
		{"as a comment, if an approved one returns", "a: fuzzy Max size. was Mass. -> Entwurf\na: obsolete max size -> Größe", []string{"a=Max size."}, "Max size. -> Größe # Earlier draft: Entwurf"},
	})
}

func TestRewordedNeedsReview(t *testing.T) {
	runCases(t, []ruleCase{
		{"with the old English", "a: Max size. -> Größe # a note", []string{"a=Mass."}, "fuzzy Mass. was Max size. -> Größe # a note"},
		{"and so does its suggestion", "a: Max size. -> Größe # Suggestion: Maß", []string{"a=Mass."}, "fuzzy Mass. was Max size. -> Größe # Suggestion, not approved: Maß"},
		{"even if it is empty", "a: Seconds. ->", []string{"a=Minutes."}, "fuzzy Minutes. was Seconds. ->"},
		{"for just the option that left", "a,b: Max size. -> Größe", []string{"a=Max size.; b=Mass."}, "Max size. -> Größe\nfuzzy Mass. was Max size. -> Größe"},
		{"not when two swap their texts", "a: Max size. -> Größe\nb: Mass. ->", []string{"a=Mass.; b=Max size."}, "Max size. -> Größe\nMass. ->"},
		{"not under another name", "a: Max size. -> Größe", []string{"b=Mass."}, "obsolete Max size. -> Größe\nMass. ->"},
	})
}

func TestEveryRuleHoldsForAPlural(t *testing.T) {
	const (
		name = "text:a"
		file = name + ": A file/Files -> Eine/Viele"
	)
	runCases(t, []ruleCase{
		{"a cosmetic edit", file, []string{name + "=a file/Files"}, "a file/Files -> Eine/Viele"},
		{"a new singular", file, []string{name + "=A page/Files"}, "fuzzy A page/Files was A file/Files -> Eine/Viele"},
		{"a new plural", file, []string{name + "=A file/Pages"}, "fuzzy A file/Pages was A file/Files -> Eine/Viele"},
		{"a new plural, and back", file, []string{name + "=A file/Pages", name + "=A file/Files"}, "A file/Files -> Eine/Viele"},
		{"both new, and back", file, []string{name + "=A page/Pages", name + "=A file/Files"}, "A file/Files -> Eine/Viele"},
		{"both new, and one back", file, []string{name + "=A page/Pages", name + "=A file/Pages"}, "fuzzy A file/Pages was A file/Files -> Eine/Viele"},
		{"an edit to a later form", file, []string{name + "=A page/Pages", "s/Viele/Seiten", name + "=A file/Files"}, "fuzzy A file/Files was A page/Pages -> Eine/Seiten"},
		{"a withdrawal", name + ": fuzzy A file/Files -> /Viele", []string{name + "=A file/Pages", name + "=A file/Files"}, "fuzzy A file/Files -> /Viele"},
		{"a singular that gains a plural", name + ": A file -> Eine", []string{name + "=A file/Files"}, "fuzzy A file/Files was A file -> Eine/"},
		{"and loses it again", name + ": A file -> Eine", []string{name + "=A file/Files", name + "=A file"}, "A file -> Eine"},
		{"a plural that is lost", file, []string{name + "=A file"}, "fuzzy A file was A file/Files -> Eine # Earlier draft: Eine | Viele"},
		{"an obsolete plural in a singular's way", "-: obsolete A file/Files -> Eine/Viele", []string{name + "=A file"}, "fuzzy A file was A file/Files -> Eine # Earlier draft: Eine | Viele"},
		{"an empty one", name + ": A file/Files -> /", []string{name + "=A file/Pages"}, "fuzzy A file/Pages was A file/Files -> /"},
		{"a draft that gives way", file + "\n" + name + ": obsolete A line/Pages -> Seite/Seiten", []string{name + "=A page/Pages", "s/A line/a page", name + "=A page/Pages"}, "A page/Pages -> Seite/Seiten\nobsolete A file/Files -> Eine/Viele"},
	})
}

func TestOverridesFollowOnlyCertainRenames(t *testing.T) {
	const file = "a,b: Max size. -> Größe\nb: b|Max size. -> Eigen"
	runCases(t, []ruleCase{
		{"one name for one", file, []string{"a=Max size.; c=Max size."}, "Max size. -> Größe\nc|Max size. -> Eigen"},
		{"two names for one", file, []string{"a=Max size.; c=Max size.; d=Max size."}, "Max size. -> Größe\nobsolete b|Max size. -> Eigen"},
		{"one name for two", file, []string{"c=Max size."}, "Max size. -> Größe\nobsolete b|Max size. -> Eigen"},
	})
}
