package bril

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

func parseJSON(source *diag.Source) (*Program, error) {
	var document struct{ Functions, Imports, Structs []json.RawMessage }
	r := jsonReader{source: source}
	if err := r.read([]byte(source.Text), &document); err != nil {
		return nil, err
	}
	switch {
	case len(document.Imports) > 0:
		return nil, NotCore(source.At(0), "imports")
	case len(document.Structs) > 0:
		return nil, NotCore(source.At(0), "structs")
	}

	p := &Program{JSON: true}
	for _, raw := range document.Functions {
		f, err := r.function(raw)
		if err != nil {
			return nil, err
		}
		p.Functions = append(p.Functions, f)
	}
	return p, nil
}

// A jsonReader finds each part again in the text, since the decoder gives no positions.
type jsonReader struct {
	source *diag.Source
	offset int
	size   int
}

func (r *jsonReader) read(raw json.RawMessage, target any) error {
	r.offset += strings.Index(r.source.Text[r.offset:], string(raw))
	err := json.Unmarshal(raw, target)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return diag.Errorf(r.source.At(r.offset+max(int(syntax.Offset)-1, 0)), "invalid JSON: %v", err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return diag.Errorf(r.source.At(r.offset+max(int(wrong.Offset)-1, 0)), "a JSON %s does not belong here", wrong.Value)
	}
	return err
}

func (r *jsonReader) function(raw json.RawMessage) (Function, error) {
	var f struct {
		Function
		RawInstrs []json.RawMessage `json:"instrs"`
	}
	if err := r.read(raw, &f); err != nil {
		return Function{}, err
	}
	f.Offset = r.offset
	r.size += 1 + len(f.Args)
	for i := 0; i < len(f.RawInstrs) && r.size <= MaxSize; i++ {
		var in Instr
		if err := r.read(f.RawInstrs[i], &in); err != nil {
			return Function{}, err
		}
		in.Offset = r.offset
		f.Instrs = append(f.Instrs, in)
		r.offset += len(f.RawInstrs[i])
		r.size += 1 + len(in.Args) + len(in.Labels) + len(in.Funcs)
	}
	if r.size > MaxSize {
		return Function{}, tooLarge(r.source.At(r.offset))
	}
	r.offset = f.Offset + len(raw)
	return f.Function, nil
}

// UnmarshalJSON keeps the text of a type that is not a name, so that the error can quote it.
func (t *Type) UnmarshalJSON(raw []byte) error {
	if err := json.Unmarshal(raw, (*string)(t)); err != nil {
		*t = Type(strings.Join(strings.Fields(string(raw)), " "))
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
