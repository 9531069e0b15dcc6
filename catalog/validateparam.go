package catalog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/prose"
)

func (v *validator) checkParam(p *Param) {
	if p.Kind == nil {
		v.problems.Add(diag.Errorf(p.Pos, "%.140q has no kind", p.Name))
		return
	}
	v.checkPlace(Place{p.Command, p.Pos})
	if !strings.HasPrefix(p.Name, p.Command.Qualify("")) {
		v.problems.Add(diag.Errorf(p.Pos, "the name %.140q must start with its command's, as in %.140q", p.Name, p.Command.Qualify(p.Name)))
	}
	v.checkSymbol(p.Pos, p.Symbol)
	v.checkTexts(p.Pos, "the help of \""+p.Name+"\"", p.Help, p.Advice, p.Warning)
	v.checkInGroup(Place{p.Command, p.Pos}, p.Group)
	for _, err := range p.Kind.validate(p) {
		v.problems.Add(err)
	}
	if err := v.claimName(p); err != nil {
		v.problems.Add(err)
		return
	}
	if slices.ContainsFunc(p.Spellings, func(s Spelling) bool { return s.Form == OperandForm }) {
		v.checkOperand(p)
		return
	}
	for _, s := range p.Spellings {
		v.problems.Add(p.checkAlias(Alias{Spelling: s}))
	}
	for _, a := range p.Aliases {
		v.problems.Add(p.checkAlias(a))
	}
}

// checkDefault returns an error unless the default is a value in its one form.
func (p *Param) checkDefault() error {
	if p.Unknown.Default {
		return nil
	}
	value, err := p.Kind.Parse(p.DefaultText())
	if err != nil {
		return diag.Errorf(p.Pos, "bad default for %q: %v", p.Name, err)
	}
	if value != p.Default {
		return diag.Errorf(p.Pos, "the default of %q must be written %s", p.Name, value)
	}
	return nil
}

func (v *validator) claimName(p *Param) error {
	goName := claim{p.Command, prose.CamelCase(p.Member())}
	switch first := cmp.Or(v.names[p.Name], v.goNames[goName]); {
	case !ValidName(p.ShortName()) || len(p.Name) > MaxNameLength:
		return badName(p.Pos, "%.140q is not a valid parameter name", p.Name)
	case first == nil:
		v.names[p.Name] = p
		v.goNames[goName] = p
		return nil
	case first.Name == p.Name:
		return diag.Errorf(p.Pos, "duplicate parameter %q", p.Name).WithHint("it is first defined at %s; rename or remove one", first.Pos)
	default:
		return diag.Errorf(p.Pos, "parameters %q and %q collide: both would be %s in Go", first.Name, p.Name, goName.text).
			WithHint("%q is defined at %s; rename one, or write a lone letter as \"-d VALUE\", so that its symbol names it", first.Name, first.Pos)
	}
}

func (p *Param) checkAlias(a Alias) error {
	isSwitch := p.Kind.Domain().Switch
	written := a.Format(!isSwitch && a.Implies == Unset)
	if err := a.check(); err != nil {
		return diag.Errorf(p.Pos, "%.140q %v", written, err)
	}
	joined := a.Form == JoinedForm || a.Form == SuffixForm || a.Form == SeparateForm || a.Form == DigitsForm
	hasZero := isSwitch || a.Optional && p.Kind.Domain().IsNumber()
	switch {
	case a.Negative() != "" && (!hasZero || a.Implies != Unset || joined):
		return diag.Errorf(p.Pos, "%s has a [no-] form, which only a bool can have, or a number that is spelt as --[no-]word[=N]", written)
	case joined && (isSwitch || a.Implies != Unset), isSwitch && a.Placeholder != "" && (a.Form == ShortForm || a.Form == WordForm):
		return diag.Errorf(p.Pos, "%s shows a value, but takes none", written)
	case p.Kind == Bool{} && a.Form == LongForm && a.Placeholder != "" && !standsForTruth(a.Placeholder):
		return diag.Errorf(p.Pos, "%s shows a value that a bool would refuse", written).WithHint("leave the value out, or make the option an enum")
	case a.Removes && p.Kind.Domain().Rivalry == nil:
		return diag.Errorf(p.Pos, "%s removes words, so its option must be a set", written)
	case a.Implies == Unset:
		return nil
	case a.Form == ParamForm:
		return diag.Errorf(p.Pos, "--param %s needs a value, so it cannot stand for one", written)
	}
	if value, err := p.Accept(string(a.Implies)); err != nil || value != a.Implies {
		return diag.Errorf(p.Pos, "%s stands for %.140q, which is not a value of %q", written, a.Implies, p.Name)
	}
	return nil
}

// standsForTruth takes a placeholder such as BOOL or true|false.
func standsForTruth(placeholder string) bool {
	isOther := func(word string) bool {
		_, err := Bool{}.Parse(word)
		return err != nil && !strings.HasPrefix(strings.ToLower(word), "bool")
	}
	return !slices.ContainsFunc(strings.Split(strings.Trim(placeholder, "<>[]{}"), "|"), isOther)
}
