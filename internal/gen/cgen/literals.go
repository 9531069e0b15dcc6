package cgen

import (
	"cmp"
	"maps"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/plural"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// table returns the name of one of an owner's tables, or the macro for none.
func table(what, owner string, exists bool) string {
	if !exists {
		return "NO_" + strings.ToUpper(what)
	}
	return what + "_of_" + owner
}

func (f *field) array(what string, exists bool) string { return table(what, f.Member, exists) }

// OptionRow returns a row in the table of options, with the columns that the features have.
func (u *unit) OptionRow(f *field) string {
	o := f.Row
	bounds := "NO_RANGE"
	if f.Kind.Domain().IsNumber() {
		bounds = "&range_of_" + f.Member
	}
	columns := []string{
		quote(o.Name), quote(o.Group), "FIELD_OF(" + f.Member + ")", "&" + prose.SnakeCase(f.KindName()), bounds, f.array("choices", o.Choices != nil),
		traits(map[string]bool{
			"IS_HIDDEN": o.Hidden, "TAKES_EXPONENT": o.Exponents, "GO_SYNTAX": o.GoLiterals, "HAS_NO_VARIABLE": o.NoVariable,
			"IGNORES_CASE": o.IgnoreCase, "MIN_EXCLUDED": o.MinExcluded, "MAX_EXCLUDED": o.MaxExcluded,
		}),
	}
	if u.Features[feature.Synonyms] {
		columns = append(columns, f.array("synonyms", o.Synonyms != nil))
	}
	if u.Features[feature.Sets] {
		columns = append(columns, f.array("rivals", o.Rivals != nil))
	}
	if u.Features[feature.Pairs] {
		columns = append(columns, "/* variable */ "+quote(cmp.Or(o.Variable, o.Name)))
	}
	return braces(columns...)
}

// Range returns a number's bounds.
func (u *unit) Range(f *field) string {
	if u.Features[feature.Intervals] {
		return braces(value(f.Row.Min), value(f.Row.Max), nullable(f.Row.Interval))
	}
	return braces(value(f.Row.Min), value(f.Row.Max))
}

func traits(has map[string]bool) string {
	maps.DeleteFunc(has, func(_ string, holds bool) bool { return !holds })
	return cmp.Or(strings.Join(slices.Sorted(maps.Keys(has)), " | "), "NO_TRAITS")
}

// ID returns the constant for an option, or for another row of help.
func (u *unit) ID(id parser.OptionID) string {
	switch {
	case id == parser.HelpOption:
		return "NO_OPTION"
	case id == parser.VersionOption:
		return "VERSION_OPTION"
	case int(id) < len(u.Fields):
		return u.Upper + "_ID_" + u.Fields[id].Member
	default:
		return "ROW_" + prose.SnakeCase(u.ExtraRows[int(id)-len(u.Fields)])
	}
}

// SpellingRow returns a row in the table of spellings.
func (u *unit) SpellingRow(s parser.Spelling) string {
	columns := []string{
		quote(s.Text), "FORM_" + strings.ToUpper(s.Form.Name()), u.ID(s.Option), quote(s.Implies),
		traits(map[string]bool{"IS_ALIAS": s.Alias, "REMOVES_WORDS": s.Removes, "COUNTS_USES": s.Counts, "GOES_ON": s.Next != nil}),
	}
	if u.Features[feature.Commands] {
		columns = append(columns, u.Levels[s.Command].Constant)
	}
	return braces(columns...)
}

// MentionRow returns an option that a constraint names.
func (u *unit) MentionRow(m parser.Mention) string {
	level := "TOP_LEVEL"
	if m.Command != parser.NoCommand {
		level = u.Levels[m.Command].Constant
	}
	return braces(u.ID(m.Option), quote(m.Flag), level)
}

// RuleRow returns a preset, or what a link does.
func (u *unit) RuleRow(r parser.Rule) string {
	assignment := func(a parser.Assignment) string { return braces(u.ID(a.Option), value(a.Value)) }
	var conditions []string
	for _, c := range r.When {
		conditions = append(conditions, assignment(c))
	}
	if conditions == nil { // C has no empty list
		conditions = []string{braces("NO_OPTION", value(parser.Value{}))}
	}
	return braces("/* when */ "+strconv.Itoa(len(r.When)), braces(conditions...), "/* then */ "+assignment(r.Then))
}

// MostConditions returns how many conditions a rule must have room for.
func (u *unit) MostConditions() int {
	most := 1
	for _, r := range u.Table.Presets {
		most = max(most, len(r.When))
	}
	return most
}

// HelpSize returns room for any option's help.
func (u *unit) HelpSize() int {
	longest := 0
	for _, l := range u.Table.Locales {
		for _, r := range l.Rows {
			longest = max(longest, len(r.Help))
		}
	}
	return roomFor(longest)
}

// DefaultSize returns room for any option's default.
func (u *unit) DefaultSize() int {
	longest := 0
	for _, f := range u.Fields {
		longest = max(longest, len(f.Default))
	}
	return roomFor(longest)
}

// roomFor is generous, so that an edit seldom changes the header.
func roomFor(length int) int { return max(1<<bits.Len(uint(length)), 512) }

// RowLines returns one language's rows of help. There are too many for a template to be quick.
func (u *unit) RowLines(rows []parser.Row) string {
	var out strings.Builder
	for _, r := range rows {
		out.WriteString("\n    " + braces(u.ID(r.Option), quote(r.Usage), quote(r.Help), quote(r.Details)) + ",")
	}
	return out.String()
}

var cSyntax = plural.Syntax{Number: "%du", Truth: "%d", Bit: "(unsigned long long)(%s)", Choice: "(%s ? (unsigned long long)%s : %s)"}

// PluralCases returns the steps of a language's rule, or nil if it has none.
func (u *unit) PluralCases(l parser.Locale) []plural.Case {
	if rule := u.PluralRule(l); rule != nil {
		return rule.Cases(cSyntax)
	}
	return nil
}

// LocaleName returns the end of the names of a language's tables.
func (u *unit) LocaleName(l parser.Locale) string {
	return strings.ReplaceAll(cmp.Or(l.Name, "english"), "@", "_at_")
}

func braces(items ...string) string { return "{" + strings.Join(items, ", ") + "}" }

func value(v parser.Value) string {
	switch {
	case v.Text != "":
		return "TEXT_VALUE(" + quote(v.Text) + ")"
	case v.Float != 0:
		return "REAL_VALUE(" + double(v.Float) + ")"
	default:
		return "INTEGER_VALUE(" + integer(v.Int) + ")"
	}
}

func integer(n int64) string {
	if n == math.MinInt64 {
		return "LLONG_MIN" // its digits are not a long long
	}
	return strconv.FormatInt(n, 10)
}

func double(x float64) string {
	return strings.NewReplacer("+Inf", "HUGE_VAL", "-Inf", "-HUGE_VAL").Replace(strconv.FormatFloat(x, 'g', -1, 64))
}

func nullable(s string) string {
	if s == "" {
		return "NULL"
	}
	return quote(s)
}

// quote writes bytes past ASCII in octal. Unlike hexadecimal, that cannot run
// on into the next character, and no compiler's charset setting can change it.
func quote(s string) string {
	out := []byte{'"'}
	for i := range len(s) {
		switch c := s[i]; {
		case c == '"' || c == '\\' || c == '?' && i > 0 && s[i-1] == '?':
			out = append(out, '\\', c)
		case c == '\n' || c == '\t':
			out = append(out, strings.Trim(strconv.QuoteRune(rune(c)), "'")...)
		case c < ' ' || c > '~':
			out = append(out, '\\', '0'+c>>6, '0'+c>>3&7, '0'+c&7)
		default:
			out = append(out, c)
		}
	}
	return string(append(out, '"'))
}

// comment joins lines, parting what would end or nest a comment, form a
// trigraph, or continue a line.
func comment(lines []string) string {
	text := strings.Join(lines, "\n     * ")
	for _, unsafe := range []string{"*/", "/*", "??"} {
		for strings.Contains(text, unsafe) {
			text = strings.ReplaceAll(text, unsafe, unsafe[:1]+" "+unsafe[1:])
		}
	}
	return strings.ReplaceAll(text, "\\\n     * ", "\\ ")
}
