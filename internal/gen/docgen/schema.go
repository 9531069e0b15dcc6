package docgen

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/gen"
)

// A Schema is a JSON Schema, in draft 7, which is what editors read.
type Schema struct {
	Dialect          string             `json:"$schema,omitempty"`
	Description      string             `json:"description,omitempty"`
	Type             string             `json:"type,omitempty"`
	Default          json.RawMessage    `json:"default,omitempty"`
	Minimum          json.RawMessage    `json:"minimum,omitempty"`
	Maximum          json.RawMessage    `json:"maximum,omitempty"`
	ExclusiveMinimum json.RawMessage    `json:"exclusiveMinimum,omitempty"`
	ExclusiveMaximum json.RawMessage    `json:"exclusiveMaximum,omitempty"`
	Const            json.RawMessage    `json:"const,omitempty"`
	Enum             []string           `json:"enum,omitempty"`
	Items            *Schema            `json:"items,omitempty"`
	AnyOf            []*Schema          `json:"anyOf,omitempty"`
	Properties       map[string]*Schema `json:"properties,omitempty"`
	Additional       *bool              `json:"additionalProperties,omitempty"`
}

var types = map[catalog.KindName]func(p *catalog.Param) *Schema{
	"int":    func(p *catalog.Param) *Schema { return number("integer", p) },
	"int64":  func(p *catalog.Param) *Schema { return number("integer", p) },
	"float":  func(p *catalog.Param) *Schema { return number("number", p) },
	"bool":   func(*catalog.Param) *Schema { return &Schema{Type: "boolean"} },
	"string": func(*catalog.Param) *Schema { return &Schema{Type: "string"} },
	"list":   func(*catalog.Param) *Schema { return &Schema{Type: "array", Items: &Schema{Type: "string"}} },
	"enum":   choice,
	"set":    func(*catalog.Param) *Schema { return &Schema{Type: "string"} },
}

// JSONSchema returns the schema of a file that maps names to values.
func JSONSchema(r gen.Reader) *Schema {
	s := &Schema{
		Dialect: "http://json-schema.org/draft-07/schema#", Type: "object", Additional: new(false),
		Properties: map[string]*Schema{"$schema": {Type: "string"}},
	}
	for _, o := range r.Options {
		property := types[o.Kind.Name()](o.Param)
		property.Description = r.Row(o.Row.Text).Help.Chars
		if o.Default != catalog.Unset {
			property.Default = o.Kind.JSON(o.Default)
		}
		s.Properties[o.Name] = property
	}
	return s
}

func choice(p *catalog.Param) *Schema {
	d := p.Kind.Domain()
	return &Schema{Type: "string", Enum: slices.Concat(d.Choices, slices.Sorted(maps.Keys(d.Synonyms)))}
}

func number(typeName string, p *catalog.Param) *Schema {
	d := p.Kind.Domain()
	if p.Unknown.Range || d.ByteSize { // it may not be a number
		return &Schema{}
	}
	bounds := &Schema{Minimum: json.RawMessage(d.Min), Maximum: json.RawMessage(d.Max)}
	if typeName == "integer" {
		bounds.Maximum = json.RawMessage(cmp.Or(d.Max, d.Most))
	}
	if d.MinExcluded {
		bounds.ExclusiveMinimum = bounds.Minimum
		bounds.Minimum = nil
	}
	if d.MaxExcluded {
		bounds.ExclusiveMaximum = bounds.Maximum
		bounds.Maximum = nil
	}
	if p.Unknown.Default || p.Kind.Contains(p.Default) {
		bounds.Type = typeName
		return bounds
	}
	return &Schema{Type: typeName, AnyOf: []*Schema{bounds, {Const: p.Kind.JSON(p.Default)}}}
}
