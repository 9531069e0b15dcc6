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

func (d *Document) read() error {
	snapshot, err := commit.Take(d.Path)
	if err != nil {
		return err
	}
	d.Exists = snapshot.Exists
	d.File, err = po.Parse(d.Path, snapshot.Content)
	return err
}

// update passes over a document that could not be read.
func (p *Project) update(d *Document) (err error) {
	if d.template = p.Template; d.File == nil {
		return nil
	}
	if d.Updated, err = p.Template.Update(d.File); err == nil {
		p.completeHeader(d)
	}
	return err
}

// completeHeader leaves alone a file that has no other reason to change.
func (p *Project) completeHeader(d *Document) {
	if d.File.Changed() {
		translate.CompleteHeader(d.File, p.Name(), d.Lang)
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
