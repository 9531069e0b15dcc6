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
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/parser"
	"github.com/paramcat/paramcat/internal/textfile"
)

// findDocuments lists the files to read: all, or those that serve a reader.
func (p *Project) findDocuments(reader *parser.Language) error {
	if reader == nil && p.Config.Template != "" {
		p.POT = &Document{Path: p.Config.Resolve(p.Config.Template)}
	}
	if p.Config.PO == "" || reader != nil && len(reader.Names()) == 0 {
		return nil
	}
	names, err := p.matchPattern()
	var problems diag.Diagnostics
	problems.Add(err)
	for _, name := range names {
		pos := diag.In(p.poPath(name))
		lang, err := locale.Parse(name)
		switch first := p.Language(lang); {
		case pos.File == p.Config.Resolve(p.Config.Template):
		case err != nil:
			p.Strays.Add(diag.Warningf(pos, StrayFile, "this file is not used: %v", err).WithHint("rename it, or move it away"))
		case first != nil:
			problems.Add(diag.Errorf(pos, "this file and %s are both for %s", first.Path, lang).
				WithHint("move one away, and bring its work back with 'paramcat import'"))
		case reader == nil || lang.Serves(*reader):
			p.insert(&Document{Lang: lang, Path: pos.File})
		}
	}
	return problems.Err()
}

// StrayFile is the code of the warning about a file that names no language.
const StrayFile diag.Code = "stray-file"

func (p *Project) poPath(name string) string {
	return p.Config.Resolve(strings.Replace(p.Config.PO, config.LangPlaceholder, name, 1))
}

// matchPattern returns what stands for {lang} in the files that match the po
// pattern. A glob would misread brackets in the rest of the path.
func (p *Project) matchPattern() ([]string, error) {
	before, after, _ := strings.Cut(filepath.FromSlash(p.Config.PO), config.LangPlaceholder)
	dir, prefix := filepath.Split(before)
	suffix, _, _ := strings.Cut(after, string(filepath.Separator))
	entries, err := os.ReadDir(p.Config.Resolve(dir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, textfile.Failure(p.Config.Resolve(dir), "read", err)
	}
	var names []string
	for _, entry := range entries {
		name, hasPrefix := strings.CutPrefix(entry.Name(), prefix)
		name, hasSuffix := strings.CutSuffix(name, suffix)
		// Editors and macOS leave hidden files beside the real ones.
		if !hasPrefix || !hasSuffix || strings.HasPrefix(name, ".") {
			continue
		}
		// A file that cannot be reached is for the reader to report.
		if _, err := os.Lstat(p.poPath(name)); err == nil || errors.Is(err, fs.ErrPermission) {
			names = append(names, name)
		}
	}
	return names, nil
}

// Language returns a language's document, or nil.
func (p *Project) Language(lang locale.Tag) *Document {
	if i, found := p.search(lang); found {
		return p.Languages[i]
	}
	return nil
}

func (p *Project) search(lang locale.Tag) (index int, found bool) {
	return slices.BinarySearchFunc(p.Languages, lang, func(d *Document, lang locale.Tag) int { return cmp.Compare(d.Lang, lang) })
}

func (p *Project) insert(d *Document) {
	i, _ := p.search(d.Lang)
	p.Languages = slices.Insert(p.Languages, i, d)
}

// Add gives the project those of the languages that it does not have yet.
func (p *Project) Add(langs ...locale.Tag) error {
	var added []*Document
	for _, lang := range langs {
		if p.Language(lang) == nil {
			added = append(added, &Document{Lang: lang, Path: p.poPath(string(lang))})
			p.insert(added[len(added)-1])
		}
	}
	return inParallel(len(added), func(i int) error { return cmp.Or(added[i].Read(), added[i].Update(p.Template, p.Name())) })
}
