package project

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/translate"
)

// An Import is what one file gave to one language.
type Import struct {
	From   string
	Into   *Document
	Report translate.Report
}

// Import fills in translations from other files; where two have one, the
// earlier wins. A lang other than "" overrides what the files say. The function
// done is called as each file has been read, perhaps from several goroutines.
func (p *Project) Import(paths []string, lang locale.Tag, done func()) ([]Import, error) {
	offers, langs := make([]*translate.Offer, len(paths)), make([]locale.Tag, len(paths))
	err := inParallel(len(paths), func(i int) error {
		defer done()
		f, err := po.Read(paths[i])
		if err != nil {
			return err
		}
		if offers[i], langs[i] = p.Template.Offer(f), lang; lang == "" {
			langs[i], err = languageOf(f)
		}
		return err
	})
	if err == nil {
		err = p.Add(langs...)
	}
	if err != nil {
		return nil, err
	}
	imports := make([]Import, len(paths))
	for i, path := range paths {
		d := p.Language(langs[i])
		imports[i] = Import{path, d, p.Template.Import(d.File, offers[i])}
		d.completeHeader(p.Name())
	}
	return imports, nil
}

// languageOf takes the language from a file's header, or else from its path.
func languageOf(f *po.File) (locale.Tag, error) {
	const hint = "name the language with --lang"
	header := f.Header()
	if name := header.Get("Language"); name != "" {
		lang, err := locale.Parse(strings.Clone(name))
		if err != nil {
			return "", diag.Errorf(f.HeaderPosition("Language"), "the Language header is wrong: %v", err).WithHint("mend it, or %s", hint)
		}
		return lang, nil
	}
	absolute, _ := filepath.Abs(f.Name()) // on failure, the path as given may do
	parts := strings.Split(filepath.ToSlash(cmp.Or(absolute, f.Name())), "/")
	slices.Reverse(parts)
	// Names such as "gcc", "src" and "tmp" are codes of languages too, but not
	// of ones that software is translated into.
	candidates := []string{strings.TrimSuffix(parts[0], filepath.Ext(parts[0]))}
	if len(parts) > 2 && parts[1] == "LC_MESSAGES" {
		candidates = parts[2:3]
	} else if len(parts) > 1 {
		candidates = append(candidates, parts[1])
	}
	for _, name := range candidates {
		if lang, err := locale.Parse(name); err == nil && lang.Common() {
			return lang, nil
		}
	}
	return "", diag.Errorf(f.Position(nil), "neither the header nor the path says which language this is").WithHint(hint)
}
