package catalog

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// jsonParam is one line of the export format. Raw fields tell a null from a
// key that is left out, and hold a default of either type.
type jsonParam struct {
	Name         string          `json:"name"`
	Symbol       *string         `json:"symbol"`
	Kind         Kind            `json:"kind"`
	Help         string          `json:"help"`
	Default      json.RawMessage `json:"default"`
	Min          json.RawMessage `json:"min,omitempty"`
	Max          json.RawMessage `json:"max,omitempty"`
	Values       json.RawMessage `json:"values,omitempty"`
	Undocumented bool            `json:"undocumented,omitempty"`
	Unknown      []string        `json:"unknown,omitempty"`
}

// WriteJSON writes the catalog in the export format, one parameter a line. A
// fact that is unknown is null, and is listed under the key "unknown".
func (c *Catalog) WriteJSON(w io.Writer) error {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	out.WriteString(`{"params": [`)
	for i := range c.Params {
		if i > 0 {
			out.WriteByte(',')
		}
		out.WriteString("\n  ")
		if err := encoder.Encode(c.Params[i].toJSON()); err != nil {
			return err
		}
		out.Truncate(out.Len() - 1)
	}
	out.WriteString("\n]}\n")
	_, err := out.WriteTo(w)
	return err
}

func (p *Param) toJSON() jsonParam {
	j := jsonParam{Name: p.Name, Kind: p.Kind, Help: p.Help, Undocumented: p.Undocumented}
	if p.Symbol != "" {
		j.Symbol = &p.Symbol
	}
	if p.Unknown.Default {
		j.Unknown = append(j.Unknown, "default")
	}
	if p.Kind == Enum {
		j.Default = nullable(p.DefaultValue, !p.Unknown.Default)
		j.Values = nullable(p.Values, !p.Unknown.Values)
		if p.Unknown.Values {
			j.Unknown = append(j.Unknown, "values")
		}
		return j
	}
	j.Default = nullable(p.Default, !p.Unknown.Default)
	j.Min = nullable(p.Range.Min, !p.Unknown.Range)
	j.Max = nullable(p.Range.Max, !p.Unknown.Range && p.Range.Bounded)
	if p.Unknown.Range {
		j.Unknown = append(j.Unknown, "min", "max")
	}
	return j
}

type jsonValue interface{ int32 | string | []string }

func nullable[T jsonValue](value T, known bool) json.RawMessage {
	if !known {
		return json.RawMessage("null")
	}
	raw, _ := json.Marshal(value) // these types always marshal
	return raw
}

// ParseJSON reads a catalog in the export format, without validating it.
// The error, if any, is of type [diag.Diagnostics].
func ParseJSON(file, text string) (*Catalog, error) {
	source := &diag.Source{Name: file, Text: text}
	var document struct{ Params []json.RawMessage }
	err := json.Unmarshal([]byte(text), &document)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, diag.Diagnostics{diag.Errorf(source.At(max(int(syntax.Offset)-1, 0)), "invalid JSON: %v", err)}
	}
	if err != nil || document.Params == nil {
		return nil, diag.Diagnostics{diag.Errorf(source.At(0), `not a catalog: there is no "params" list`).
			WithHint("write one with 'paramcat export'")}
	}

	c := new(Catalog)
	var problems diag.Diagnostics
	offset := 0
	for _, raw := range document.Params {
		offset += strings.Index(text[offset:], string(raw))
		p, err := paramFromJSON(raw)
		p.Pos = source.At(offset)
		if err != nil {
			problems.Add(diag.Errorf(p.Pos, "%v", err))
		}
		if problems.Full() {
			break
		}
		c.Params = append(c.Params, p)
		offset += len(raw)
	}
	return c, problems.Err()
}

func paramFromJSON(raw json.RawMessage) (Param, error) {
	var j jsonParam
	if err := json.Unmarshal(raw, &j); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
			return Param{}, errors.New(strconv.Quote(wrong.Field) + " cannot be a " + wrong.Value)
		}
		return Param{}, errors.New("a parameter must be a JSON object")
	}
	if err := checkKeys(raw, j.Kind); err != nil {
		return Param{}, err
	}
	p := Param{Name: j.Name, Kind: j.Kind, Help: j.Help, Undocumented: j.Undocumented}
	if j.Symbol != nil {
		p.Symbol = *j.Symbol
	}
	var err error
	if j.Kind == Enum {
		p.Unknown.Default = !decode(j.Default, &p.DefaultValue, `"default" must be a string`, &err)
		p.Unknown.Values = !decode(j.Values, &p.Values, `"values" must be a list of strings`, &err)
	} else {
		p.Unknown.Default = !decode(j.Default, &p.Default, `"default" must be a 32-bit integer`, &err)
		p.Unknown.Range = !decode(j.Min, &p.Range.Min, `"min" must be a 32-bit integer`, &err)
		p.Range.Bounded = decode(j.Max, &p.Range.Max, `"max" must be a 32-bit integer or null`, &err)
	}
	return p, err
}

// decode reports whether raw holds a value, and stores it in target. If it is
// of another type, decode sets *err to the rule that it breaks.
func decode[T jsonValue](raw json.RawMessage, target *T, rule string, err *error) bool {
	if len(raw) == 0 || string(raw) == "null" {
		return false
	}
	if json.Unmarshal(raw, target) != nil {
		*err = errors.New(rule)
	}
	return true
}

// checkKeys refuses what the decoder would pass over, or take in any case.
func checkKeys(raw json.RawMessage, kind Kind) error {
	known := []string{"name", "symbol", "kind", "help", "default", "undocumented", "unknown", "min", "max"}
	if kind == Enum {
		known = append(known[:len(known)-2], "values")
	}
	var object map[string]json.RawMessage
	if err := json.Unmarshal(raw, &object); err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if !slices.Contains(known, key) {
			return fmt.Errorf("unknown key %.40q; the keys are %s", key, strings.Join(known, ", "))
		}
	}
	return nil
}
