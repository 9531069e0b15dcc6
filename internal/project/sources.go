package project

import (
	"context"
	"maps"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/paramsdef"
)

// A Source is a file of definitions, or an installed compiler to ask for them.
type Source struct {
	Path     string
	Compiler bool
	Flags    []string // for the compiler
}

func (s Source) read(ctx context.Context) ([]paramsdef.Source, error) {
	if s.Compiler {
		return paramsdef.RunCompiler(ctx, s.Path, s.Flags...)
	}
	source, err := paramsdef.ReadFile(s.Path)
	return []paramsdef.Source{source}, err
}

// sources never takes a compiler from paramcat.toml, so that a checked-out file
// cannot make paramcat run a program.
func (p *Project) sources(in Inputs) []Source {
	if len(in.Sources) > 0 {
		return in.Sources
	}
	var sources []Source
	for _, path := range p.Config.Sources {
		sources = append(sources, Source{Path: p.Config.Resolve(path)})
	}
	return sources
}

// readCatalog leaves the catalog nil if the sources have an error.
func (p *Project) readCatalog(ctx context.Context, in Inputs) diag.Diagnostics {
	var texts []paramsdef.Source
	var problems diag.Diagnostics
	for _, source := range p.sources(in) {
		read, err := source.read(ctx)
		problems.Add(err)
		texts = append(texts, read...)
	}
	if len(problems) > 0 {
		return problems
	}
	defines := p.Config.Macros()
	maps.Copy(defines, in.Defines)
	p.Catalog, problems = paramsdef.Parse(paramsdef.Options{Defines: defines}, texts...)
	if p.Catalog == nil {
		return problems
	}
	p.SourceWarnings = problems
	if len(in.Sources) > 0 {
		return nil
	}
	return p.Config.CheckRetired(p.Catalog.ByName())
}
