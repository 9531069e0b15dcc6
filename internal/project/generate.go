package project

import (
	"maps"
	"path"
	"path/filepath"
	"slices"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/gen/cgen"
	"github.com/paramcat/paramcat/internal/gen/gogen"
	"github.com/paramcat/paramcat/internal/gen/mangen"
	"github.com/paramcat/paramcat/internal/tables"
)

// Outputs returns every generated file, by its path as paramcat.toml would give it.
func (p *Project) Outputs() (gen.Files, error) {
	m, err := p.Model()
	if err != nil {
		return nil, err
	}
	if p.Config.Go != nil || p.Config.C != nil {
		if err := gen.RequireKnown(p.Catalog).Err(); err != nil {
			return nil, err
		}
	}
	all := gen.Files{}
	var problems diag.Diagnostics
	run := func(dir string, generate func(*tables.Model, string) (gen.Files, error), name string) {
		files, err := generate(m, name)
		problems.Add(err)
		for file, content := range files {
			all[path.Join(filepath.ToSlash(dir), file)] = content
		}
	}
	if c := p.Config.Go; c != nil {
		run(c.Dir, gogen.Generate, c.Package)
	}
	if c := p.Config.C; c != nil {
		run(c.Dir, cgen.Generate, c.Prefix)
	}
	if c := p.Config.Man; c != nil {
		run(c.Dir, mangen.Generate, c.Name)
	}
	return all, problems.Err()
}

// Generate returns the changes that would make the generated files current. It
// refuses to replace a file that paramcat did not generate.
func (p *Project) Generate() ([]commit.Change, error) {
	files, err := p.Outputs()
	if err != nil {
		return nil, err
	}
	if len(files) > 0 {
		files[manifestName(p.Config)] = manifest(files)
	}
	changes, err := p.removals(files)
	var problems diag.Diagnostics
	problems.Add(err)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		replacement, err := p.replaceOutput(name, files[name])
		problems.Add(err)
		changes = append(changes, replacement...)
	}
	return changes, problems.Err()
}
