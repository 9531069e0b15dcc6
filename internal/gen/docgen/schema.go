package docgen

import (
	"encoding/json"
	"iter"
	"slices"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/gen"
)

// A Schema is a JSON Schema, in draft 7, which is what editors read.
type Schema struct {
	Dialect          string             `json:"$schema,omitempty"`
	Reference        string             `json:"$ref,omitempty"`
	Description      string             `json:"description,omitempty"`
	Types            Types              `json:"type,omitempty"`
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

// Types is the JSON types that a value may have.
type Types []string

// MarshalJSON writes a single type without a list.
func (t Types) MarshalJSON() ([]byte, error) {
	if len(t) == 1 {
		return json.Marshal(t[0])
	}
	return json.Marshal([]string(t))
}

// JSONSchema returns the schema of a file of settings.
func JSONSchema(r gen.Reader) *Schema {
	s := newTable()
	s.Dialect = "http://json-schema.org/draft-07/schema#"
	s.Properties["$schema"] = &Schema{Types: Types{"string"}}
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
	for _, o := range options {
		s.addTables(o.Name)
	}
	return s
}

func newTable() *Schema {
	return &Schema{Types: Types{"object"}, Additional: new(false), Properties: make(map[string]*Schema)}
}

// addTables lets a name be cut at any of its dots, into a table and a key in it.
func (s *Schema) addTables(name string) {
	for prefix := range tablesAbove(name) {
		if s.Definitions[prefix] == nil {
			s.addTable(prefix)
		}
		s.Definitions[prefix].Properties[name[len(prefix+"."):]] = &Schema{Reference: "#/properties/" + name}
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

// tablesAbove yields "a" and "a.b" for "a.b.c".
func tablesAbove(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i, c := range name {
			if c == '.' && !yield(name[:i]) {
				return
			}
		}
	}
}
