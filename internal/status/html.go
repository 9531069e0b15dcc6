package status

import (
	_ "embed"
	"html/template"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/lint"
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
	Findings diag.Diagnostics // those about no translation
	Style    template.CSS
	Script   template.JS
}

type section struct {
	*Language
	Path, Dir, Translator string
	Entries               []entry
	FindingCount          int
}

type entry struct {
	project.Text
	Number                    int
	Draft                     string // the translation, or what awaits review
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
	byEntry := make(map[*po.Entry]diag.Diagnostics)
	for _, f := range findings {
		if f.Entry != nil {
			f.Position = diag.Position{}
			byEntry[f.Entry] = append(byEntry[f.Entry], f.Diagnostic)
			continue
		}
		f.File = r.cite(f.Position)
		content.Findings.Add(f.Diagnostic)
	}
	for i := range r.Languages {
		content.Sections = append(content.Sections, r.section(&r.Languages[i], byEntry))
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

func (r *Report) section(l *Language, findings map[*po.Entry]diag.Diagnostics) section {
	file := l.document.File
	s := section{Language: l, Path: r.project.Reference(l.File), Dir: "ltr", Translator: translate.LastTranslator(file.Header())}
	if l.Tag.RightToLeft() {
		s.Dir = "rtl"
	}
	for i, t := range l.texts {
		e := entry{Text: t, Number: i + 1, Draft: t.Text, Line: r.cite(file.Position(t.Entry)), Findings: findings[t.Entry]}
		if t.Param != nil {
			e.Defined = r.cite(t.Param.Pos)
		}
		if t.State != translate.Missing && !t.Shipped {
			e.Translator = translate.Credit(t.Entry)
		}
		if t.State == translate.NeedsReview {
			if e.Draft = t.Entry.Text; t.Entry.Previous != nil {
				e.Change = diffWords(t.Entry.Previous.ID, t.English)
			}
		}
		s.Entries, s.FindingCount = append(s.Entries, e), s.FindingCount+len(e.Findings)
	}
	return s
}
