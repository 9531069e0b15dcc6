package docgen

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/lists"
)

// types gives each kind a schema that accepts whatever SetFromMap does. That
// takes any value in quotes, where a schema can check its form but not its range.
var types = map[catalog.KindName]func(p *catalog.Param) *Schema{
	"int":   integer,
	"int64": integer,
	"float": func(p *catalog.Param) *Schema {
		return number(p, "number", `^[-+]?([0-9.]+([eE][-+]?[0-9]+)?|[iI][nN][fF].*)$`)
	},
	"bool":     func(*catalog.Param) *Schema { return oneOf(strings.Fields("true false 1 0 yes no on off"), true) },
	"count":    integer,
	"size":     func(*catalog.Param) *Schema { return quantity(`^[+]?[0-9]+([KMGTPEkmgtpe](i?B)?)?$`) },
	"duration": func(*catalog.Param) *Schema { return quantity(`^[-+]?(0|([0-9.]+([nuµμm]?s|m|h))+)$`) },
	"string":   text,
	"list":     list,
	"enum":     choice,
	"set":      list,
}

func text(*catalog.Param) *Schema { return &Schema{Type: []string{"string", "integer", "boolean"}} }

func quantity(pattern string) *Schema {
	return &Schema{Type: []string{"string", "integer"}, Pattern: pattern}
}

func list(p *catalog.Param) *Schema {
	return &Schema{Type: []string{"array", "string", "integer", "boolean"}, Items: text(p)}
}

var needsNoQuotes = regexp.MustCompile(`^(true|false|0|-?[1-9][0-9]*)$`)

// literals returns each word in quotes and, where that means the same, without.
func literals(words ...string) []json.RawMessage {
	var bare, quoted []json.RawMessage
	for _, word := range words {
		if needsNoQuotes.MatchString(word) {
			bare = append(bare, json.RawMessage(word))
		}
		quoted = append(quoted, catalog.Domain{}.JSON(catalog.Value(word)))
	}
	return append(bare, quoted...)
}

func choice(p *catalog.Param) *Schema {
	d := p.Kind.Domain()
	return oneOf(slices.Concat(d.Choices, slices.Sorted(maps.Keys(d.Synonyms))), d.IgnoreCase)
}

func oneOf(words []string, ignoreCase bool) *Schema {
	listed := &Schema{Enum: literals(words...)}
	if !ignoreCase {
		return listed
	}
	return &Schema{AnyOf: []*Schema{listed, {Type: "string", Pattern: inAnyCase(words)}}}
}

var letter = regexp.MustCompile(`[a-z]`)

// inAnyCase spells out both cases, since a schema's patterns have no flags.
func inAnyCase(words []string) string {
	pattern := strings.Join(lists.Map(words, regexp.QuoteMeta), "|")
	return "^(" + letter.ReplaceAllStringFunc(pattern, func(c string) string { return "[" + c + strings.ToUpper(c) + "]" }) + ")$"
}

func integer(p *catalog.Param) *Schema {
	return number(p, "integer", `^[-+]?([0-9]+|0[xX][0-9a-fA-F]+|[0-9.]+[eE][+]?[0-9]+)$`)
}

func number(p *catalog.Param, typeName, pattern string) *Schema {
	d := p.Kind.Domain()
	if p.Unknown.Range || d.ByteSize { // it may not be a number
		return &Schema{}
	}
	s := &Schema{Minimum: json.RawMessage(d.Min), Maximum: json.RawMessage(d.Max)}
	if typeName == "integer" {
		s.Maximum = json.RawMessage(cmp.Or(d.Max, d.Most))
	}
	if d.MinExcluded {
		s.ExclusiveMinimum = s.Minimum
		s.Minimum = nil
	}
	if d.MaxExcluded {
		s.ExclusiveMaximum = s.Maximum
		s.Maximum = nil
	}
	if !p.Unknown.Default && !p.Kind.Contains(p.Default) {
		s = &Schema{AnyOf: []*Schema{s, {Const: p.Kind.Domain().JSON(p.Default)}}}
	}
	s.Type = []string{typeName, "string"}
	s.Pattern = pattern
	return s
}
