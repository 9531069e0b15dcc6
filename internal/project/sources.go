package project

import (
	"context"
	"maps"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/config"
	"github.com/paramcat/paramcat/paramsdef"
)

// readCatalog leaves the catalog nil if it returns an error.
func (p *Project) readCatalog(ctx context.Context, r Request) diag.Diagnostics {
	specs := r.Sources
	if len(specs) == 0 {
		for _, source := range p.Config.Sources {
			specs = append(specs, p.Config.Resolve(source))
		}
	}
	var sources []paramsdef.Source
	var problems diag.Diagnostics
	for _, spec := range specs {
		// Only the command line may name a compiler, however a path resolves.
		read, err := readSource(ctx, spec, len(r.Sources) > 0)
		problems.Add(err)
		sources = append(sources, read...)
	}
	if len(problems) > 0 {
		return problems
	}
	defines := p.Config.Macros()
	maps.Copy(defines, r.Defines)
	if p.Catalog, problems = paramsdef.Parse(paramsdef.Options{Defines: defines}, sources...); p.Catalog == nil {
		return problems
	}
	if p.SourceWarnings = problems; len(r.Sources) > 0 {
		return nil
	}
	return p.Config.CheckRetired(p.Catalog.ByName())
}

// IsCompiler reports whether a source on the command line is an installed compiler.
func IsCompiler(spec string) bool { return strings.HasPrefix(spec, config.CompilerPrefix) }

func readSource(ctx context.Context, spec string, mayRun bool) ([]paramsdef.Source, error) {
	if !mayRun || !IsCompiler(spec) {
		source, err := paramsdef.ReadFile(spec)
		return []paramsdef.Source{source}, err
	}
	// The compiler's path may have spaces in it.
	compiler, flags, hasFlags := strings.Cut(strings.TrimPrefix(spec, config.CompilerPrefix), " -")
	if hasFlags {
		flags = "-" + flags
	}
	return paramsdef.RunCompiler(ctx, strings.TrimSpace(compiler), strings.Fields(flags)...)
}
