package project

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/translate"
)

// Model returns what outputs are made from. It includes the extra languages,
// with just the messages that ship with paramcat. It fails if a translation is
// unfit for users.
func (p *Project) Model(extra ...locale.Tag) (*gen.Model, error) {
	sheets := p.sheets(extra...)
	var problems diag.Diagnostics
	for _, d := range p.Languages {
		problems.Add(d.Sheet.Faults())
	}
	if err := problems.Err(); err != nil {
		return nil, err
	}
	return gen.Build(gen.Input{Catalog: p.Catalog, Features: p.features(), Sheets: sheets}), nil
}

// checkOutputs is not part of Model, since the catalog of a command such as vet may be another program's.
func (p *Project) checkOutputs() (problems diag.Diagnostics) {
	if p.Config.Go != nil || p.Config.C != nil {
		problems = gen.RequireKnown(p.Catalog)
	}
	if e := p.Catalog.Environment; e != nil {
		problems.Add(p.requirePart("environment", e.Pos))
	}
	if f := p.Catalog.SettingsFile; f != nil {
		problems.Add(p.requirePart("settings", f.Pos))
	}
	if p.Config.Completion != nil && p.Catalog.Program == nil {
		problems.Add(diag.Errorf(p.Config.Position("completion"), "completion needs the program's name").WithHint("add a DEFPROGRAM"))
	}
	return problems
}

// requirePart is for the statement that is named after a part of the API.
func (p *Project) requirePart(part string, pos diag.Position) error {
	if !slices.Contains(p.Config.Omit, part) {
		return nil
	}
	return diag.Errorf(pos, "DEF%s needs the part %q, which the project omits", strings.ToUpper(part), part).
		WithHint("take that out of omit, at %s", p.Config.Position("omit"))
}

// sheets has nil for each extra language that the project lacks.
func (p *Project) sheets(extra ...locale.Tag) map[locale.Tag]*translate.Sheet {
	sheets := make(map[locale.Tag]*translate.Sheet)
	for _, lang := range extra {
		sheets[lang] = nil
	}
	for _, d := range p.Languages {
		sheets[d.Lang] = d.Sheet
	}
	return sheets
}

func (p *Project) features() feature.Set {
	features := feature.Of(p.Catalog)
	features.AddIf(p.Config.Go != nil && p.Config.Go.Cobra, feature.Cobra)
	features.AddIf(p.Config.Completion != nil, feature.Completion)
	for _, part := range p.Config.Omit {
		features[feature.Omissible[part]] = false
	}
	return features
}
