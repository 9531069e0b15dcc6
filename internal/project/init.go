package project

import (
	"cmp"
	"context"
	_ "embed"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/config"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/textfile"
	"github.com/paramcat/paramcat/paramsdef"
)

//go:embed starter.def
var starterDef string

// The sources that Init may write.
const (
	starterName = "params.def"
	pinnedName  = "params.json"
)

// Init returns a new project whose configuration is at in.Config, and the files
// to create for it. It changes no file that exists. A definition other than "" is
// the text of its params.def.
func Init(ctx context.Context, in Inputs, definition string, langs []locale.Tag) (*Project, []commit.Change, error) {
	if exists(in.Config) {
		return nil, nil, diag.Errorf(diag.In(in.Config), "the project exists already").
			WithHint("add a language with 'paramcat update --add LANG'")
	}
	p := newProject(config.None())
	sources, created, err := p.chooseSources(ctx, in, definition)
	if err != nil {
		return nil, nil, err
	}
	text := config.Starter{
		Sources: sourcesFrom(filepath.Dir(in.Config), sources), Defines: in.Defines, Classes: in.Classes,
		WithGo: len(gen.RequireKnown(p.Catalog)) == 0,
	}.Text()
	p.Config, err = config.Parse(in.Config, text)
	if err != nil {
		return nil, nil, err
	}
	documents, err := p.startDocuments(langs)
	return p, slices.Concat([]commit.Change{creation(in.Config, text)}, created, documents), err
}

func (p *Project) startDocuments(langs []locale.Tag) ([]commit.Change, error) {
	p.makeTemplate()
	if err := p.readDocuments(); err != nil {
		return nil, err
	}
	if err := p.Add(langs...); err != nil {
		return nil, err
	}
	return p.Changes(slices.DeleteFunc(slices.Clone(p.Documents()), func(d *Document) bool { return d.Exists }))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func creation(path, content string) commit.Change {
	return commit.Change{Old: commit.Snapshot{Path: path}, Content: content}
}

// chooseSources reads the catalog, and returns the files to list as its
// sources. It creates a source file if there is none, or if a source is a compiler.
func (p *Project) chooseSources(ctx context.Context, in Inputs, definition string) (paths []string, created []commit.Change, err error) {
	dir := filepath.Dir(in.Config)
	if len(in.Sources) == 0 {
		starter := filepath.Join(dir, starterName)
		if !exists(starter) {
			return p.adopt(paramsdef.Source{Name: starter, Text: cmp.Or(definition, textfile.Clean(starterDef))})
		}
		if definition != "" {
			return nil, nil, diag.Errorf(diag.In(starter), "the program's options would go here, but the file exists").WithHint("move it away")
		}
		in.Sources = []Source{{Path: starter}}
	}
	if slices.ContainsFunc(in.Sources, Source.isProject) {
		if p.Config, err = in.config(); err != nil {
			return nil, nil, err
		}
	}
	if err := p.readCatalog(ctx, in).Err(); err != nil {
		return nil, nil, err
	}
	for _, source := range in.Sources {
		if source.Compiler || source.isProject() {
			return p.pin(filepath.Join(dir, pinnedName))
		}
		paths = append(paths, source.Path)
	}
	return paths, nil, nil
}

// pin stores the catalog as JSON, since a project neither runs a compiler nor reads another project.
func (p *Project) pin(path string) (paths []string, created []commit.Change, err error) {
	if exists(path) {
		return nil, nil, diag.Errorf(diag.In(path), "the source's options would go here, but the file exists").
			WithHint("move it away, or name it as the source")
	}
	var pinned strings.Builder
	if err := p.Catalog.WriteJSON(&pinned); err != nil {
		return nil, nil, err
	}
	return p.adopt(paramsdef.Source{Name: path, Text: pinned.String()})
}

// adopt reads the catalog from a source that is yet to be written.
func (p *Project) adopt(source paramsdef.Source) (paths []string, created []commit.Change, err error) {
	c, problems := paramsdef.Parse(paramsdef.Options{}, source)
	p.Catalog = c
	return []string{source.Name}, []commit.Change{creation(source.Name, source.Text)}, problems.Err()
}

// sourcesFrom rewrites paths for a configuration in dir. An absolute path
// that leads out of the project stays absolute.
func sourcesFrom(dir string, paths []string) []string {
	sources := slices.Clone(paths)
	for i, path := range paths {
		if relative, inside := relativeTo(dir, path); inside || !filepath.IsAbs(path) {
			sources[i] = relative
		}
	}
	return sources
}
