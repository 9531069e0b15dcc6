package docgen

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/gen"
)

// A Schema is a JSON Schema, in draft 7, which is what editors read.
type Schema struct {
	Dialect          string             `json:"$schema,omitempty"`
	Reference        string             `json:"$ref,omitempty"`
	Description      string             `json:"description,omitempty"`
	Type             any                `json:"type,omitempty"` // one name, or a list of them
	Default          json.RawMessage    `json:"default,omitempty"`
	Minimum          json.RawMessage    `json:"minimum,omitempty"`
	Maximum          json.RawMessage    `json:"maximum,omitempty"`
	ExclusiveMinimum json.RawMessage    `json:"exclusiveMinimum,omitempty"`
	ExclusiveMaximum json.RawMessage    `json:"exclusiveMaximum,omitempty"`
	Pattern          string             `json:"pattern,omitempty"`
	Const            json.RawMessage    `json:"const,omitempty"`
	Enum             []json.RawMessage  `json:"enum,omitempty"`
	Items            *Schema            `json:"items,omitempty"`
	AnyOf            []*Schema          `json:"anyOf,omitempty"`
	Properties       map[string]*Schema `json:"properties,omitempty"`
	Additional       *bool              `json:"additionalProperties,omitempty"`
	Definitions      map[string]*Schema `json:"definitions,omitempty"`
}

// JSONSchema returns the schema of a file of settings.
func JSONSchema(r gen.Reader) *Schema {
	s := newTable()
	s.Dialect = "http://json-schema.org/draft-07/schema#"
	s.Properties["$schema"] = &Schema{Type: "string"}
	s.Definitions = make(map[string]*Schema)
	options := slices.DeleteFunc(slices.Clone(r.Options), (*gen.Option).IsOperand)
	for _, o := range options {
		property := types[o.Kind.Name()](o.Param)
		property.Description = r.Row(o.ID).Help.Chars
		if o.Default != catalog.Unset {
			property.Default = o.Kind.Domain().JSON(o.Default)
		}
		s.Properties[o.Name] = property
	}
	for _, old := range r.Catalog.Retirements {
		if old.Deprecated && old.Successor != "" {
			s.Properties[old.Name] = s.Properties[old.Successor]
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		s.addTables(name)
	}
	return s
}

func newTable() *Schema {
	return &Schema{Type: "object", Additional: new(false), Properties: make(map[string]*Schema)}
}

// addTables lets a name be cut at any of its dots, into a table and a key in it.
func (s *Schema) addTables(name string) {
	parts := strings.Split(name, ".")
	for i := 1; i < len(parts); i++ {
		prefix := strings.Join(parts[:i], ".")
		if s.Definitions[prefix] == nil {
			s.addTable(prefix)
		}
		s.Definitions[prefix].Properties[strings.Join(parts[i:], ".")] = &Schema{Reference: "#/properties/" + name}
	}
}

func (s *Schema) addTable(name string) {
	s.Definitions[name] = newTable()
	table := &Schema{Reference: "#/definitions/" + name}
	if option := s.Properties[name]; option != nil {
		table = &Schema{Description: option.Description, AnyOf: []*Schema{option, table}}
	}
	s.Properties[name] = table
	s.addTables(name)
}
