package translate

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/plural"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// BrokenPlural is the code of a plural that users cannot be given, since a form or the rule is missing.
const BrokenPlural diag.Code = "broken-plural"

const englishForms = 2

func pluralRuleOf(h po.Header) (*plural.Rule, error) { return plural.Parse(h.Get("Plural-Forms")) }

// formCount returns how many forms a new entry of a file gets.
func (t *Template) formCount(f *po.File) int {
	for _, header := range []string{new(f.Header()).Get("Plural-Forms"), t.lang.PluralForms()} {
		if rule, err := plural.Parse(header); err == nil {
			return rule.Forms
		}
	}
	return englishForms
}

// hasText reports whether any of a message's forms is translated.
func hasText(m po.Message) bool { return strings.Join(m.Texts(), "") != "" }

// fitsPlural reports whether an entry has the unit's plural, give or take a cosmetic edit, or both have none.
func (u *unit) fitsPlural(p *po.Plural) bool { return gist(pluralID(p)) == gist(u.plural) }

// shaped gives a message the unit's plural, with room for each of the file's forms.
func (x *index) shaped(m po.Message, u *unit) po.Message {
	if u.plural == "" {
		return withPlural(m, nil)
	}
	wanted := &po.Plural{ID: u.plural, Texts: make([]string, x.template.formCount(x.file))}
	if !u.fitsPlural(m.Plural) {
		wasFuzzy := m.Fuzzy
		m = withPlural(m, wanted)
		m.Fuzzy = m.Fuzzy || wasFuzzy
	}
	if hasText(m) {
		wanted.Texts = slices.Clone(m.Plural.Texts)
	}
	wanted.Texts[0] = m.Text
	m.Plural = wanted
	return m
}

// PluralRule returns the rule that chooses among a language's forms, or why it has none.
func (v *View) PluralRule() (*plural.Rule, error) { return v.rule() }

// PluralFaultOf says why users get English in place of a plural that is not fuzzy.
func (v *View) PluralFaultOf(e *po.Entry) diag.Diagnostics {
	if e.Plural == nil || e.Fuzzy || !hasText(e.Message()) {
		return nil
	}
	pos := v.File.TextPosition(e)
	rule, err := v.rule()
	if err != nil {
		return diag.Diagnostics{diag.Warningf(pos, BrokenPlural, "%v, so users get English", err).WithHint("mend Plural-Forms in the file's header")}
	}
	isEmpty := func(form string) bool { return prose.Reflow(form) == "" }
	if forms := e.Plural.Texts; len(forms) != rule.Forms || slices.ContainsFunc(forms, isEmpty) {
		filled := len(slices.DeleteFunc(slices.Clone(forms), isEmpty))
		return diag.Diagnostics{diag.Warningf(pos, BrokenPlural, "the language has %d forms and the entry %d, so users get English", rule.Forms, filled)}
	}
	return nil
}
