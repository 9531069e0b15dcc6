package project

import (
	"cmp"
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
	"github.com/paramcat/paramcat/internal/gen/shellgen"
	"github.com/paramcat/paramcat/internal/parallel"
)

type output struct {
	dir      string
	generate func(*gen.Model) (gen.Files, error)
}

func (p *Project) outputs() []output {
	var all []output
	if c := p.Config.Go; c != nil {
		all = append(all, output{c.Dir, func(m *gen.Model) (gen.Files, error) { return gogen.Generate(m, c.Package) }})
		if c.Cobra {
			all = append(all, output{c.Dir, p.generateBridge})
		}
	}
	if c := p.Config.C; c != nil {
		all = append(all, output{c.Dir, p.generateC})
	}
	if c := p.Config.Man; c != nil {
		all = append(all, output{c.Dir, p.generateMan})
	}
	if c := p.Config.Completion; c != nil && c.Dir != "" {
		all = append(all, output{c.Dir, shellgen.Generate})
	}
	return all
}

func (p *Project) generateC(m *gen.Model) (gen.Files, error) {
	if err := cgen.CheckPrefix(p.Config.C.Prefix); err != nil {
		return nil, diag.Errorf(p.Config.Position("c", "prefix"), "%v", err).WithHint("choose another")
	}
	return cgen.Generate(m, p.Config.C.Prefix)
}

// generateMan keeps the date in the stored pages unless another date is given,
// so that the pages do not go stale each day.
func (p *Project) generateMan(m *gen.Model) (gen.Files, error) {
	o := mangen.Options{Name: p.Config.Man.Name, Date: cmp.Or(p.Config.Man.Date.Time, p.BuildDate)}
	if o.Date.IsZero() {
		stored, _ := commit.Take(p.Config.Resolve(path.Join(p.Config.Man.Dir, o.Path(m)))) // replaceOutput reports any failure
		o.Date = mangen.DateOf(stored.Content)
	}
	return mangen.Generate(m, o), nil
}

// generateBridge finds the module, since the bridge must import the generated package.
func (p *Project) generateBridge(m *gen.Model) (gen.Files, error) {
	dir := realPath(p.Config.Resolve(p.Config.Go.Dir))
	home, found := findModule(dir)
	if !found {
		return nil, diag.Errorf(p.Config.Position("go", "cobra"), "the bridge to cobra must import %s, which is in no Go module", p.Config.Go.Dir).
			WithHint("run 'go mod init' first")
	}
	relative, _ := relativeTo(home.dir, dir)
	return gogen.GenerateBridge(m, p.Config.Go.Package, path.Join(home.path, relative))
}

// Outputs returns every generated file, by its path as paramcat.toml would give it.
func (p *Project) Outputs() (gen.Files, error) {
	m, err := p.Model()
	if err := cmp.Or(err, p.checkOutputs().Err()); err != nil {
		return nil, err
	}
	outputs := p.outputs()
	generated, err := parallel.Try(outputs, func(o output) (gen.Files, error) { return o.generate(m) })
	all := gen.Files{}
	for i, files := range generated {
		for file, content := range files {
			all[path.Join(filepath.ToSlash(outputs[i].dir), file)] = content
		}
	}
	return all, err
}

// Generate returns the changes that would make the generated files current. It
// refuses to replace a file that paramcat did not generate.
func (p *Project) Generate() ([]commit.Change, error) {
	files, err := p.Outputs()
	if err != nil {
		return nil, err
	}
	return p.store(files, "")
}

// store returns the changes that put the files and their manifest in the project's folder.
// The manifest gets a note of its owner, unless that is "".
func (p *Project) store(files gen.Files, owner string) ([]commit.Change, error) {
	if len(files) > 0 {
		files[manifestName(p.Config)] = gen.WithOwner(manifest(files), owner)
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
