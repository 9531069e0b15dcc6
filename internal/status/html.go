package status

import (
	_ "embed"
	"html/template"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/lint"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/locale"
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
	SuggestionCount       int // of the entries that have any
	ModelCount            int // of the model-translated entries, with the parser's
}

// HTML returns one self-contained page, with the findings beside their entries.
func (r *Report) HTML(findings lint.Findings) (string, error) {
	t := template.Must(template.New("page").Parse(pageTemplate))
	content := page{Project: r.project.Name(), Style: template.CSS(pageStyle), Script: template.JS(pageScript)}
	byLanguage := make(map[locale.Tag]lint.Findings)
	for _, f := range findings {
		byLanguage[f.Lang] = append(byLanguage[f.Lang], f)
	}
	content.Findings = lists.Map(byLanguage[""].Diagnostics(), r.cited)
	typed := typedByName(r.project.Catalog)
	for i := range r.Languages {
		l := &r.Languages[i]
		content.Sections = append(content.Sections, r.section(l, byLanguage[l.Tag], typed))
	}

	var out strings.Builder
	out.WriteString("<!DOCTYPE html>\n<!-- " + gen.Marker + " -->\n") // the template would drop a comment
	err := t.Execute(&out, content)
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
func (r *Report) section(l *Language, findings lint.Findings, typed map[string]typed) section {
	s := section{
		Language: l, Path: r.project.Reference(l.File), Dir: "ltr", FindingCount: len(findings),
		Translator: translate.LastTranslator(l.document.File.Header()),
	}
	if l.Tag.RightToLeft() {
		s.Dir = "rtl"
	}
	firstText := make(map[*translate.Entry]int)
	for i, t := range l.texts {
		e := r.entry(l, t)
		e.typed = typed[t.English.Name]
		s.Entries = append(s.Entries, e)
		if e.Suggestions != nil {
			s.SuggestionCount++
		}
		if e.IsByModel() {
			s.ModelCount++
		}
		if _, seen := firstText[t.Entry]; !seen {
			firstText[t.Entry] = i
		}
	}
	for _, f := range findings {
		i, isShown := firstText[f.Entry]
		if !isShown {
			s.FileFindings.Add(r.cited(f.Diagnostic))
			continue
		}
		f.Position = diag.Position{}
		s.Entries[i].Findings.Add(f.Diagnostic)
	}
	return s
}
