package project

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/config"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/paramsdef"
)

// A Source is a file of definitions, or an installed compiler to ask for them.
type Source struct {
	Path     string
	Compiler bool
	Flags    []string // for the compiler
}

// String returns the source as a command line has it.
func (s Source) String() string {
	if s.Compiler {
		return strings.Join(append([]string{config.CompilerPrefix + s.Path}, s.Flags...), " ")
	}
	return s.Path
}

func (s Source) read(ctx context.Context, classes []paramsdef.Class) ([]paramsdef.Source, error) {
	if s.Compiler {
		return paramsdef.Compiler{Path: s.Path, Flags: s.Flags, Classes: classes}.Run(ctx)
	}
	source, err := paramsdef.ReadFile(s.Path)
	return []paramsdef.Source{source}, err
}

func (s Source) isProject() bool {
	return !s.Compiler && strings.EqualFold(filepath.Ext(s.Path), ".toml")
}

// sources puts the project's own in place of its configuration, or of none. It never takes
// a compiler from paramcat.toml, so that a checked-out file cannot make paramcat run a program.
func (p *Project) sources(in Inputs) (sources []Source, hasOwn bool) {
	own := lists.Map(p.Config.Sources, func(path string) Source { return Source{Path: p.Config.Resolve(path)} })
	if i := slices.IndexFunc(in.Sources, Source.isProject); i >= 0 {
		return slices.Concat(in.Sources[:i], own, in.Sources[i+1:]), true
	}
	if len(in.Sources) == 0 {
		return own, true
	}
	return in.Sources, false
}

// readCatalog leaves the catalog nil if the sources have an error.
func (p *Project) readCatalog(ctx context.Context, in Inputs) diag.Diagnostics {
	classes := p.Config.Classes
	if len(in.Classes) > 0 {
		classes = in.Classes
	}
	var texts []paramsdef.Source
	var problems diag.Diagnostics
	sources, hasOwn := p.sources(in)
	for _, source := range sources {
		read, err := source.read(ctx, classes)
		problems.Add(err)
		texts = append(texts, read...)
	}
	if len(problems) > 0 {
		return problems
	}
	defines := p.Config.Macros()
	maps.Copy(defines, in.Defines)
	p.Catalog, problems = paramsdef.Parse(paramsdef.Options{Defines: defines, Classes: classes}, texts...)
	if p.Catalog == nil {
		return problems
	}
	p.SourceWarnings = problems
	return p.addRetired(hasOwn)
}

// addRetired gives the catalog the [retired] table. One that is not the project's
// own may be older, and gets only the names that fit it.
func (p *Project) addRetired(isOwn bool) diag.Diagnostics {
	if len(p.Config.Retired) == 0 {
		return nil
	}
	// A source that was exported from this project has the table already.
	p.Catalog.Retirements = slices.DeleteFunc(p.Catalog.Retirements, func(r catalog.Retirement) bool {
		_, isInTable := p.Config.Retired[r.Name]
		return isInTable && !r.Deprecated
	})
	current := p.Catalog.ByName()
	listed := p.Catalog.Successors()
	for _, name := range slices.Sorted(maps.Keys(p.Config.Retired)) {
		r := catalog.Retirement{Name: name, Successor: p.Config.Retired[name], Pos: p.Config.Position("retired", name)}
		_, isListed := listed[name]
		if isOwn || !isListed && current[name] == nil && (r.Successor == "" || current[r.Successor] != nil) {
			p.Catalog.Retirements = append(p.Catalog.Retirements, r)
		}
	}
	return p.Catalog.Validate()
}
