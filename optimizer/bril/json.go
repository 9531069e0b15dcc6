package bril

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/prose"
)

func parseJSON(source *diag.Source) (*Program, error) {
	var document struct{ Functions, Imports, Structs []json.RawMessage }
	if err := decode(source, 0, []byte(source.Text), &document); err != nil {
		return nil, err
	}
	switch {
	case len(document.Imports) > 0:
		return nil, NotCore(source.At(0), "imports")
	case len(document.Structs) > 0:
		return nil, NotCore(source.At(0), "structs")
	case document.Functions == nil:
		return nil, diag.Errorf(source.At(0), `a program needs a "functions" list`)
	}

	// The decoder gives no positions, so each part is found again in the text.
	p, offset := &Program{JSON: true}, 0
	for _, raw := range document.Functions {
		var f struct {
			Function
			Instrs []json.RawMessage `json:"instrs"`
		}
		offset += strings.Index(source.Text[offset:], string(raw))
		if err := decode(source, offset, raw, &f); err != nil {
			return nil, err
		}
		f.Offset, f.Function.Instrs = offset, make([]Instr, len(f.Instrs))
		for i, raw := range f.Instrs {
			offset += strings.Index(source.Text[offset:], string(raw))
			if err := decode(source, offset, raw, &f.Function.Instrs[i]); err != nil {
				return nil, err
			}
			f.Function.Instrs[i].Offset, offset = offset, offset+len(raw)
		}
		p.Functions, offset = append(p.Functions, f.Function), f.Offset+len(raw)
	}
	return p, nil
}

func decode[T any](source *diag.Source, offset int, raw []byte, target *T) error {
	err := json.Unmarshal(raw, target)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return diag.Errorf(source.At(offset+max(int(syntax.Offset)-1, 0)), "invalid JSON: %v", err)
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return diag.Errorf(source.At(offset+max(int(wrong.Offset)-1, 0)), "a JSON %s does not belong here", wrong.Value)
	}
	return err
}

// UnmarshalJSON keeps the text of a type that is not a name, to refuse it by.
func (t *Type) UnmarshalJSON(raw []byte) error {
	if json.Unmarshal(raw, (*string)(t)) != nil {
		*t = Type(prose.Reflow(string(raw)))
	}
	return nil
}

// UnmarshalJSON keeps the text, since a float64 would round large integers.
func (l *Literal) UnmarshalJSON(raw []byte) error {
	*l = Literal(raw)
	return nil
}

// MarshalJSON writes the text.
func (l Literal) MarshalJSON() ([]byte, error) { return []byte(l), nil }

func (p *Program) formatJSON() string {
	text, _ := json.MarshalIndent(p, "", "  ") // only a literal could fail, and those are checked
	return string(text) + "\n"
}
