package cgen

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/parser"
	"github.com/paramcat/paramcat/internal/tables"
)

// fields returns the header's declarations of the parameters.
func fields(m *tables.Model, n *names) string {
	var out strings.Builder
	fmt.Fprintf(&out, "#define %s_COUNT %d\n\n", n.macroPrefix, len(n.params))
	for i, p := range n.params {
		if p.constants != nil {
			fmt.Fprintf(&out, "/* The values of %s. */\n%s {\n    %s\n};\n\n", m.Catalog.Params[i].Name, p.cType, strings.Join(p.constants, ",\n    "))
		}
	}

	fmt.Fprintf(&out, "/* The value of every parameter. Start from %[1]s_defaults. */\nstruct %[1]s {\n", n.prefix)
	for i, p := range n.params {
		param := &m.Catalog.Params[i]
		doc := append(gen.CommentLines(param.Name+": "+param.Help), gen.CommentLines(m.Table.Locales[0].Details[i].Chars)...)
		fmt.Fprintf(&out, "    /* %s */\n    %s %s;\n\n", comment(doc), p.cType, p.field)
	}
	fmt.Fprintf(&out, "    unsigned char is_set_[%s_COUNT]; /* private */\n};\n\n", n.macroPrefix)

	symbols := make([]string, len(n.params))
	for i, p := range n.params {
		symbols[i] = p.symbol
	}
	fmt.Fprintf(&out, "/* The symbols of the source, for %[1]s_VALUE. They have no prefix, so define\n"+
		" * %[1]s_NO_SYMBOLS to include this header beside one with the same symbols. */\n"+
		"#ifndef %[1]s_NO_SYMBOLS\nenum %[2]s_symbol {\n    %[3]s\n};\n#endif\n", n.macroPrefix, n.prefix, strings.Join(symbols, ",\n    "))
	return out.String()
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

// tableData returns the tables, and the functions that reach a field by index.
func tableData(t *parser.Table, n *names) string {
	var out strings.Builder
	writeParameters(&out, t)
	writeTranslations(&out, t.Locales)

	fmt.Fprintf(&out, "static void store(struct %s *p, int index, int value)\n{\n    switch (index) {\n", n.prefix)
	for i, p := range n.params {
		cast := ""
		if p.constants != nil {
			cast = "(" + p.cType + ")"
		}
		fmt.Fprintf(&out, "    case %d: p->%s = %svalue; break;\n", i, p.field, cast)
	}
	out.WriteString("    default: break;\n    }\n}\n\n")
	fmt.Fprintf(&out, "int %[1]s_value(const struct %[1]s *p, int symbol)\n{\n    switch (symbol) {\n", n.prefix)
	for i, p := range n.params {
		cast := ""
		if p.constants != nil {
			cast = "(int)"
		}
		fmt.Fprintf(&out, "    case %d: return %sp->%s;\n", i, cast, p.field)
	}
	out.WriteString("    default: return 0;\n    }\n}\n")
	return out.String()
}

func writeParameters(out *strings.Builder, t *parser.Table) {
	for i, p := range t.Params {
		if p.Values != nil {
			fmt.Fprintf(out, "static const char *const values_%d[] = {\"%s\"};\n\n", i, strings.Join(p.Values, `", "`))
		}
	}
	out.WriteString("static const struct parameter parameters[] = {\n")
	for i, p := range t.Params {
		values, hidden := "NULL", 0
		if p.Values != nil {
			values = "values_" + strconv.Itoa(i)
		}
		if p.Hidden {
			hidden = 1
		}
		fmt.Fprintf(out, "    {%s, %s, %s, %s, %s, %d},\n", quote(p.Name), integer(p.Default), integer(p.Min), integer(p.Max), values, hidden)
	}
	out.WriteString("};\n\n/* Indexes into parameters, sorted by name. */\nstatic const int by_name[] = {")
	for i, index := range t.ByName {
		if i%16 == 0 {
			out.WriteString("\n   ")
		}
		fmt.Fprintf(out, " %d,", index)
	}
	out.WriteString("\n};\n\nstatic const struct retired retired_names[] = {\n")
	for _, r := range t.Retired {
		successor := "NULL"
		if r.Successor != "" {
			successor = quote(r.Successor)
		}
		fmt.Fprintf(out, "    {%s, %s},\n", quote(r.Name), successor)
	}
	out.WriteString("    {NULL, NULL},\n};\n\n")
}

func writeTranslations(out *strings.Builder, locales []parser.Locale) {
	arrayName := func(kind string, l *parser.Locale) string {
		return strings.TrimSuffix(kind+"_"+strings.ReplaceAll(l.Name, "@", "_at_"), "_")
	}
	writeTexts := func(name string, texts []parser.Text) {
		fmt.Fprintf(out, "static const struct text %s[] = {\n", name)
		for _, t := range texts {
			out.WriteString("    " + textLiteral(t) + ",\n")
		}
		out.WriteString("};\n\n")
	}
	for i := range locales {
		writeTexts(arrayName("help_texts", &locales[i]), locales[i].Help)
		writeTexts(arrayName("detail_texts", &locales[i]), locales[i].Details)
	}
	fmt.Fprintf(out, "enum { TRANSLATION_COUNT = %d };\n\n/* English comes first, and has every text. */\n", len(locales))
	out.WriteString("static const struct translation translations[TRANSLATION_COUNT] = {\n")
	for i := range locales {
		l := &locales[i]
		fmt.Fprintf(out, "    {\n        %s,\n        {\n", quote(l.Name))
		for _, message := range l.Messages {
			fmt.Fprintf(out, "            %s,\n", quote(message))
		}
		fmt.Fprintf(out, "        },\n        %s,\n        %s,\n        %s,\n    },\n",
			textLiteral(l.Heading), arrayName("help_texts", l), arrayName("detail_texts", l))
	}
	out.WriteString("};\n\n")
}

func textLiteral(t parser.Text) string { return "{" + quote(t.Chars) + ", " + quote(t.Shape) + "}" }

func integer(n int) string {
	if n == math.MinInt32 {
		return "-2147483647 - 1" // 2147483648 is not an int
	}
	return strconv.Itoa(n)
}

// quote writes bytes past ASCII in octal. Unlike hexadecimal, that cannot run
// on into the next character, and no compiler's charset setting can change it.
func quote(s string) string {
	out := append(make([]byte, 0, len(s)+2), '"')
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
