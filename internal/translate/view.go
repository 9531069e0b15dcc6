package translate

import (
	"fmt"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// State says how far the work on a text has come.
type State string

// The states.
const (
	Translated  State = "translated"
	NeedsReview State = "needs-review"
	Missing     State = "missing"
)

// A Translation is one text in one language.
type Translation struct {
	State State
	Text  string    // what users see, reflowed; "" leaves it to the next language
	Entry *po.Entry // where the work is done
}

// A View looks translations up in a file that is up to date.
type View struct {
	File    *po.File
	Entries []*po.Entry // those that serve the template, in the order of the file
	byKey   map[po.Key]*po.Entry
}

// View returns the view of a file.
func (t *Template) View(f *po.File) *View {
	v := &View{File: f, byKey: make(map[po.Key]*po.Entry, len(t.units))}
	for _, e := range f.Entries {
		if override := t.params[e.Context]; !e.Obsolete && (t.byKey[e.Key] != nil || override != nil && override.key == e.Key) {
			v.Entries, v.byKey[e.Key] = append(v.Entries, e), e
		}
	}
	return v
}

// Help returns the translation of a parameter's help.
func (v *View) Help(p *catalog.Param) Translation {
	shared, override := v.lookUp(po.In("", p.Help)), v.lookUp(po.In(p.Name, p.Help))
	switch override.State {
	case Translated:
		return override
	case NeedsReview:
		override.Text = shared.Text
		return override
	default:
		return shared
	}
}

// Message returns the project's own translation of a parser's message.
func (v *View) Message(m messages.Message) Translation {
	return v.lookUp(po.In(messages.Context, m.English))
}

func (v *View) lookUp(key po.Key) Translation {
	e := v.byKey[key]
	if e == nil {
		return Translation{State: Missing}
	}
	switch text := Shown(e); {
	case text != "":
		return Translation{Translated, text, e}
	case e.Fuzzy && prose.Reflow(e.Text) != "":
		return Translation{State: NeedsReview, Entry: e}
	default:
		return Translation{State: Missing, Entry: e}
	}
}

// Shown returns an entry's translation as users see it, or "" if they do not.
func Shown(e *po.Entry) string {
	if !e.Live() {
		return ""
	}
	return prose.Reflow(withoutUsage(e.Text))
}

// FormerNames returns the parameters that a file's obsolete entries were for.
func FormerNames(f *po.File) []string {
	var all []string
	for _, e := range f.Entries {
		if e.Obsolete && e.CommentsContain(markerPrefix) {
			names, _ := splitMarkers(e.Message().Extracted)
			all = append(all, names...)
		}
	}
	return all
}

// The codes of the faults that keep a translation from users.
const (
	ControlCharacter  diag.Code = "control-character"
	BrokenPlaceholder diag.Code = "broken-placeholder"
)

// Faults returns an error for each live translation that users must not get.
func (v *View) Faults() diag.Diagnostics {
	var problems diag.Diagnostics
	for _, e := range v.Entries {
		problems = append(problems, v.FaultOf(e)...)
	}
	return problems
}

// FaultOf is [View.Faults] for one entry.
func (v *View) FaultOf(e *po.Entry) diag.Diagnostics {
	d := fault(e.Key, e.Text)
	if d == nil || !e.Live() {
		return nil
	}
	d.Position = v.File.TextPosition(e)
	return diag.Diagnostics{*d}
}

func fault(key po.Key, text string) *diag.Diagnostic {
	if c, found := prose.FindControl(text); found {
		return &diag.Diagnostic{
			Severity: diag.Error, Code: ControlCharacter,
			Message: fmt.Sprintf("the translation holds the control character %U", c), Hint: "remove it",
		}
	}
	if key.Context != messages.Context || text == "" {
		return nil
	}
	if err := messages.CheckPlaceholders(key.ID, text); err != nil {
		return &diag.Diagnostic{
			Severity: diag.Error, Code: BrokenPlaceholder,
			Message: err.Error(), Hint: "keep each {placeholder} of the English, untranslated",
		}
	}
	return nil
}
