// Package project joins a paramcat.toml to the files that it names.
//
// [Open] reads everything and brings it up to date in memory. The other
// functions work out what would change on disk, and leave the writing to
// package commit, so bad input anywhere changes no file.
package project

import (
	"context"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/config"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/translate"
	"github.com/paramcat/paramcat/paramsdef"
)

// A Project is a catalog and its translations, up to date in memory.
type Project struct {
	Config    *config.Config
	Catalog   *catalog.Catalog
	Texts     []translate.Text
	Template  *translate.Template
	POT       *Document   // the stored template; nil if there is none, or if it was not asked for
	Languages []*Document // sorted by language

	BuildDate time.Time // for the man pages, if the configuration gives none

	SourceWarnings diag.Diagnostics
	Strays         diag.Diagnostics // files that match the po pattern, but name no language

	neighbours sync.Map          // caches [Project.neighbourAt] by path
	references map[string]string // caches [Project.Reference] by path, since each look-up makes system calls
}

func newProject(c *config.Config) *Project {
	return &Project{Config: c, references: make(map[string]string)}
}

// Inputs is what the command line says about the project to read.
type Inputs struct {
	Config  string            // the path of paramcat.toml; "" looks upward for one
	Sources []Source          // replace the project's sources, and need no project; a paramcat.toml among them is the project
	Defines map[string]string // added to the project's defines
	Classes []paramsdef.Class // replace the project's classes
}

// Open reads a whole project. Its error holds the faults of every file.
func Open(ctx context.Context, in Inputs) (*Project, error) {
	return open(ctx, in, (*Project).readDocuments)
}

// OpenForReader reads the catalog, and only the translations that one user would see.
func OpenForReader(ctx context.Context, in Inputs, lang parser.Language) (*Project, error) {
	return open(ctx, in, func(p *Project) error {
		if len(lang.Names()) == 0 {
			return nil
		}
		return p.readWanted(func(t locale.Tag) bool { return t.Serves(lang) })
	})
}

// OpenLanguage reads the catalog, and one language with those that stand in for
// it, whatever state the others are in. For "", it is [Open].
func OpenLanguage(ctx context.Context, in Inputs, lang locale.Tag) (*Project, error) {
	if lang == "" {
		return Open(ctx, in)
	}
	return open(ctx, in, func(p *Project) error {
		return p.readWanted(func(t locale.Tag) bool { return slices.Contains(lang.Fallbacks(), t) })
	})
}

func (p *Project) readWanted(wanted func(locale.Tag) bool) error {
	if err := p.findLanguages(wanted); err != nil {
		return err
	}
	return p.readLanguages(p.Languages)
}

// OpenCatalog reads no translations.
func OpenCatalog(ctx context.Context, in Inputs) (*Project, error) {
	return open(ctx, in, func(*Project) error { return nil })
}

// Edit is [OpenLanguage] for a run that writes. It waits for other such runs, and
// keeps them out until edit returns.
func Edit(ctx context.Context, in Inputs, lang locale.Tag, edit func(*Project) error) error {
	c, err := in.config()
	if err != nil {
		return err
	}
	lock, err := commit.Lock(c.Path())
	if err != nil {
		return err
	}
	defer lock.Close()
	p, err := OpenLanguage(ctx, in, lang)
	if err != nil {
		return err
	}
	p.sweep()
	return edit(p)
}

// sweep removes the temporary files that a killed run left.
func (p *Project) sweep() {
	for _, d := range p.Documents() {
		commit.Sweep(d.Path)
	}
	outputs, _ := readManifest(p.Config) // Generate reports any failure
	for _, name := range outputs {
		commit.Sweep(p.Config.Resolve(name))
	}
}

func open(ctx context.Context, in Inputs, readTranslations func(*Project) error) (*Project, error) {
	c, err := in.config()
	if err != nil {
		return nil, err
	}
	p := newProject(c)
	problems := p.readCatalog(ctx, in)
	p.makeTemplate()
	problems.Add(readTranslations(p))
	if err := problems.Err(); err != nil {
		return nil, err
	}
	return p, nil
}

func (in Inputs) config() (*config.Config, error) {
	projects := lists.Filter(in.Sources, Source.isProject)
	switch path, found := config.Find(); {
	case len(projects) > 1:
		return nil, diag.Errorf(diag.In(projects[1].Path), "a catalog can have the sources of only one project")
	case len(projects) == 1:
		return config.Read(projects[0].Path)
	case in.Config != "":
		return config.Read(in.Config)
	case found:
		return config.Read(path)
	case len(in.Sources) > 0:
		return config.None(), nil
	default:
		return nil, diag.Errorf(diag.Position{}, "there is no %s in this folder or above it", config.FileName).
			WithHint("run 'paramcat init', or name one with --config")
	}
}

func (p *Project) makeTemplate() {
	if p.Catalog != nil {
		p.Texts = translate.Texts(p.Catalog, p.features(), p.Reference)
		p.Template = translate.NewTemplate(p.Texts, p.Catalog.Successors())
	}
}

func (p *Project) readDocuments() error {
	var problems diag.Diagnostics
	problems.Add(p.readStoredTemplate())
	problems.Add(p.findLanguages(func(locale.Tag) bool { return true }))
	problems.Add(p.readLanguages(p.Languages))
	if p.Template != nil {
		problems.Add(p.updateStoredTemplate())
	}
	return problems.Err()
}

func (p *Project) readStoredTemplate() error {
	if p.Config.Template == "" {
		return nil
	}
	d := &Document{Path: p.Config.Resolve(p.Config.Template)}
	if role := p.roleOf(d.Path); role != templateRole {
		return diag.Errorf(p.Config.Position("template"), "the template cannot be %s, which is %s", p.Config.Template, role).
			WithHint(`give it a path of its own, such as "locales/params.pot"`)
	}
	if err := d.read(); err != nil {
		return err
	}
	p.POT = d
	if p.Template != nil {
		p.Template = p.Template.Remembering(d.File)
	}
	return nil
}

// Documents returns the template, if there is one, and then the languages.
func (p *Project) Documents() []*Document {
	if p.POT == nil {
		return p.Languages
	}
	return append([]*Document{p.POT}, p.Languages...)
}

// Reference names a source in the same way on every machine. It is not safe for concurrent use.
func (p *Project) Reference(path string) string {
	if reference, known := p.references[path]; known {
		return reference
	}
	relative, inside := relativeTo(p.Config.Dir(), path)
	if !inside {
		relative = filepath.Base(path)
	}
	p.references[path] = prose.Reflow(relative)
	return p.references[path]
}

// Name returns the name of the project's folder.
func (p *Project) Name() string {
	dir, _ := filepath.Abs(p.Config.Dir()) // on failure, any name will do
	return prose.Reflow(filepath.Base(dir))
}
