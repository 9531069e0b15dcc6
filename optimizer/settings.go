package optimizer

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/optimizer/params"
)

// ApplyFile applies a TOML file of "name = value" lines, and reports in lang
// each that is refused.
func ApplyFile(p *params.Params, source *diag.Source, lang params.Language) error {
	if nestingMarks(source.Text) > maxNestingMarks {
		return diag.Errorf(diag.In(source.Name), "the file has more dots and brackets than the limit of %d", maxNestingMarks)
	}
	var settings map[string]any
	_, err := toml.Decode(source.Text, &settings)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return diag.Errorf(source.Line(syntax.Position.Line, syntax.Position.Col), "%s", syntax.Message)
	}
	var problems diag.Diagnostics
	problems.Add(err)
	for name, value := range settings {
		refusal, refused := errors.AsType[*params.Error](p.SetFromMap(map[string]any{cmp.Or(renamed[name], name): value}))
		if refused && !problems.Full() {
			problems.Add(diag.Errorf(lineOf(source, name), "%s", refusal.Localize(lang)))
		}
	}
	return problems.Err()
}

// renamed has the names that files of format version 2 may use.
var renamed = map[string]string{"count": "run.count", "profile-out": "run.profile-out"}

// maxNestingMarks spares the TOML library, whose memory grows with the square of the depth.
const maxNestingMarks = 1000

func nestingMarks(text string) int {
	count := 0
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(strings.TrimSpace(line), "#") {
			count += strings.Count(line, ".") + strings.Count(line, "[") + strings.Count(line, "{")
		}
	}
	return count
}

// lineOf looks for a key, since the TOML library does not tell where it is.
func lineOf(source *diag.Source, name string) diag.Position {
	for i, line := range strings.Split(source.Text, "\n") {
		if key, _, _ := strings.Cut(line, "="); strings.Trim(key, " \t\"'[]") == name {
			return source.Line(i+1, 0)
		}
	}
	return diag.In(source.Name)
}

// FormatFile returns every parameter's value, in the form that [ApplyFile] reads.
func FormatFile(p *params.Params) string {
	var out strings.Builder
	for _, info := range p.ListOptions(params.Language{}) {
		if info.Kind == params.EnumOption {
			info.Value = strconv.Quote(info.Value)
		}
		if info.Group == "params" {
			out.WriteString(info.Name + " = " + info.Value + "\n")
		}
	}
	return out.String()
}
