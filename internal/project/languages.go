package project

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/config"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/parallel"
	"github.com/paramcat/paramcat/internal/textfile"
)

// StrayFile is the code of the warning about a file that names no language.
const StrayFile diag.Code = "stray-file"

// findLanguages lists the documents of the wanted languages, without reading them.
func (p *Project) findLanguages(wanted func(locale.Tag) bool) error {
	names, err := matchPattern(p.Config)
	var problems diag.Diagnostics
	problems.Add(err)
	for _, name := range names {
		path := p.Config.POPath(name)
		lang, err := locale.Parse(name)
		switch first := p.Language(lang); {
		case err != nil && path == p.Config.Resolve(p.Config.Template):
		case err != nil:
			p.Strays.Add(diag.Warningf(diag.In(path), StrayFile, "this file is not used: %v", err).WithHint("rename it, or move it away"))
		case first != nil:
			problems.Add(diag.Errorf(diag.In(path), "this file and %s are both for %s", first.Path, lang).
				WithHint("move one away, and bring its work back with 'paramcat merge'"))
		case wanted(lang):
			p.insert(&Document{Lang: lang, Path: path})
		}
	}
	p.findLinks()
	return problems.Err()
}

// findLinks notes the languages that share one file through a symbolic link.
func (p *Project) findLinks() {
	byFile := make(map[string]*Document)
	for _, d := range p.Languages {
		file := realPath(d.Path)
		if byFile[file] == nil || filepath.Base(file) == filepath.Base(d.Path) {
			byFile[file] = d
		}
	}
	for _, d := range p.Languages {
		if original := byFile[realPath(d.Path)]; original != d {
			d.linkedTo = original
		}
	}
}

// matchPattern returns what stands for {lang} in the files that match the po
// pattern. A glob would misread brackets in the rest of the path.
func matchPattern(c *config.Config) ([]string, error) {
	if c.PO == "" {
		return nil, nil
	}
	dir, prefix, suffix := splitPattern(c)
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, textfile.Failure(dir, "read", err)
	}
	var names []string
	for _, entry := range entries {
		name, matches := between(entry.Name(), prefix, suffix)
		// Editors and macOS leave hidden files beside the real ones.
		if !matches || strings.HasPrefix(name, ".") {
			continue
		}
		// A file that cannot be reached is for the reader to report.
		if _, err := os.Lstat(c.POPath(name)); err == nil || errors.Is(err, fs.ErrPermission) {
			names = append(names, name)
		}
	}
	return names, nil
}

// splitPattern returns the folder that has a name for each language, and what
// comes before and after {lang} in those names.
func splitPattern(c *config.Config) (dir, prefix, suffix string) {
	before, after, _ := strings.Cut(filepath.FromSlash(c.PO), config.LangPlaceholder)
	dir, prefix = filepath.Split(before)
	suffix, _, _ = strings.Cut(after, string(filepath.Separator))
	return c.Resolve(dir), prefix, suffix
}

func between(s, prefix, suffix string) (middle string, found bool) {
	rest, hasPrefix := strings.CutPrefix(s, prefix)
	middle, hasSuffix := strings.CutSuffix(rest, suffix)
	return middle, hasPrefix && hasSuffix
}

// languageAt returns the language whose .po file a path is, or would be.
func languageAt(c *config.Config, path string) (lang locale.Tag, found bool) {
	dir, prefix, suffix := splitPattern(c)
	names, _ := matchPattern(c) // findLanguages reports any failure
	relative, _ := relativeTo(realPath(dir), realPath(path))
	first, _, _ := strings.Cut(relative, "/")
	if name, matches := between(first, prefix, suffix); matches {
		names = append([]string{name}, names...)
	}
	for _, name := range names {
		if !sameFile(c.POPath(name), path) {
			continue
		}
		if lang, err := locale.Parse(name); err == nil {
			return lang, true
		}
	}
	return "", false
}

// Language returns a language's document, or nil.
func (p *Project) Language(lang locale.Tag) *Document {
	if i := slices.IndexFunc(p.Languages, func(d *Document) bool { return d.Lang == lang }); i >= 0 {
		return p.Languages[i]
	}
	return nil
}

// Select returns one language's document or, for "", every language's.
func (p *Project) Select(lang locale.Tag) ([]*Document, error) {
	if lang == "" {
		return p.Languages, nil
	}
	d := p.Language(lang)
	if d == nil {
		return nil, diag.Errorf(diag.Position{}, "there is no .po file for %s", lang).WithHint("add one with 'paramcat update --add %s'", lang)
	}
	return []*Document{d}, nil
}

func (p *Project) insert(d *Document) {
	i, _ := slices.BinarySearchFunc(p.Languages, d, func(a, b *Document) int { return cmp.Compare(a.Lang, b.Lang) })
	p.Languages = slices.Insert(p.Languages, i, d)
}

// Add gives the project those of the languages that it does not have yet.
func (p *Project) Add(langs ...locale.Tag) error {
	var added []*Document
	for _, lang := range langs {
		if p.Language(lang) == nil {
			d := &Document{Lang: lang, Path: p.Config.POPath(string(lang))}
			added = append(added, d)
			p.insert(d)
		}
	}
	return p.readLanguages(added)
}

// readLanguages reads the files even if there is no catalog, so that their faults are reported too.
func (p *Project) readLanguages(documents []*Document) error {
	_, err := parallel.Try(lists.Filter(documents, func(d *Document) bool { return d.linkedTo == nil }), func(d *Document) (*Document, error) {
		if err := d.read(); err != nil || p.Template == nil {
			return d, err
		}
		return d, p.update(d)
	})
	for _, d := range documents {
		if original := d.linkedTo; original != nil {
			d.Exists = original.Exists
			d.File = original.File
			d.Sheet = original.Sheet
			d.Updated = original.Updated
		}
	}
	return err
}
