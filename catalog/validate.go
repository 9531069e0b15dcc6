package catalog

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/suggest"
)

// MaxConditions is the greatest number of settings in the condition of a preset.
const MaxConditions = 16

// Validate returns every error in the catalog, such as a bad name, an empty
// range, two options with one spelling, or a preset that sets a bad value.
func (c *Catalog) Validate() diag.Diagnostics {
	v := &validator{
		Catalog: c, params: c.ByName(), groups: make(map[claim]*Group), commands: make(map[Path]*Command),
		retirements: make(map[string]*Retirement), messages: make(map[string]*Message), names: make(map[string]*Param), goNames: make(map[claim]*Param), symbols: make(map[string]diag.Position),
	}
	checkAny(c.Program, v.checkProgram)
	checkAny(c.Version, v.checkVersion)
	checkEach(v, c.Groups, v.checkGroup)
	v.checkCommands()
	v.checkOperandLimits()
	checkEach(v, c.Syntax, v.checkSyntax)
	checkEach(v, c.Params, v.checkParam)
	checkEach(v, c.Messages, v.checkMessage)
	checkEach(v, c.Sections, v.checkSection)
	checkEach(v, c.Shortcuts, func(s *Shortcut) { v.checkPlace(s.Place) })
	checkEach(v, c.Presets, func(p *Preset) { v.checkPlace(p.Place) })
	checkEach(v, c.Constraints, func(c *Constraint) { v.checkPlace(c.Place) })
	checkEach(v, c.Retirements, v.checkRetirement)
	if len(v.problems) > 0 {
		return v.problems // settings can be judged only by good options
	}
	for _, n := range c.Tree() {
		v.checkOperandOrder(n)
	}
	if c.Follows(GoFlag, "") {
		checkEach(v, c.Params, v.checkGoSpellings)
	}
	checkEach(v, c.Shortcuts, v.checkShortcut)
	if len(v.problems) == 0 {
		v.checkFlags()
	}
	checkAny(c.Environment, v.checkEnvironment)
	checkAny(c.SettingsFile, v.checkSettingsFile)
	checkEach(v, c.Constraints, v.checkConstraint)
	checkEach(v, c.Tunings, v.checkTuning)
	checkEach(v, c.Params, v.checkLinks)
	checkEach(v, c.Presets, v.checkPreset)
	_, err := c.PresetOrder()
	v.problems.Add(err)
	return v.problems
}

type validator struct {
	*Catalog
	problems diag.Diagnostics

	params      map[string]*Param
	groups      map[claim]*Group
	messages    map[string]*Message // by text
	commands    map[Path]*Command
	names       map[string]*Param // of the options that have been checked
	goNames     map[claim]*Param
	symbols     map[string]diag.Position
	retirements map[string]*Retirement
}

func checkEach[T any](v *validator, items []T, check func(*T)) {
	for i := 0; i < len(items) && !v.problems.Full(); i++ {
		check(&items[i])
	}
}

func checkAny[T any](item *T, check func(*T)) {
	if item != nil {
		check(item)
	}
}

// checkText refuses what could not be shown on a terminal.
func checkText(what, text string) error {
	if !utf8.ValidString(text) {
		return fmt.Errorf("%s is not valid UTF-8; save the file as UTF-8", what)
	}
	if c, found := prose.FindControl(text); found {
		return fmt.Errorf("%s holds the control character %U", what, c)
	}
	return nil
}

func (v *validator) checkTexts(pos diag.Position, what string, texts ...string) {
	for _, text := range texts {
		if err := checkText(what, text); err != nil {
			v.problems.Add(diag.Errorf(pos, "%v", err))
		}
	}
}

func (v *validator) checkProgram(p *Program) {
	if !ValidName(p.Name) {
		v.problems.Add(badName(p.Pos, "%.140q is not a valid name for the program", p.Name))
	}
	v.checkTexts(p.Pos, "the program's text", p.Usage, p.Summary, p.Advice)
}

func (v *validator) checkGroup(g *Group) {
	switch first := v.groups[claim{g.Command, g.Name}]; {
	case !ValidName(g.Name):
		v.problems.Add(badName(g.Pos, "%.140q is not a valid name for a group", g.Name))
	case first != nil:
		v.problems.Add(diag.Errorf(g.Pos, "the group %q has another heading at %s", g.Name, first.Pos).WithHint("make the two the same"))
	case strings.TrimSpace(g.Heading) == "":
		v.problems.Add(diag.Errorf(g.Pos, "the group %q needs a heading", g.Name))
	}
	v.groups[claim{g.Command, g.Name}] = g
	v.checkTexts(g.Pos, "the heading", g.Heading, g.Advice)
}

func (v *validator) checkInGroup(place Place, name string) {
	if name != "" && v.groups[claim{"", name}] == nil && v.groups[claim{place.Command, name}] == nil {
		v.problems.Add(diag.Errorf(place.Pos, "the group %.140q is not defined", name))
	}
}

func (v *validator) refuseOperand(pos diag.Position, name string) {
	if p := v.params[name]; p != nil && p.IsOperand() {
		v.problems.Add(diag.Errorf(pos, "%q is an operand, which only its place on the command line sets", name))
	}
}

func (v *validator) checkSymbol(pos diag.Position, symbol string) {
	switch first, seen := v.symbols[symbol]; {
	case !ValidSymbol(symbol):
		v.problems.Add(diag.Errorf(pos, "the symbol %.140q is not a C identifier", symbol))
	case seen:
		v.problems.Add(diag.Errorf(pos, "duplicate symbol %s", symbol).WithHint("it is first used at %s; give each definition its own", first))
	case symbol != "":
		v.symbols[symbol] = pos
	}
}

func (v *validator) checkMessage(m *Message) {
	v.checkSymbol(m.Pos, m.Symbol)
	if first := v.messages[m.Text]; first != nil && first.Plural != m.Plural {
		v.problems.Add(diag.Errorf(m.Pos, "the message at %s has this text too, but another plural", first.Pos).WithHint("gettext cannot tell them apart; reword one"))
	}
	v.messages[m.Text] = m
	v.checkTexts(m.Pos, "the message", m.Text, m.Plural, m.Advice)
	if m.Plural != "" {
		if err := prose.CheckForm(m.Text, m.Plural); err != nil {
			v.problems.Add(diag.Errorf(m.Pos, "the plural does not fit the singular: %v", err))
		}
	}
	if strings.Trim(m.Symbol, "_") == "" || strings.TrimSpace(m.Text) == "" {
		v.problems.Add(diag.Errorf(m.Pos, "a message needs a symbol and a text"))
	}
	names, err := prose.Placeholders(m.Text)
	if err != nil {
		v.problems.Add(diag.Errorf(m.Pos, "%v", err).WithHint("write {name} for a placeholder, and {{ or }} for a brace"))
	}
	for _, name := range names {
		if !ValidSymbol(name) || !ValidName(name) {
			v.problems.Add(diag.Errorf(m.Pos, "the placeholder %.60q is not a name such as {file}", "{"+name+"}"))
		}
	}
}

func (v *validator) checkPreset(p *Preset) {
	if len(p.When) == 0 || len(p.When) > MaxConditions || len(p.Sets) == 0 {
		v.problems.Add(diag.Errorf(p.Pos, "a preset needs from 1 to %d conditions, and something to set", MaxConditions))
	}
	for _, s := range p.When {
		if option := v.params[s.Name]; option != nil && option.Kind.Domain().Repeated {
			v.problems.Add(diag.Errorf(p.Pos, "the list %q cannot be a condition", s.Name))
		}
	}
	for _, s := range p.Sets {
		v.refuseOperand(p.Pos, s.Name)
	}
	for _, s := range slices.Concat(p.When, p.Sets) {
		v.checkSetting(p.Pos, s)
		v.checkCommas(p.Pos, s)
	}
}

// checkCommas finds settings with commas between them, which a string would take for its value.
func (v *validator) checkCommas(pos diag.Position, s Setting) {
	_, rest, _ := strings.Cut(s.Text, ",")
	if name, _, isSetting := strings.Cut(rest, "="); isSetting && v.params[name] != nil {
		v.problems.Add(diag.Errorf(pos, "the setting of %q is part of the value of %q", name, s.Name).WithHint("put spaces between settings, not commas"))
	}
}

func (v *validator) checkLinks(p *Param) {
	for _, link := range p.Links {
		if link.When != Unset {
			v.checkSetting(p.Pos, Setting{p.Name, string(link.When)})
		}
		v.checkSetting(p.Pos, link.Sets)
	}
}

// option returns the option with a name, or reports that there is none.
func (v *validator) option(pos diag.Position, name string) *Param {
	if v.params[name] == nil && !v.problems.Full() {
		v.problems.Add(v.NoSuchOption(pos, name))
	}
	return v.params[name]
}

// NoSuchOption returns the error for a name that the catalog lacks, with the likeliest that it has.
func (c *Catalog) NoSuchOption(pos diag.Position, name string) error {
	d := diag.Errorf(pos, "there is no option named %.140q", name)
	names := slices.Sorted(maps.Keys(c.ByName()))
	name = strings.TrimLeft(name, "-")
	if i := slices.IndexFunc(names, func(full string) bool { return strings.HasSuffix(full, "."+name) }); i >= 0 {
		return d.WithSuggestion(names[i])
	}
	return d.WithSuggestion(suggest.Nearest(name, names))
}

func (v *validator) checkSetting(pos diag.Position, s Setting) {
	p := v.option(pos, s.Name)
	if p == nil {
		return
	}
	if _, err := p.Accept(s.Text); err != nil {
		v.problems.Add(diag.Errorf(pos, "bad value for %q: %v", s.Name, err))
	}
}
