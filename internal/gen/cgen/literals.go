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
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/plural"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// table returns the name of one of an owner's tables, or NULL for none.
func table(what, owner string, exists bool) string {
	if !exists {
		return "NULL"
	}
	return what + "_of_" + owner
}

// row leaves out the columns at its end that are zero.
func row(columns ...string) string {
	for len(columns) > 1 && slices.Contains([]string{"0", "NULL", "NO_TRAITS", "ROOT_NODE"}, columns[len(columns)-1]) {
		columns = columns[:len(columns)-1]
	}
	return braces(columns...)
}

// OptionRow returns a row in the table of options, with the columns that the features have.
func (u *unit) OptionRow(f *field) string {
	o := f.Row
	bounds := "NULL"
	if f.Kind.Domain().IsNumber() {
		bounds = "&range_of_" + f.Unique
	}
	columns := []string{
		quote(o.Name), quote(o.Group), "FIELD_OF(" + f.Path + ")", "&" + prose.SnakeCase(f.KindName()), nullable(o.Variable),
		bounds, table("choices", f.Unique, o.Choices != nil),
		traits(map[string]bool{
			"IS_HIDDEN": o.Hidden, "TAKES_EXPONENT": o.Exponents, "GO_SYNTAX": o.GoLiterals, "IS_OPERAND": o.IsOperand, "TAKES_FOLDER": o.TakesFolder,
			"IGNORES_CASE": o.IgnoreCase, "MIN_EXCLUDED": o.MinExcluded, "MAX_EXCLUDED": o.MaxExcluded, "ONLY_IF_GIVEN": o.OnlyIfGiven, "IS_SECRET": o.Secret,
		}),
		u.NodeID(o.Node), nullable(o.Notes),
	}
	if u.Features[feature.Places] {
		columns = append(columns, quote(o.Flag))
	}
	if u.Features[feature.Synonyms] {
		columns = append(columns, table("synonyms", f.Unique, o.Synonyms != nil))
	}
	return row(append(columns, table("rivals", f.Unique, o.Rivals != nil))...)
}

// Range returns a number's bounds.
func (u *unit) Range(f *field) string {
	return row(value(f.Row.Min), value(f.Row.Max), nullable(f.Row.Interval))
}

// RetiredRow returns a row in the table of retired names.
func (u *unit) RetiredRow(r parser.Retired) string {
	return row(quote(r.Name), nullable(r.Variable), quote(r.Flag), u.NodeID(r.Node), u.ID(r.Option), nullable(r.NewFlag), map[bool]string{false: "0", true: "1"}[r.Deprecated])
}

func traits(has map[string]bool) string {
	maps.DeleteFunc(has, func(_ string, holds bool) bool { return !holds })
	return cmp.Or(strings.Join(slices.Sorted(maps.Keys(has)), " | "), "NO_TRAITS")
}

// ID returns the constant for an option, or for another row of help.
func (u *unit) ID(id parser.Option) string {
	switch {
	case id == parser.NoOption:
		return "NO_OPTION"
	case id == parser.HelpOption:
		return "HELP_OPTION"
	case id == parser.VersionOption:
		return "VERSION_OPTION"
	case int(id) < len(u.Fields):
		return u.Upper + "_ID_" + u.Fields[id].Unique
	default:
		return "ROW_" + prose.SnakeCase(u.ExtraRows[int(id)-len(u.Fields)])
	}
}

// RuleRow returns a preset, or what a link does.
func (u *unit) RuleRow(r parser.Rule) string {
	assignment := func(a parser.Assignment) string { return braces(u.ID(a.Option), value(a.Value)) }
	conditions := lists.Map(r.When, assignment)
	if len(conditions) == 0 { // C has no empty list
		conditions = []string{braces("NO_OPTION", value(parser.Value{}))}
	}
	return row("/* when */ "+strconv.Itoa(len(r.When)), braces(conditions...), "/* then */ "+assignment(r.Then), u.NodeID(r.Node))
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
			longest = max(longest, len(strings.Split(r, "\n")[1]))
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
func (u *unit) RowLines(rows []string) string {
	var out strings.Builder
	for id, r := range rows {
		out.WriteString("\n    ROW(tag, " + u.ID(parser.Option(id)) + ", " + joined(strings.Split(r, "\n")...) + ") \\")
	}
	return out.String()
}

func joined(texts ...string) string { return strings.Join(lists.Map(texts, quote), ` "\0" `) }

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
	const pieceSize = 4000 // even in octal, it stays under the 16,380 bytes that MSVC allows
	out := []byte{'"'}
	for i := range len(s) {
		if i > 0 && i%pieceSize == 0 {
			out = append(out, `" "`...)
		}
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
