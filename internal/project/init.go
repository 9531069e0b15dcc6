package project

import (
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

// Init returns a new project whose configuration is at r.Config, and the files
// to create for it. It changes no file that exists.
func Init(ctx context.Context, r Request, langs []locale.Tag) (*Project, []commit.Change, error) {
	if _, err := os.Lstat(r.Config); err == nil {
		return nil, nil, diag.Errorf(diag.In(r.Config), "the project exists already").
			WithHint("add a language with 'paramcat update --add LANG'")
	}
	p := &Project{Config: config.None()}
	changes, err := p.chooseSources(ctx, &r)
	if err != nil {
		return nil, nil, err
	}
	text, err := config.Starter(sourcesFrom(filepath.Dir(r.Config), r.Sources), r.Defines, len(gen.RequireKnown(p.Catalog)) == 0)
	if err != nil {
		return nil, nil, err
	}
	if p.Config, err = config.Parse(r.Config, text); err != nil {
		return nil, nil, err
	}
	if err := p.loadDocuments(nil); err != nil {
		return nil, nil, err
	}
	if err := p.Add(langs...); err != nil {
		return nil, nil, err
	}
	fresh := slices.DeleteFunc(slices.Clone(p.Documents()), func(d *Document) bool { return d.Exists })
	return p, slices.Concat([]commit.Change{creation(r.Config, text)}, changes, Changes(fresh)), nil
}

func creation(path, content string) commit.Change {
	return commit.Change{Old: commit.Snapshot{Path: path}, Content: content}
}

// chooseSources reads the catalog, and makes r.Sources a list of files. It
// returns the one to create, if there were none or if one was a compiler.
func (p *Project) chooseSources(ctx context.Context, r *Request) ([]commit.Change, error) {
	beside := func(name string) string { return filepath.Join(filepath.Dir(r.Config), name) }
	source := paramsdef.Source{Name: beside(starterName), Text: textfile.Clean(starterDef)}
	if len(r.Sources) == 0 {
		r.Sources = []string{source.Name}
		if _, err := os.Lstat(source.Name); err != nil {
			return p.adopt(source)
		}
	}
	if err := p.readCatalog(ctx, *r).Err(); err != nil || !slices.ContainsFunc(r.Sources, IsCompiler) {
		return nil, err
	}

	var pinned strings.Builder
	if err := p.Catalog.WriteJSON(&pinned); err != nil {
		return nil, err
	}
	source = paramsdef.Source{Name: beside(pinnedName), Text: pinned.String()}
	if _, err := os.Lstat(source.Name); err == nil {
		return nil, diag.Errorf(diag.In(source.Name), "the compiler's parameters would go here, but the file exists").
			WithHint("move it away, or name it as the source")
	}
	r.Sources = []string{source.Name}
	return p.adopt(source)
}

// adopt reads the catalog from a source that is yet to be written.
func (p *Project) adopt(source paramsdef.Source) ([]commit.Change, error) {
	var problems diag.Diagnostics
	p.Catalog, problems = paramsdef.Parse(paramsdef.Options{}, source)
	return []commit.Change{creation(source.Name, source.Text)}, problems.Err()
}

// sourcesFrom rewrites paths for a configuration in dir. An absolute one stays
// so if it leads out of the project.
func sourcesFrom(dir string, paths []string) []string {
	sources := slices.Clone(paths)
	for i, path := range paths {
		if relative, inside := relativeTo(dir, path); inside || !filepath.IsAbs(path) {
			sources[i] = relative
		}
	}
	return sources
}
