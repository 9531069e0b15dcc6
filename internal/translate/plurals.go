package translate

import (
	"cmp"

	"github.com/paramcat/paramcat/internal/plural"
	"github.com/paramcat/paramcat/internal/po"
)

const ruleField = "Plural-Forms"

func (s *Sheet) readRule() {
	s.rule, s.ruleErr = plural.Parse(s.File.Header().Get(ruleField))
	if s.ruleErr != nil {
		s.rule, _ = plural.Parse(cmp.Or(s.template.lang.PluralForms(), plural.English)) // both are valid
	}
}

// PluralRule returns the rule that chooses among a language's forms, and why the header has none if it has not.
func (s *Sheet) PluralRule() (*plural.Rule, error) { return s.rule, s.ruleErr }

// formCount returns how many forms the translation of some English has.
func (s *Sheet) formCount(english po.English) int {
	if english.Plural == "" {
		return 1
	}
	return s.rule.Forms
}
