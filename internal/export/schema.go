package export

import (
	"encoding/json"
	"strconv"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/prose"
)

// A Schema is a JSON Schema, in draft 7, which is what editors read.
type Schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        string             `json:"type,omitempty"`
	Default     json.RawMessage    `json:"default,omitempty"`
	Minimum     *int32             `json:"minimum,omitempty"`
	Maximum     *int32             `json:"maximum,omitempty"`
	Const       *int32             `json:"const,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	AnyOf       []*Schema          `json:"anyOf,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitempty"`
	Additional  *bool              `json:"additionalProperties,omitempty"`
}

// JSONSchema returns the schema of a file that maps names to values, and that
// holds only what the generated parser would accept.
func JSONSchema(c *catalog.Catalog) *Schema {
	s := &Schema{
		Dialect: "http://json-schema.org/draft-07/schema#", Type: "object",
		Properties: make(map[string]*Schema, len(c.Params)), Additional: new(false),
	}
	for i := range c.Params {
		p := &c.Params[i]
		property := valueSchema(p)
		if !p.Undocumented {
			property.Description = prose.Reflow(p.Help)
		}
		if text := p.DefaultText(); text != "" && p.Kind == catalog.Enum {
			property.Default = json.RawMessage(strconv.Quote(text))
		} else {
			property.Default = json.RawMessage(text)
		}
		s.Properties[p.Name] = property
	}
	return s
}

func valueSchema(p *catalog.Param) *Schema {
	if p.Kind == catalog.Enum {
		return &Schema{Type: "string", Enum: p.Values}
	}
	if p.Unknown.Range { // it may not even be an integer
		return &Schema{}
	}
	if p.Unknown.Default || p.Range.Contains(p.Default) {
		return &Schema{Type: "integer", Minimum: &p.Range.Min, Maximum: new(p.Range.Top())}
	}
	return &Schema{Type: "integer", AnyOf: []*Schema{{Minimum: &p.Range.Min, Maximum: new(p.Range.Top())}, {Const: &p.Default}}}
}
