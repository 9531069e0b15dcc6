package project

import (
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/textfile"
	"github.com/paramcat/paramcat/internal/translate"
)

// A Merge is what a mailed file gave to its language.
type Merge struct {
	Into *Document
	translate.Merged
}

// Merge brings in the work of a translator's copy of a language's file. base
// names the file that the copy was made from, or is "".
func (p *Project) Merge(path, base string, lang locale.Tag) (Merge, error) {
	theirs, sent, err := readCopies(path, base)
	if err != nil {
		return Merge{}, err
	}
	lang, err = p.identifyCopy(theirs, sent, lang)
	if err != nil {
		return Merge{}, err
	}
	if err := checkLanguage(sent, lang); err != nil {
		return Merge{}, err
	}
	if err := p.Add(lang); err != nil {
		return Merge{}, err
	}
	d := p.Language(lang)
	if base != "" && (sameFile(base, d.Path) || sameFile(base, path)) {
		return Merge{}, diag.Errorf(diag.In(base), "the base must be a copy of the file as it was sent, not one of the two that are merged").
			WithHint("if you kept no copy, leave out --base")
	}
	merged, err := d.Sheet.Merge(theirs, sent)
	if err != nil {
		return Merge{}, err
	}
	p.completeHeader(d)
	return Merge{d, merged}, p.updateStoredTemplate()
}

// checkLanguage trusts only the header, since the file is often a temporary one.
func checkLanguage(f *po.File, lang locale.Tag) error {
	if f == nil || lang == "" {
		return nil
	}
	if declared, _ := declaredLanguage(f); declared != "" && declared.Base() != lang.Base() {
		return diag.Errorf(f.HeaderPosition("Language"), "this file is in %s, but the merge is of %s", declared, lang)
	}
	return nil
}

// MergeInto is [Project.Merge] as git asks for it: into a file that is given,
// and with no project.
func MergeInto(into, path, base string) (Merge, error) {
	theirs, sent, err := readCopies(path, base)
	if err != nil {
		return Merge{}, err
	}
	d := &Document{Path: into, Exists: true}
	d.File, err = po.ReadText(into)
	if err != nil {
		return Merge{}, err
	}
	lang, _ := declaredLanguage(d.File) // if the header names no valid language, checkLanguage checks nothing
	if err := checkLanguage(theirs, lang); err != nil {
		return Merge{}, err
	}
	merged, err := translate.MergeBranches(d.File, theirs, sent)
	return Merge{d, merged}, err
}

// readCopies returns the other side of a merge, and what it started from or else nil.
func readCopies(path, base string) (theirs, sent *po.File, err error) {
	theirs, err = po.ReadText(path)
	if err != nil || base == "" {
		return theirs, nil, err
	}
	content, err := textfile.Read(base, textfile.BulkLimit)
	if err != nil {
		return nil, nil, err
	}
	// Git gives an empty base for a file that both branches added.
	sent, err = po.Parse(base, content)
	return theirs, sent, err
}
