package project

import (
	"cmp"
	"maps"
	"slices"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/harvest"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/translate"
)

// An Import is what one file gave to one language.
type Import struct {
	From   string
	Into   *Document
	Report translate.Report

	offer   *translate.Offer
	garbled []string
}

// Import fills in translations from other files; where two translate a text,
// the earlier wins. A lang other than "" settles the files' language.
func (p *Project) Import(paths []string, lang locale.Tag) ([]Import, error) {
	harvester := harvest.New(cmp.Or(p.Catalog.Program, new(catalog.Program)).Name, p.Texts)
	imports := make([]Import, len(paths))
	langs := make([]locale.Tag, len(paths))
	err := inParallel(len(paths), func(i int) error {
		f, err := po.ReadExcerpt(paths[i], func(e *po.Entry) bool { return harvester.MayUse(e) || p.Template.MayImport(e) })
		if err != nil {
			return err
		}
		langs[i], err = p.identify(f, f, lang)
		rows, garbled := harvester.Read(f)
		imports[i] = Import{From: paths[i], offer: p.Template.For(langs[i]).Offer(f, rows...), garbled: garbled}
		return err
	})
	if err != nil {
		return nil, err
	}
	if err := p.Add(langs...); err != nil {
		return nil, err
	}
	p.fill(imports, langs)
	return imports, p.updateStoredTemplate()
}

// fill works on several files at once, but on one file's imports in order.
func (p *Project) fill(imports []Import, langs []locale.Tag) {
	byFile := make(map[*po.File][]*Import)
	for i := range imports {
		imports[i].Into = p.Language(langs[i])
		file := imports[i].Into.File
		byFile[file] = append(byFile[file], &imports[i])
	}
	queues := slices.Collect(maps.Values(byFile))
	eachInParallel(len(queues), func(q int) {
		d := queues[q][0].Into
		_, ruleErr := d.Sheet.PluralRule()
		hasOwnRule := d.Exists && ruleErr == nil
		for _, i := range queues[q] {
			if !hasOwnRule {
				hasOwnRule = d.Sheet.AdoptRule(i.offer)
			}
			i.Report = i.Into.Sheet.Import(i.offer)
			i.Report[translate.Garbled] = i.garbled
			p.completeHeader(i.Into)
		}
	})
}
