package translate

import (
	"strings"
	"sync"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/plural"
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
	Text  string    // what users see, reflowed; "" falls back to the next language
	Entry *po.Entry // where the work is done
}

// A View looks translations up in a file that is up to date.
type View struct {
	File    *po.File
	Entries []*po.Entry // the entries that serve the template, in the order of the file

	template *Template
	byKey    map[po.Key]*po.Entry
	rule     func() (*plural.Rule, error)
}

// View returns the view of a file.
func (t *Template) View(f *po.File) *View {
	v := &View{File: f, template: t, byKey: make(map[po.Key]*po.Entry, len(t.units))}
	v.rule = sync.OnceValues(func() (*plural.Rule, error) { return pluralRuleOf(f.Header()) })
	for _, e := range f.Entries {
		if !e.Obsolete && t.unitFor(e.Key) != nil {
			v.Entries = append(v.Entries, e)
			v.byKey[e.Key] = e
		}
	}
	return v
}

// Find returns the translation of a text.
func (v *View) Find(text Text) Translation {
	shared := v.lookUp(text.Key)
	if text.Role != Help {
		return shared
	}
	override := v.lookUp(po.In(text.Name, text.Key.ID))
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

// NameOf returns the name of the first text that one of the view's entries serves.
func (v *View) NameOf(e *po.Entry) string { return v.template.unitFor(e.Key).name() }

func (v *View) lookUp(key po.Key) Translation {
	e := v.byKey[key]
	if e == nil {
		return Translation{State: Missing}
	}
	switch text := Shown(e); {
	case v.IsEnglishCopy(e):
		return Translation{State: Missing, Entry: e}
	case v.PluralFaultOf(e) != nil:
		return Translation{State: NeedsReview, Entry: e}
	case text != "":
		return Translation{Translated, text, e}
	case e.Fuzzy && prose.Reflow(e.Text) != "":
		return Translation{State: NeedsReview, Entry: e}
	default:
		return Translation{State: Missing, Entry: e}
	}
}

// IsEnglishCopy reports whether an entry is a gap that a tool has filled with its English.
func (v *View) IsEnglishCopy(e *po.Entry) bool { return v.template.isEnglishCopy(e.Message()) }

// Shown returns a person's translation as users see it, or "" if the entry has none that is live.
func Shown(e *po.Entry) string {
	if !e.Live() || e.HasContext && isShipped(e.Message()) {
		return ""
	}
	return prose.Reflow(withoutAddedUsage(e.Text))
}

// FormerNames returns the names that a file's obsolete entries were for.
func FormerNames(f *po.File) []string {
	var names []string
	for _, e := range f.Entries {
		if !e.Obsolete || !e.CommentsContain(markerPrefix) {
			continue
		}
		for _, m := range readLabel(e.Message().Extracted).markers {
			names = append(names, m.name)
		}
	}
	return names
}

// The codes of the faults that keep a translation from users.
const (
	ControlCharacter  diag.Code = "control-character"
	BrokenPlaceholder diag.Code = "broken-placeholder"
	ConflictMarker    diag.Code = "conflict-marker"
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
	if !e.Live() {
		return nil
	}
	d := v.template.unitFor(e.Key).faultOfForms(e.Message())
	if d == nil {
		return nil
	}
	d.Position = v.File.TextPosition(e)
	return diag.Diagnostics{*d}
}

// msgcatMarker parts the translations that msgcat found for one text.
const msgcatMarker = "#-#-#-#-#"

func (u *unit) faultOfForms(m po.Message) *diag.Diagnostic {
	for _, form := range m.Texts() {
		if d := u.fault(form); d != nil && form != "" {
			return d
		}
	}
	return nil
}

func (u *unit) fault(text string) *diag.Diagnostic {
	if strings.Contains(text, msgcatMarker) && !strings.Contains(u.key.ID, msgcatMarker) {
		d := diag.Errorf(diag.Position{}, "the translation holds several texts, which msgcat has parted with %s", msgcatMarker)
		return new(d.WithCode(ConflictMarker).WithHint("keep one of them, and delete the marks"))
	}
	if c, found := prose.FindControl(text); found {
		d := diag.Errorf(diag.Position{}, "the translation holds the control character %U", c).WithCode(ControlCharacter)
		if c >= 0x80 {
			return new(d.WithHint("remove it; or, if the file is really in a Windows code page, say so in its Content-Type"))
		}
		return new(d.WithHint("remove it"))
	}
	if !u.isMessage {
		return nil
	}
	check := prose.CheckPlaceholders
	if u.plural != "" {
		check = prose.CheckForm
	}
	if err := check(u.key.ID, text); err != nil {
		return new(diag.Errorf(diag.Position{}, "%v", err).WithCode(BrokenPlaceholder).WithHint("keep each {placeholder} of the English, untranslated"))
	}
	return nil
}
