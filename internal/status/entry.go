package status

import (
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/cescape"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/translate"
)

type entry struct {
	project.Text
	typed
	Forms                     []form // of the translation, or of what awaits review
	Suggestions, Comments     [][]run
	Translator, Defined, Line string
	Change, PluralChange      []span // from the English that a draft was approved for
	Findings                  diag.Diagnostics
}

// A form is a translation, or one of a plural's. It has no runs if it is missing.
type form struct {
	Counts     string // the first few that choose it
	IsNeedless bool   // no count chooses it
	Runs       []run
}

// typed is what a search may have of an option as users type it, in words.
type typed struct {
	Flags  string
	Starts string // of the flags that a value may be joined to
}

func typedByName(c *catalog.Catalog) map[string]typed {
	byName := make(map[string]typed, len(c.Params))
	for i, flags := range c.Flags() {
		var all, starts []string
		for _, f := range flags {
			all = append(all, strings.TrimSuffix(f.Text, "="))
			if f.Takes != catalog.NoValue && f.Form != catalog.ParamForm && !strings.HasPrefix(f.Text, "--") {
				starts = append(starts, f.Text)
			}
		}
		byName[c.Params[i].Name] = typed{strings.Join(all, " "), strings.Join(starts, " ")}
	}
	return byName
}

// KeepsLines reports whether users see the text's own line breaks.
func (e entry) KeepsLines() bool { return e.English.Role != translate.Help }

// IsByModel reports whether the text is credited to a model.
func (e entry) IsByModel() bool {
	return strings.Contains(strings.ToLower(e.Translator), "model-translated")
}

func (r *Report) entry(l *Language, t project.Text) entry {
	sheet := l.document.Sheet
	e := entry{Text: t, Defined: r.cite(t.English.Pos), Line: r.cite(sheet.Position(t.Entry))}
	e.Forms = e.forms(l)
	shown := func(comment string) []run { return runsOf(unescaped(comment), l.Tag) }
	e.Comments = lists.Map(t.Entry.Remarks(), shown)
	e.Suggestions = lists.Map(t.Entry.Suggestions(), shown)
	switch {
	case t.Shipped:
		e.Translator = translate.ShippersCredit
	case t.From != "":
		e.Translator = r.project.Language(t.From).Sheet.Find(t.English).Entry.Credit()
	case t.State != translate.Missing:
		e.Translator = t.Entry.Credit()
	}
	if previous := t.Entry.Previous; previous != nil && t.State == translate.NeedsReview {
		e.Change = diffWords(previous.ID, t.English.Key.ID)
		e.PluralChange = diffWords(previous.Plural, t.English.Plural)
	}
	return e
}

// unescaped undoes what keeps a text on the one line of a comment. A person's own backslash stays.
func unescaped(comment string) string {
	if text, bad := cescape.Unescape(comment, cescape.Gettext); bad < 0 && po.Escape(text) == comment {
		return text
	}
	return comment
}

// forms has a row for each form of the language's rule, even one that the entry lacks.
func (e entry) forms(l *Language) []form {
	texts := e.shownTexts()
	if e.English.Plural == "" {
		return []form{{Runs: runsOf(texts.At(0), l.Tag)}}
	}
	rule, _ := l.document.Sheet.PluralRule() // a finding tells of a broken rule
	forms := make([]form, max(rule.Forms, len(texts)))
	for i := range forms {
		forms[i] = form{rule.Examples(i), !rule.Selects(i), runsOf(texts.At(i), l.Tag)}
	}
	return forms
}

func (e entry) shownTexts() po.Forms {
	switch {
	case e.State == translate.Missing:
		return nil
	case e.State == translate.NeedsReview, e.KeepsLines() && e.From == "":
		return e.Entry.Forms
	default:
		return po.Forms{e.Text.Text}
	}
}
