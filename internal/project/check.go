package project

import (
	"context"
	"maps"
	"math"
	"slices"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/lint"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/parallel"
)

// The codes of the errors that only [Project.Check] finds.
const (
	StaleFile   diag.Code = "stale"
	LowCoverage diag.Code = "low-coverage"
)

// Check returns everything that is wrong, or likely to be, in a project that opened.
func (p *Project) Check(ctx context.Context) lint.Findings {
	linter := lint.New(p.Catalog, p.formerNames())
	inSources := linter.Sources(p.SourceWarnings)
	documents := p.Documents()
	inFiles := parallel.Map(documents, func(d *Document) lint.Findings { return p.checkDocument(linter, d) })
	problems := slices.Clone(p.Strays)
	faulty := false
	for _, d := range documents {
		inSources = inSources.Unsilenced(d.Sheet)
		faulty = faulty || d != p.POT && len(d.Sheet.Faults()) > 0
	}
	if p.Config.MinCoverage > 0 && len(p.Languages) == 0 {
		problems.Add(diag.Errorf(p.Config.Position("po"), "min_coverage is set, but no file matches %s", p.Config.PO).WithCode(LowCoverage))
	}
	if !faulty { // with faulty translations, Generate would only report the same faults again
		changes, err := p.Generate()
		problems.Add(err)
		problems.Add(Stale(changes))
	}
	return slices.Concat(inSources, slices.Concat(inFiles...), p.checkMerge(ctx, p.Languages), lint.About("", problems))
}

// CheckLanguage is [Project.Check] for what the translator of one of the project's
// languages can mend. For "", it checks everything.
func (p *Project) CheckLanguage(ctx context.Context, lang locale.Tag) (lint.Findings, error) {
	if lang == "" {
		return p.Check(ctx), nil
	}
	documents, err := p.Select(lang)
	if err != nil {
		return nil, err
	}
	findings := p.checkDocument(lint.New(p.Catalog, p.formerNames()), documents[0])
	return append(findings, p.checkMerge(ctx, documents)...), nil
}

func (p *Project) checkDocument(linter *lint.Linter, d *Document) lint.Findings {
	var problems diag.Diagnostics
	if d.Stale() {
		problems.Add(stale(d.Path, "this file is not up to date with the sources", "update"))
	}
	if d == p.POT {
		return append(lint.Template(d.Sheet), lint.About("", problems)...)
	}
	findings := lint.About(d.Lang, append(problems, p.checkCoverage(d)...))
	if d.linkedTo == nil {
		findings = append(findings, linter.Translations(d.Lang, d.Sheet)...)
	}
	return findings
}

// formerNames maps the names that are retired, or that translations remember,
// to their new names or to "".
func (p *Project) formerNames() map[string]string {
	former := make(map[string]string)
	for _, d := range p.Languages {
		for _, name := range d.Sheet.FormerNames() {
			former[name] = ""
		}
	}
	maps.Copy(former, p.Catalog.Successors())
	return former
}

func (p *Project) checkCoverage(d *Document) diag.Diagnostics {
	least := p.Config.MinCoverage
	if least == 0 {
		return nil
	}
	count := p.Progress(d).Own
	if count.Percent() >= least {
		return nil
	}
	problem := diag.Errorf(diag.In(d.Path), "%d of %d %ss are translated, which is %g%%; min_coverage is %g%%",
		count.Translated, count.Total, p.TextNoun(), math.Floor(count.Percent()*10)/10, least).WithHint("see what is left with 'paramcat status %s'", d.Lang)
	return diag.Diagnostics{problem.WithCode(LowCoverage)}
}

// Stale returns an error for each change that [Project.Generate] asks for.
func Stale(changes []commit.Change) diag.Diagnostics {
	var problems diag.Diagnostics
	for _, c := range changes {
		message := "this generated file is out of date"
		if c.Remove {
			message = "this generated file is no longer wanted"
		} else if !c.Old.Exists {
			message = "this generated file is missing"
		}
		problems.Add(stale(c.Old.Path, message, "generate"))
	}
	return problems
}

func stale(path, message, command string) diag.Diagnostic {
	return diag.Errorf(diag.In(path), "%s", message).WithHint("run 'paramcat %s'", command).WithCode(StaleFile)
}
