package parser

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/numeral"
)

// An OptionKind is the type of an option's value.
type OptionKind uint8

// The kinds of option.
const (
	IntOption OptionKind = iota
	Int64Option
	FloatOption
	BoolOption
	StringOption
	ListOption
	EnumOption
	SetOption
)

// String returns a name such as "int".
func (k OptionKind) String() string { return kinds[k].name }

// A value holds a value of any kind, in one of its fields.
type value struct {
	Int   int64
	Float float64
	Text  string
}

// accepted is the ErrorKind of a good value.
const accepted ErrorKind = 0

var kinds = [...]struct {
	name     string
	storage  storage
	hasRange bool
	// parse gives the value even if it is out of range.
	parse  func(o *option, text string, exponents bool) (value, ErrorKind)
	format func(o *option, v value) string
}{
	IntOption:    {"int", inInt, true, parseInteger, formatInteger},
	Int64Option:  {"int64", inInt64, true, parseInteger, formatInteger},
	FloatOption:  {"float", inFloat, true, parseFloat, formatFloat},
	BoolOption:   {"bool", inBool, false, parseBool, formatBool},
	StringOption: {"string", inString, false, parseText, formatText},
	ListOption:   {"list", inList, false, parseText, formatText},
	EnumOption:   {"enum", inInt, false, parseEnum, formatEnum},
	SetOption:    {"set", inInt64, false, parseSet, formatSet},
}

func (o *option) format(v value) string { return kinds[o.Kind].format(o, v) }

func (o *option) formatChoice(n int64) string { return o.format(value{Int: n}) }

func (o *option) holdsText() bool { return o.Kind == StringOption || o.Kind == ListOption }

func parseInteger(o *option, text string, exponents bool) (value, ErrorKind) {
	read := numeral.Integer
	if o.ByteSize {
		read = numeral.ByteSize
	} else if exponents {
		read = numeral.Scientific
	}
	n, err := read(text)
	if err != nil {
		return value{}, refusalOfNumber(err, NotInteger)
	}
	if n != o.Default.Int && (n < o.Min.Int || n > o.Max.Int) {
		return value{Int: n}, OutOfRange
	}
	return value{Int: n}, accepted
}

func refusalOfNumber(err error, malformed ErrorKind) ErrorKind {
	if errors.Is(err, strconv.ErrRange) {
		return OutOfRange
	}
	return malformed
}

func formatInteger(_ *option, v value) string { return strconv.FormatInt(v.Int, 10) }

func parseFloat(o *option, text string, _ bool) (value, ErrorKind) {
	x, err := numeral.Real(text)
	if err != nil {
		return value{}, refusalOfNumber(err, NotNumber)
	}
	tooLow := x < o.Min.Float || x == o.Min.Float && o.MinExcluded
	tooHigh := x > o.Max.Float || x == o.Max.Float && o.MaxExcluded
	if x != o.Default.Float && (tooLow || tooHigh) {
		return value{Float: x}, OutOfRange
	}
	return value{Float: x}, accepted
}

func formatFloat(_ *option, v value) string { return numeral.FormatReal(v.Float) }

func parseBool(_ *option, text string, _ bool) (value, ErrorKind) {
	on, err := numeral.Truth(text)
	if err != nil {
		return value{}, NotBool
	}
	return boolValue(on), accepted
}

func boolValue(on bool) value {
	if on {
		return value{Int: 1}
	}
	return value{}
}

func formatBool(_ *option, v value) string { return strconv.FormatBool(v.Int != 0) }

func parseText(_ *option, text string, _ bool) (value, ErrorKind) { return value{Text: text}, accepted }

func formatText(_ *option, v value) string { return v.Text }

func parseEnum(o *option, text string, _ bool) (value, ErrorKind) {
	if o.IgnoreCase {
		text = strings.Map(lowerASCII, text)
	}
	if index := slices.Index(o.Choices, text); index >= 0 {
		return value{Int: int64(index)}, accepted
	}
	for _, s := range o.Synonyms {
		if s.Word == text {
			return value{Int: int64(s.Choice)}, accepted
		}
	}
	return value{}, UnknownValue
}

func lowerASCII(c rune) rune {
	if 'A' <= c && c <= 'Z' {
		return c - 'A' + 'a'
	}
	return c
}

// formatEnum gives "" for the value after the last choice, which means unset.
func formatEnum(o *option, v value) string {
	switch count := int64(len(o.Choices)); {
	case v.Int == count:
		return ""
	case v.Int < 0 || v.Int > count:
		return formatInteger(o, v)
	default:
		return o.Choices[v.Int]
	}
}

func parseSet(o *option, text string, _ bool) (value, ErrorKind) {
	var chosen value
	if text == "" {
		return chosen, accepted
	}
	for _, word := range strings.Split(text, ",") {
		choice, refusal := parseEnum(o, word, false)
		if refusal != accepted {
			return value{}, refusal
		}
		if chosen.Int&o.Rivals[choice.Int] != 0 {
			return value{}, RivalChoices
		}
		chosen.Int |= 1 << choice.Int
	}
	return chosen, accepted
}

// changeSet takes out the rivals of the chosen words, and then adds those words.
func (o *option) changeSet(old, chosen value, removes bool) value {
	for _, rivals := range o.Rivals {
		if chosen.Int&rivals != 0 {
			old.Int &^= rivals
		}
	}
	if !removes {
		old.Int |= chosen.Int
	}
	return old
}

func formatSet(o *option, v value) string {
	var words []string
	for i, choice := range o.Choices {
		if v.Int&(1<<i) != 0 {
			words = append(words, choice)
		}
	}
	return strings.Join(words, ",")
}
