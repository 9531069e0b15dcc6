package status

import (
	_ "embed"
	"html/template"
	"regexp"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/lint"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/textfile"
	"github.com/paramcat/paramcat/internal/translate"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string
)

type page struct {
	Project  string
	Sections []section
	Findings diag.Diagnostics // those about no language
	Style    template.CSS
	Script   template.JS
}

type section struct {
	*Language
	Path, Dir, Translator string
	Entries               []entry
	FileFindings          diag.Diagnostics // those about no entry
	FindingCount          int
}

type entry struct {
	project.Text
	Draft                     []run // the translation, or what awaits review
	Suggestions               [][]run
	Translator, Defined, Line string
	Change                    []span // from the English that a draft was approved for
	Findings                  diag.Diagnostics
}

// HTML returns one self-contained page, with the findings beside their entries.
func (r *Report) HTML(findings lint.Findings) (string, error) {
	t, err := template.New("page").Parse(pageTemplate)
	if err != nil {
		return "", err
	}
	content := page{Project: r.project.Name(), Style: template.CSS(pageStyle), Script: template.JS(pageScript)}
	byLanguage := make(map[locale.Tag]lint.Findings)
	for _, f := range findings {
		byLanguage[f.Lang] = append(byLanguage[f.Lang], f)
	}
	for _, f := range byLanguage[""] {
		content.Findings.Add(r.cited(f.Diagnostic))
	}
	for i := range r.Languages {
		l := &r.Languages[i]
		content.Sections = append(content.Sections, r.section(l, byLanguage[l.Tag]))
	}

	var out strings.Builder
	out.WriteString("<!DOCTYPE html>\n<!-- " + gen.Marker + " -->\n") // the template would drop a comment
	err = t.Execute(&out, content)
	return textfile.Clean(out.String()), err
}

// cite keeps the folders of the machine that made the page out of it.
func (r *Report) cite(pos diag.Position) string {
	if pos.File == "" {
		return ""
	}
	return diag.Position{File: r.project.Reference(pos.File), Line: pos.Line}.String()
}

func (r *Report) cited(d diag.Diagnostic) diag.Diagnostic {
	d.File = r.cite(d.Position)
	return d
}

// section shows each finding once: under the first text of its entry, or else above them all.
func (r *Report) section(l *Language, findings lint.Findings) section {
	s := section{
		Language: l, Path: r.project.Reference(l.File), Dir: "ltr", FindingCount: len(findings),
		Translator: translate.LastTranslator(l.document.File.Header()),
	}
	if l.Tag.RightToLeft() {
		s.Dir = "rtl"
	}
	firstText := make(map[*po.Entry]int)
	for i, t := range l.texts {
		s.Entries = append(s.Entries, r.entry(l, t))
		if _, seen := firstText[t.Entry]; !seen {
			firstText[t.Entry] = i
		}
	}
	for _, f := range findings {
		i, isShown := firstText[f.Entry]
		if !isShown || f.Entry == nil {
			s.FileFindings.Add(r.cited(f.Diagnostic))
			continue
		}
		f.Position = diag.Position{}
		s.Entries[i].Findings.Add(f.Diagnostic)
	}
	return s
}

func (r *Report) entry(l *Language, t project.Text) entry {
	e := entry{Text: t, Draft: runsOf(t.Text, l.Tag), Defined: r.cite(t.English.Pos), Line: r.cite(l.document.File.Position(t.Entry))}
	if t.Entry == nil {
		return e
	}
	for _, text := range translate.Suggestions(t.Entry) {
		e.Suggestions = append(e.Suggestions, runsOf(text, l.Tag))
	}
	if t.State != translate.Missing && !t.Shipped {
		e.Translator = translate.Credit(t.Entry)
	}
	if t.State == translate.NeedsReview {
		e.Draft = runsOf(t.Entry.Text, l.Tag)
	}
	if t.State == translate.NeedsReview && t.Entry.Previous != nil {
		e.Change = diffWords(t.Entry.Previous.ID, t.English.Key.ID)
	}
	return e
}

// A run is part of a translation.
type run struct {
	Text        string
	LeftToRight bool
}

// latinRun is words in ASCII with their leading dashes and braces, but without
// the punctuation of the sentence around them.
var latinRun = regexp.MustCompile(`[-{]*\w(?:[!#-&*-~]*[\w}=%])?(?: [-{]*\w(?:[!#-&*-~]*[\w}=%])?)*`)

// runsOf isolates names in text that runs from right to left, where -fno-inline
// would otherwise be drawn as fno-inline-.
func runsOf(text string, lang locale.Tag) []run {
	if text == "" {
		return nil
	}
	var runs []run
	done := 0
	if lang.RightToLeft() {
		for _, match := range latinRun.FindAllStringIndex(text, -1) {
			runs = append(runs, run{Text: text[done:match[0]]}, run{text[match[0]:match[1]], true})
			done = match[1]
		}
	}
	return append(runs, run{Text: text[done:]})
}
