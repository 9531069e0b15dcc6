package cgen

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/parser"
)

func optionRow(prefix string, f *field) string {
	o := f.Row
	array := func(name string, length int) string {
		if length == 0 {
			return "NULL"
		}
		return name + "_" + strconv.Itoa(f.Index)
	}
	return braces(
		quote(o.Name), quote(cmp.Or(o.Variable, o.Name)), quote(o.Group), "KIND_"+strings.ToUpper(o.Kind.String()), traits(o),
		fmt.Sprintf("offsetof(struct %s, %s)", prefix, f.Member), "sizeof("+f.Type+")",
		value(o.Default), value(o.Min), value(o.Max), nullable(o.Interval),
		strconv.Itoa(len(o.Choices)), array("choices", len(o.Choices)), array("synonyms", len(o.Synonyms)), array("rivals", len(o.Rivals)),
	)
}

func traits(o *parser.Option) string {
	var names []string
	for _, trait := range []struct {
		name string
		has  bool
	}{
		{"TRAIT_MIN_EXCLUDED", o.MinExcluded}, {"TRAIT_MAX_EXCLUDED", o.MaxExcluded}, {"TRAIT_IGNORE_CASE", o.IgnoreCase},
		{"TRAIT_BYTE_SIZE", o.ByteSize}, {"TRAIT_EXPONENTS", o.Exponents}, {"TRAIT_HIDDEN", o.Hidden},
	} {
		if trait.has {
			names = append(names, trait.name)
		}
	}
	return cmp.Or(strings.Join(names, " | "), "0")
}

func spellingRow(s parser.Spelling) string {
	return braces(quote(s.Text), "FORM_"+strings.ToUpper(parser.NameOfForm(s.Form)), strconv.Itoa(s.Option), quote(s.Implies), truth(s.Removes), truth(s.Alias))
}

func assignmentRow(a parser.Assignment) string {
	return braces(strconv.Itoa(a.Option), value(a.Value))
}

func braces(items ...string) string { return "{" + strings.Join(items, ", ") + "}" }

func truth(holds bool) string {
	if holds {
		return "1"
	}
	return "0"
}

func value(v parser.Value) string { return braces(integer(v.Int), double(v.Float), nullable(v.Text)) }

func integer(n int64) string {
	if n == math.MinInt64 {
		return "LLONG_MIN" // its digits are not a long long
	}
	return strconv.FormatInt(n, 10)
}

func double(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }

// numberLines ends with a spare 0.
func numberLines[T ~int | ~int32](numbers []T) string {
	const perLine = 20
	var out strings.Builder
	for line := range slices.Chunk(numbers, perLine) {
		out.WriteString("\n   ")
		for _, n := range line {
			out.WriteString(" " + strconv.Itoa(int(n)) + ",")
		}
	}
	return out.String() + "\n    0\n"
}

func textLines(lines string) string {
	var out strings.Builder
	for line := range strings.Lines(lines) {
		out.WriteString("    " + nullable(strings.TrimSuffix(line, "\n")) + ",\n")
	}
	return out.String()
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
func comment(first string, rest []string) string {
	text := strings.Join(append([]string{first}, rest...), "\n     * ")
	for _, unsafe := range []string{"*/", "/*", "??"} {
		for strings.Contains(text, unsafe) {
			text = strings.ReplaceAll(text, unsafe, unsafe[:1]+" "+unsafe[1:])
		}
	}
	return strings.ReplaceAll(text, "\\\n     * ", "\\ ")
}
