package paramsdef

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
)

var (
	oldValues   = regexp.MustCompile(`^default (-?\d+) minimum (-?\d+) maximum (-?\d+)$`)
	rangeSyntax = regexp.MustCompile(`^<(-?\d+),(-?\d+)>$`)
	wordList    = regexp.MustCompile(`\((\w+(?:, \w+)+)\)\.?$`)
	aliasValue  = regexp.MustCompile(`^--?[A-Za-z]\S*$`)
	aliasHelp   = regexp.MustCompile(`^Same as (-\S+?)\.?(?: |$)`)
)

const (
	noHelp     = "This option lacks documentation."
	unsetValue = "[default]"
)

// aliasOf returns the option, with any value, that a row stands for.
func (e *listed) aliasOf() (target string, isAlias bool) {
	if aliasValue.MatchString(e.value) {
		return e.value, true
	}
	if m := aliasHelp.FindStringSubmatch(e.help); m != nil && !e.hasValue {
		return m[1], true
	}
	return "", false
}

// shownValue returns the value, unless it is a remark such as "[available in C++]".
func (e *listed) shownValue() (value string, shown bool) {
	return e.value, e.value != "" && e.value[0] != '['
}

// hasNoVariable reports whether -Q has no value to show for an option.
func (e *listed) hasNoVariable() bool { return e.hasValue && e.value == "" && e.class != Params }

func (l *listingReader) param(e *listed) *catalog.Param {
	p := &catalog.Param{Help: e.help, Pos: e.pos}
	if e.help == noHelp {
		p.Help = ""
		p.Undocumented = e.class == Params // other options with no help stay visible, as when read from an .opt file
	}
	if e.class != Params {
		p.Group = string(e.class)
	}
	style := joinedArgument
	switch choices := l.choices(e); {
	case e.old:
		l.resolveOld(p, e)
	case !strings.HasSuffix(string(e.title), "=") && e.syntax == "":
		style = noArgument
		resolveListedSwitch(p, e)
	case !strings.HasSuffix(string(e.title), "="): // as in -O<number>
		style = optionalArgument
		p.Kind = catalog.String{}
	case choices != nil:
		resolveListedEnum(p, e, choices)
	case e.class == Params || rangeSyntax.MatchString(e.syntax) || e.syntax == "<number>":
		l.resolveListedInteger(p, e)
	default: // a listing does not tell a number from a string
		p.Kind = catalog.String{}
		if value, shown := e.shownValue(); shown {
			p.Default = catalog.Value(value)
		}
	}
	t := l.realTitle(e.title)
	spell(p, t, style, l.hasNegation(t))
	return p
}

// choices keeps the order of the usage, which the completions lack.
func (l *listingReader) choices(e *listed) []string {
	var choices []string
	if strings.HasPrefix(e.syntax, "[") && strings.HasSuffix(e.syntax, "]") {
		choices = strings.Split(strings.Trim(e.syntax, "[]"), "|")
	}
	if completed := l.completions[e.title]; completed != nil {
		choices = slices.DeleteFunc(choices, func(c string) bool { return !slices.Contains(completed, c) })
		choices = append(choices, slices.DeleteFunc(slices.Clone(completed), func(c string) bool { return slices.Contains(choices, c) })...)
	}
	return choices
}

func resolveListedSwitch(p *catalog.Param, e *listed) {
	p.Kind = catalog.Bool{}
	p.Unknown.Default = !e.hasValue
	if e.value == "[enabled]" || e.value == "[disabled]" {
		p.Default = catalog.BoolValue(e.value == "[enabled]")
	}
}

func resolveListedEnum(p *catalog.Param, e *listed, choices []string) {
	p.Kind = catalog.Enum{Choices: choices}
	if value, shown := e.shownValue(); shown && p.Kind.Contains(catalog.Value(value)) {
		p.Default = catalog.Value(value)
		return
	}
	p.Unknown.Default = e.value != unsetValue && !e.hasNoVariable()
}

func (l *listingReader) resolveListedInteger(p *catalog.Param, e *listed) {
	value, shown := e.shownValue()
	if e.value == unsetValue || shown && !strings.ContainsRune("-0123456789", rune(value[0])) {
		p.Kind = catalog.Enum{}
		p.Unknown.Values = true
		p.Default = catalog.Value(strings.TrimSuffix(value, unsetValue))
		return
	}
	p.Kind = catalog.Int{}
	m := rangeSyntax.FindStringSubmatch(e.syntax)
	if m != nil {
		p.Kind = catalog.Int{Min: l.integer(e, m[1]), Max: l.integer(e, m[2]), Bounded: true}
	}
	if shown {
		p.Default = catalog.IntValue(l.integer(e, value))
	}
	if e.hasNoVariable() {
		p.Default = "0"
	}
	p.Unknown.Default = p.Default == catalog.Unset
	p.Unknown.Range = !shown && m == nil && e.class == Params
}

func (l *listingReader) integer(e *listed, digits string) int32 {
	n, err := strconv.ParseInt(digits, 0, 32)
	if err != nil {
		l.problems.Add(diag.Errorf(e.pos, "%.40q is not a 32-bit integer", digits))
	}
	return int32(n)
}

func (l *listingReader) resolveOld(p *catalog.Param, e *listed) {
	m := oldValues.FindStringSubmatch(e.value)
	if m == nil {
		l.resolveListedInteger(p, e)
		return
	}
	kind := gccRange(l.integer(e, m[2]), l.integer(e, m[3]))
	// GCC 9 and earlier print an enum as the integers from 0, but accept only
	// names. An enum shows by help that ends with as many names as integers.
	if words := wordList.FindStringSubmatch(p.Help); words != nil && kind.Min == 0 && int(kind.Max) == strings.Count(words[1], ",") {
		p.Kind = catalog.Enum{}
		p.Unknown = catalog.Unknown{Default: true, Values: true}
		return
	}
	p.Kind = kind
	p.Default = catalog.IntValue(l.integer(e, m[1]))
}
