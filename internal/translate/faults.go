package translate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/prose"
)

// The codes of the faults that keep a translation from users.
const (
	ControlCharacter  diag.Code = "control-character"
	BrokenPlaceholder diag.Code = "broken-placeholder"
	ConflictMarker    diag.Code = "conflict-marker"
	BrokenPlural      diag.Code = "broken-plural" // only a warning, since users get English
)

// Faults returns an error for each live translation that users must not get.
func (s *Sheet) Faults() diag.Diagnostics {
	var problems diag.Diagnostics
	for _, e := range s.Entries() {
		if d := s.FaultOf(e); d != nil && d.Severity == diag.Error {
			problems.Add(*d)
		}
	}
	return problems
}

// FaultOf says why users cannot be given a live translation, or returns nil.
func (s *Sheet) FaultOf(e *Entry) *diag.Diagnostic {
	u := s.template.unitFor(e.Key)
	if e.state != live || u == nil {
		return nil
	}
	d := s.gapInPlural(e)
	for i, form := range slices.Backward(e.Forms) {
		d = cmp.Or(u.faultOf(form), s.lackOfCount(e, i), d)
	}
	if d != nil && e.stored != nil {
		d.Position = s.TextPosition(e)
	}
	return d
}

func (s *Sheet) gapInPlural(e *Entry) *diag.Diagnostic {
	if e.Plural == "" {
		return nil
	}
	if s.ruleErr != nil {
		return new(diag.Warningf(diag.Position{}, BrokenPlural, "%v, so users get English", s.ruleErr).WithHint("mend Plural-Forms in the file's header"))
	}
	for i := range max(len(e.Forms), s.rule.Forms) {
		isEmpty := asShown(e.Forms.At(i)) == ""
		if isEmpty && s.rule.Selects(i) {
			return new(diag.Warningf(diag.Position{}, BrokenPlural, "msgstr[%d] is missing, so users get English", i).WithHint("it is for %s", s.rule.Examples(i)))
		}
		if !isEmpty && i >= s.rule.Forms {
			return new(diag.Warningf(diag.Position{}, BrokenPlural, "the language has %d forms and the entry %d, so users get English", s.rule.Forms, len(e.Forms)))
		}
	}
	return nil
}

func (s *Sheet) lackOfCount(e *Entry, form int) *diag.Diagnostic {
	hasRule := s.ruleErr == nil
	if !hasRule || !s.rule.NeedsCount(form) || e.Forms[form] == "" || !prose.HasCount(e.Plural) || prose.HasCount(e.Forms[form]) {
		return nil
	}
	d := diag.Errorf(diag.Position{}, "the placeholder {count} is missing from msgstr[%d]", form).WithCode(BrokenPlaceholder)
	return new(d.WithHint("this form is shown for %s", s.rule.Examples(form)))
}

// msgcatMarker parts the translations that msgcat found for one text.
const msgcatMarker = "#-#-#-#-#"

func (u *unit) faultOf(form string) *diag.Diagnostic {
	if strings.Contains(form, msgcatMarker) && !strings.Contains(u.ID, msgcatMarker) {
		d := diag.Errorf(diag.Position{}, "the translation holds several texts, which msgcat has parted with %s", msgcatMarker)
		return new(d.WithCode(ConflictMarker).WithHint("keep one of them, and delete the marks"))
	}
	if c, found := prose.FindControl(form); found {
		d := diag.Errorf(diag.Position{}, "the translation holds the control character %U", c).WithCode(ControlCharacter)
		if c >= 0x80 {
			return new(d.WithHint("remove it; or, if the file is really in a Windows code page, say so in its Content-Type"))
		}
		return new(d.WithHint("remove it"))
	}
	if !u.isMessage || form == "" {
		return nil
	}
	check := prose.CheckPlaceholders
	if u.Plural != "" {
		check = prose.CheckForm
	}
	if err := check(u.ID, form); err != nil {
		return new(diag.Errorf(diag.Position{}, "%v", err).WithCode(BrokenPlaceholder).WithHint("keep each {placeholder} of the English, untranslated"))
	}
	return nil
}
