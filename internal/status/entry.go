package status

import (
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/plural"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/translate"
)

// An entry is one text on the page.
type entry struct {
	project.Text
	Forms                     []form // of the translation, or of what awaits review
	Suggestions               [][]run
	Comments                  []string // the translators'
	Translator, Defined, Line string
	Change                    []span // from the English that a draft was approved for
	Findings                  diag.Diagnostics
}

// A form is a translation, or one of a plural's.
type form struct {
	Counts string // the first few that choose it
	Runs   []run
}

// KeepsLines reports whether users see the text's own line breaks.
func (e entry) KeepsLines() bool { return e.English.Role != translate.Help }

func (r *Report) entry(l *Language, t project.Text, rule *plural.Rule) entry {
	e := entry{Text: t, Defined: r.cite(t.English.Pos), Line: r.cite(l.document.Sheet.Position(t.Entry))}
	for i, text := range e.shownTexts() {
		f := form{Runs: runsOf(text, l.Tag)}
		if t.English.Plural != "" {
			f.Counts = rule.Examples(i)
		}
		e.Forms = append(e.Forms, f)
	}
	if t.Entry == nil {
		return e
	}
	e.Comments = t.Entry.Remarks()
	for _, text := range t.Entry.Suggestions() {
		e.Suggestions = append(e.Suggestions, runsOf(text, l.Tag))
	}
	if t.State != translate.Missing && !t.Shipped {
		e.Translator = t.Entry.Credit()
	}
	if t.State == translate.NeedsReview && t.Entry.Previous != nil {
		e.Change = diffWords(t.Entry.Previous.ID, t.English.Key.ID)
	}
	return e
}

func (e entry) shownTexts() []string {
	switch {
	case e.State == translate.Missing:
		return nil
	case e.State == translate.NeedsReview, e.KeepsLines() && !e.Shipped:
		return e.Entry.Forms
	default:
		return []string{e.Text.Text}
	}
}
