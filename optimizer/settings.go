package optimizer

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/textfile"
	"github.com/paramcat/paramcat/optimizer/params"
)

// A Level is a preset of the parameters, as chosen with -O.
type Level string

// The levels.
const (
	O0 Level = "0" // changes nothing
	O1 Level = "1" // never copies code
	O2 Level = "2" // the defaults
)

// Preset returns the parameters of a level.
func Preset(level Level) params.Params {
	p := params.Defaults()
	if level != O2 {
		p.MaxInlineInsns, p.MaxRotateInsns, p.MaxDuplicateInsns = 0, 0, 0
	}
	if level == O0 {
		p.MaxIterations, p.MaxLoopBlocks, p.BlockOrder = 0, 0, params.BlockOrderSource
	}
	return p
}

// A fileValue is the right side of a line in a file of settings.
type fileValue string

// UnmarshalTOML takes a value of any type, and leaves judging it to the parameters.
func (v *fileValue) UnmarshalTOML(value any) error {
	*v = fileValue(fmt.Sprint(value))
	return nil
}

// ApplyFile applies a TOML file of "name = value" lines, and reports in lang
// each that is refused.
func ApplyFile(p *params.Params, source *diag.Source, lang params.Language) error {
	var values map[string]fileValue
	meta, err := textfile.DecodeTOML(source, &values)
	if err != nil {
		return err
	}
	var problems diag.Diagnostics
	for _, key := range meta.Keys() {
		if len(key) > 1 || problems.Full() {
			continue
		}
		if refusal, ok := errors.AsType[*params.Error](p.Set(key[0] + "=" + string(values[key[0]]))); ok {
			problems.Add(diag.Errorf(textfile.LocateTOML(source, key[0]), "%s", refusal.Localize(lang)))
		}
	}
	return problems.Err()
}

// Override gives p the values that were set in explicit.
func Override(p, explicit *params.Params) error {
	for _, info := range params.Describe(params.Language{}) {
		if value, _ := explicit.Get(info.Name); explicit.IsSet(info.Name) {
			if err := p.Set(info.Name + "=" + value); err != nil {
				return err
			}
		}
	}
	return nil
}

// FormatFile returns every value, in the form that [ApplyFile] reads.
func FormatFile(p *params.Params) string {
	var out strings.Builder
	for _, info := range params.Describe(params.Language{}) {
		value, _ := p.Get(info.Name)
		if info.Values != nil {
			value = strconv.Quote(value)
		}
		out.WriteString(info.Name + " = " + value + "\n")
	}
	return out.String()
}
