package translate

import (
	"cmp"
	"slices"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/plural"
	"github.com/paramcat/paramcat/internal/po"
)

// ruleOf returns a header's rule. If it has none that is valid, it returns the fallback and the reason.
func ruleOf(h po.Header, fallback string) (*plural.Rule, error) {
	rule, err := plural.Parse(h.Get(po.RuleField))
	if err != nil {
		rule, _ = plural.Parse(cmp.Or(fallback, plural.English)) // both are valid
	}
	return rule, err
}

// PluralRule returns the rule that chooses among a language's forms, and why the header has none if it has not.
func (s *Sheet) PluralRule() (*plural.Rule, error) { return s.rule, s.ruleErr }

// moveForms puts an entry's forms in the order of another rule. If some count
// would then get another text than it had, the entry becomes a draft.
func (e *Entry) moveForms(move plural.Move) {
	if e.Plural == "" || move.ChangesNothing() {
		return
	}
	before := e.work
	forms, isExact := move.Apply(e.Forms)
	isLost := func(form string) bool { return form != "" && !slices.Contains(forms, form) }
	if !isExact || slices.ContainsFunc(e.Forms, isLost) {
		e.keepAsComment(e.Forms)
	}
	e.Forms = forms
	e.credits = lists.Map(e.credits, func(credit string) string {
		if before.isCurrentCredit(credit) {
			return creditComment(creditedIn(credit), forms)
		}
		return credit
	})
	e.doubtSuggestions()
	switch {
	case !isExact:
		e.withdraw()
	case e.stamp != "":
		e.stamp = e.stampFor(e.approvedFor)
	}
}

// follow puts all of a sheet's plurals in the order of a rule, and returns the live ones that do not fit it.
func (s *Sheet) follow(rule *plural.Rule) (misfits []*Entry) {
	move := s.rule.MoveTo(rule)
	s.rule = rule
	if move.ChangesNothing() {
		return nil
	}
	s.rewrite(func(e *Entry) {
		wasLive := e.state == live
		e.moveForms(move)
		if wasLive && e.state != live {
			misfits = append(misfits, e)
		}
	})
	return misfits
}

// setHeader lets the sheet follow the header's rule.
func (s *Sheet) setHeader(h po.Header) (misfits []*Entry) {
	s.File.SetHeader(h)
	rule, err := plural.Parse(h.Get(po.RuleField))
	s.ruleErr = err
	if err != nil {
		return nil
	}
	return s.follow(rule)
}

// AdoptRule gives a sheet the rule of an offer, and reports whether the offer has one.
func (s *Sheet) AdoptRule(o *Offer) (adopted bool) {
	if _, err := plural.Parse(o.header.Get(po.RuleField)); err != nil {
		return false
	}
	h := s.File.Header()
	h.Set(po.RuleField, o.header.Get(po.RuleField))
	s.setHeader(h)
	return true
}

// formCount returns how many forms the translation of some English has.
func (s *Sheet) formCount(english po.English) int {
	if english.Plural == "" {
		return 1
	}
	return s.rule.Forms
}
