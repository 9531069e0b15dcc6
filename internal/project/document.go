package project

import (
	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/translate"
)

// A Document is a language's .po file, or the template.
type Document struct {
	Lang    locale.Tag // "" for the template
	Path    string
	Exists  bool
	File    *po.File
	Updated translate.Report // what bringing it up to date did

	template *translate.Template
}

// View returns the document's translations.
func (d *Document) View() *translate.View { return d.template.View(d.File) }

// Stale reports whether the file needs an update. Tidying can wait, so that
// approving a translation is enough to pass check.
func (d *Document) Stale() bool {
	return d.File.Changed() && (len(d.Updated) != 1 || d.Updated[translate.Tidied] == nil)
}

// Read parses the file at the document's path, which need not exist.
func (d *Document) Read() error {
	snapshot, err := commit.Take(d.Path)
	if err != nil {
		return err
	}
	d.Exists = snapshot.Exists
	d.File, err = po.Parse(d.Path, snapshot.Content)
	return err
}

// Update brings a document up to date in memory, unless it could not be read.
// The project's name is for its header.
func (d *Document) Update(template *translate.Template, project string) (err error) {
	if d.template = template; d.File == nil {
		return nil
	}
	if d.Updated, err = template.Update(d.File); err == nil {
		d.completeHeader(project)
	}
	return err
}

// completeHeader leaves alone a file that has no other reason to change.
func (d *Document) completeHeader(project string) {
	if d.File.Changed() {
		translate.CompleteHeader(d.File, project, d.Lang)
	}
}

// Changes returns the writes that would store the documents that changed.
func Changes(documents []*Document) []commit.Change {
	var changes []commit.Change
	for _, d := range documents {
		if d.File.Changed() {
			old := commit.Snapshot{Path: d.Path, Exists: d.Exists, Content: d.File.Stored()}
			changes = append(changes, commit.Change{Old: old, Content: d.File.Content()})
		}
	}
	return changes
}
