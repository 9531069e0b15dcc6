// Package project joins a paramcat.toml to the files that it names.
//
// [Open] reads everything and brings it up to date in memory. The other
// functions work out what would change on disk, and leave the writing to
// package commit, so bad input anywhere changes no file.
package project

import (
	"context"
	"errors"
	"maps"
	"path/filepath"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/config"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/parser"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/tables"
	"github.com/paramcat/paramcat/internal/translate"
)

// A Project is a catalog and its translations, up to date in memory.
type Project struct {
	Config    *config.Config
	Catalog   *catalog.Catalog
	Template  *translate.Template
	POT       *Document   // nil if there is none, or if it was not asked for
	Languages []*Document // sorted by language

	SourceWarnings diag.Diagnostics
	Strays         diag.Diagnostics // files that match the po pattern, but name no language

	unlock func()
}

// A Request says what [Open] should read.
type Request struct {
	Config  string            // the path of paramcat.toml; "" looks upward for one
	Sources []string          // from the command line; they replace the project's, and need none
	Defines map[string]string // added to the project's
	Reader  *parser.Language  // if set, only the files that serve this language are read
	Write   bool              // wait for other writers, and keep them out until Close
}

// Open reads a project. Its error holds the faults of every file.
func Open(ctx context.Context, r Request) (p *Project, err error) {
	p = &Project{unlock: func() {}}
	if p.Config, err = r.config(); err != nil {
		return nil, err
	}
	if r.Write {
		if p.unlock, err = commit.Lock(p.Config.Path()); err != nil {
			return nil, err
		}
	}
	problems := p.readCatalog(ctx, r)
	problems.Add(p.loadDocuments(r.Reader))
	if err := problems.Err(); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

// Close lets other runs write the project.
func (p *Project) Close() { p.unlock() }

func (r Request) config() (*config.Config, error) {
	if r.Config != "" {
		return config.Read(r.Config)
	}
	switch path, found := config.Find(); {
	case found:
		return config.Read(path)
	case len(r.Sources) > 0:
		return config.None(), nil
	default:
		return nil, diag.Errorf(diag.Position{}, "there is no %s in this folder or above it", config.FileName).
			WithHint("run 'paramcat init', or name one with --config")
	}
}

// loadDocuments reads them even if there is no catalog, to find their faults too.
func (p *Project) loadDocuments(reader *parser.Language) error {
	if p.Catalog != nil {
		p.Template = translate.NewTemplate(p.Catalog, p.Reference)
		p.Template.FollowRenames(p.Config.Retired)
	}
	var problems diag.Diagnostics
	problems.Add(p.findDocuments(reader))
	documents := p.Documents()
	problems.Add(inParallel(len(documents), func(i int) error { return documents[i].Read() }))
	if p.Template == nil {
		return problems.Err()
	}
	if p.POT != nil && p.POT.File != nil {
		p.Template.Remember(p.POT.File)
	}
	problems.Add(inParallel(len(documents), func(i int) error { return documents[i].Update(p.Template, p.Name()) }))
	return problems.Err()
}

// Documents returns the template, if there is one, and then the languages.
func (p *Project) Documents() []*Document {
	if p.POT == nil {
		return p.Languages
	}
	return append([]*Document{p.POT}, p.Languages...)
}

// relativeTo returns a path from dir, with slashes, and whether it is inside dir.
func relativeTo(dir, path string) (relative string, inside bool) {
	absoluteDir, errDir := filepath.Abs(dir)
	absolute, errPath := filepath.Abs(path)
	relative, err := filepath.Rel(absoluteDir, absolute)
	if errors.Join(errDir, errPath, err) != nil {
		return filepath.ToSlash(path), false
	}
	return filepath.ToSlash(relative), filepath.IsLocal(relative)
}

// Reference names a source in the same way on every machine.
func (p *Project) Reference(path string) string {
	relative, inside := relativeTo(p.Config.Dir(), path)
	if !inside {
		relative = filepath.Base(path)
	}
	return prose.Reflow(relative)
}

// Name returns the name of the project's folder.
func (p *Project) Name() string {
	dir, _ := filepath.Abs(p.Config.Dir()) // on failure, any name will do
	return prose.Reflow(filepath.Base(dir))
}

// Views returns each language's translations.
func (p *Project) Views() map[locale.Tag]*translate.View {
	views := make(map[locale.Tag]*translate.View, len(p.Languages))
	for _, d := range p.Languages {
		views[d.Lang] = d.View()
	}
	return views
}

// Model returns the tables that outputs are made from. They include the extra
// languages, with just the messages that ship with paramcat. It fails if a
// translation is unfit for users.
func (p *Project) Model(extra ...locale.Tag) (*tables.Model, error) {
	views := p.Views()
	var problems diag.Diagnostics
	for _, view := range views {
		problems = append(problems, view.Faults()...)
	}
	if err := problems.Err(); err != nil {
		return nil, err
	}
	for _, lang := range extra {
		if views[lang] == nil {
			views[lang] = nil
		}
	}
	// A catalog from the command line may be older than the project's.
	retired, current := maps.Clone(p.Config.Retired), p.Catalog.ByName()
	maps.DeleteFunc(retired, func(name, successor string) bool {
		return current[name] != nil || successor != "" && current[successor] == nil
	})
	return tables.Build(p.Catalog, retired, views), nil
}
