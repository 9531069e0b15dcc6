package lint

import (
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/runtime/suggest"
	"github.com/paramcat/paramcat/internal/translate"
)

// Template warns of a translation that was written in the template.
func Template(sheet *translate.Sheet) Findings {
	for _, e := range sheet.Entries() {
		if !e.Forms.IsEmpty() {
			return Findings{{Diagnostic: diag.Warningf(sheet.TextPosition(e), UnusedTranslation, "translations in the template reach no user").
				WithHint("move them with 'paramcat import --lang LANG' on this file, and then empty them here")}}
		}
	}
	return nil
}

// misspeltOverrides warns only of a msgctxt that is nearly a parameter's name,
// since a program's whole catalog may use other contexts for something else.
func (l *Linter) misspeltOverrides(sheet *translate.Sheet) (found diag.Diagnostics) {
	for _, e := range sheet.File.Entries {
		if !e.HasContext || !e.Live() || l.params[e.Context] != nil {
			continue
		}
		if meant := suggest.Nearest(e.Context, l.byHelp[e.ID]); meant != "" {
			d := diag.Warningf(sheet.File.Position(e), UnusedTranslation, "this entry reaches no user, since %q is not a parameter", e.Context)
			found.Add(d.WithSuggestion(meant))
		}
	}
	return found
}
