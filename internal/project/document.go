package project

import (
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/parallel"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/translate"
)

// A Document is a language's .po file, or the template.
type Document struct {
	Lang    locale.Tag // "" for the template
	Path    string
	Exists  bool
	File    *po.File
	Sheet   *translate.Sheet // the file, decoded
	Updated translate.Report // what the update in memory did to the file

	linkedTo *Document // another language, whose file this one is a symbolic link to
}

// Stale reports whether the file needs an update. Tidying can wait, so that
// approving a translation is enough to pass check.
func (d *Document) Stale() bool { return d.File.Changed() && !d.Updated.OnlyTidied() }

// Change returns the write that would store the document.
func (d *Document) Change() commit.Change {
	old := commit.Snapshot{Path: d.Path, Exists: d.Exists, Content: d.File.Stored()}
	return commit.Change{Old: old, Content: d.File.Content()}
}

func (d *Document) read() error {
	snapshot, err := commit.Take(d.Path)
	if err != nil {
		return err
	}
	file, err := po.Parse(d.Path, snapshot.Content)
	if err != nil {
		return err
	}
	if snapshot.Exists {
		if err := d.checkRole(file); err != nil {
			return err
		}
	}
	d.Exists = snapshot.Exists
	d.File = file
	return nil
}

// checkRole refuses a file that parses, but is not what the document stands for.
func (d *Document) checkRole(f *po.File) error {
	pos := diag.In(d.Path)
	switch isTemplate := d.Lang == ""; {
	case po.IsBlank(f.Stored()) && isTemplate:
		return nil
	case po.IsBlank(f.Stored()):
		return po.Empty(d.Path).WithHint("run the command again; to start afresh, delete the file and run 'paramcat update --add %s'", d.Lang)
	case len(f.Entries) == 0:
		return diag.Errorf(pos, "this file has only comments, so it is not a gettext file, and paramcat will not write it").
			WithHint("move it away, or choose another path in paramcat.toml")
	case isTemplate && f.Header().Get("Language") != "":
		return diag.Errorf(f.HeaderPosition("Language"), "this file is a translation, so it cannot be the template").
			WithHint("give template another path in paramcat.toml")
	default:
		return nil
	}
}

func (p *Project) update(d *Document) error {
	d.Sheet = p.Template.For(d.Lang).Read(d.File)
	report, err := d.Sheet.Update()
	if err != nil {
		return err
	}
	d.Updated = report
	p.completeHeader(d)
	return nil
}

// updateStoredTemplate must run after the languages are updated, since the template lists their overrides.
func (p *Project) updateStoredTemplate() error {
	if p.POT == nil || p.POT.File == nil {
		return nil
	}
	var languages []*translate.Sheet
	for _, d := range p.Languages {
		if d.Sheet != nil {
			languages = append(languages, d.Sheet)
		}
	}
	if p.POT.Sheet == nil {
		p.POT.Sheet = p.Template.Read(p.POT.File)
	}
	report, err := p.POT.Sheet.UpdateStored(languages)
	if len(report) > 0 {
		p.POT.Updated = report
		p.completeHeader(p.POT)
	}
	return err
}

// completeHeader leaves alone a file that has no other reason to change.
func (p *Project) completeHeader(d *Document) {
	if d.linkedTo != nil {
		d = d.linkedTo
	}
	if !d.File.Changed() {
		return
	}
	d.Sheet.CompleteHeader(p.Name())
	if owner := p.ownerNote(d.Path); owner != "" {
		h := d.File.Header()
		if !p.hasLiveOwner(d.Path, h.Get(ownerField)) {
			h.Set(ownerField, owner)
			d.File.SetHeader(h)
		}
	}
}

// Changes returns the writes that would store the documents that changed. It
// refuses a file that another project keeps for other sources.
func (p *Project) Changes(documents []*Document) ([]commit.Change, error) {
	var changed []*Document
	var problems diag.Diagnostics
	stored := make(map[*po.File]bool)
	for _, d := range documents {
		if d.File.Changed() && !stored[d.File] {
			stored[d.File] = true
			problems.Add(p.checkSoleKeeper(d))
			changed = append(changed, d)
		}
	}
	return parallel.Map(changed, (*Document).Change), problems.Err()
}
