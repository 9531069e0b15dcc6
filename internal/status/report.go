// Package status shows how far each language has come: as a table, as JSON and
// as a web page.
package status

import (
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/translate"
)

// A Report is the progress of some of a project's languages. It marshals to
// the JSON that status writes.
type Report struct {
	Languages []Language `json:"languages"`

	project *project.Project
}

// A Language is one row of a report.
type Language struct {
	Tag  locale.Tag `json:"language"`
	Name string     `json:"name"`
	File string     `json:"file"`
	project.Count
	Messages    project.Count `json:"messages"`
	Stale       bool          `json:"stale"` // the file lacks entries that update would add
	Todo        []Todo        `json:"todo,omitzero"`
	Suggestions []Suggestion  `json:"suggestions,omitzero"`

	document *project.Document
	texts    []project.Text
}

// A Todo is a text that is not translated yet.
type Todo struct {
	diag.Position
	Name    string          `json:"name"`
	State   translate.State `json:"state"`
	English string          `json:"english"`
	Message bool            `json:"message,omitempty"` // one of the parser's, not the project's own
}

// A Suggestion is a translation that lost a merge, and waits for a decision.
type Suggestion struct {
	diag.Position
	Name      string `json:"name"`
	Current   string `json:"current"`
	Suggested string `json:"suggested"`
}

// New returns the report for some documents, and with it what is left to do if
// that is wanted.
func New(p *project.Project, documents []*project.Document, withTodo bool) *Report {
	r := &Report{Languages: []Language{}, project: p}
	for _, d := range documents {
		progress := p.Progress(d)
		l := Language{
			Tag: d.Lang, Name: d.Lang.Name(), File: d.Path, Count: progress.Own, Messages: progress.Messages,
			Stale: d.Stale(), Suggestions: suggestions(d.Sheet), document: d, texts: progress.Texts,
		}
		if withTodo {
			l.Todo = l.todo()
		}
		r.Languages = append(r.Languages, l)
	}
	return r
}

func lineOf(sheet *translate.Sheet, e *translate.Entry) diag.Position {
	pos := sheet.Position(e)
	return diag.Position{File: pos.File, Line: pos.Line}
}

func (l *Language) todo() []Todo {
	todo := []Todo{}
	for _, t := range l.texts {
		if t.State != translate.Translated {
			name := strings.TrimPrefix(t.English.Name, "message:")
			todo = append(todo, Todo{lineOf(l.document.Sheet, t.Entry), name, t.State, prose.Reflow(t.English.Key.ID), t.English.IsParsers()})
		}
	}
	return todo
}

func suggestions(sheet *translate.Sheet) []Suggestion {
	var all []Suggestion
	for _, e := range sheet.Entries() {
		for _, text := range e.Suggestions() {
			all = append(all, Suggestion{lineOf(sheet, e), e.Name(), po.Escape(e.Forms.String()), text})
		}
	}
	return all
}
