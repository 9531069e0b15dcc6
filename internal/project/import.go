package project

import (
	"cmp"
	"maps"
	"slices"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/harvest"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/parallel"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/translate"
)

// An Import is what one file gave to one language.
type Import struct {
	From   string
	Into   *Document
	Report translate.Report

	lang    locale.Tag
	offer   *translate.Offer
	garbled []string
}

// Import fills in translations from other files; where two translate a text,
// the earlier wins. A lang other than "" settles the files' language.
func (p *Project) Import(paths []string, lang locale.Tag) ([]*Import, error) {
	harvester := harvest.New(cmp.Or(p.Catalog.Program, new(catalog.Program)).Name, p.Texts)
	imports, err := parallel.Try(paths, func(path string) (*Import, error) {
		f, err := po.ReadExcerpt(path, func(e *po.Entry) bool { return harvester.MayUse(e) || p.Template.MayImport(e) })
		if err != nil {
			return nil, err
		}
		into, err := p.identify(f, f, lang)
		rows, garbled := harvester.Read(f)
		return &Import{From: path, lang: into, offer: p.Template.For(into).Offer(f, rows...), garbled: garbled}, err
	})
	if err != nil {
		return nil, err
	}
	if err := p.Add(lists.Map(imports, func(i *Import) locale.Tag { return i.lang })...); err != nil {
		return nil, err
	}
	byFile := make(map[*po.File][]*Import)
	for _, i := range imports {
		i.Into = p.Language(i.lang)
		byFile[i.Into.File] = append(byFile[i.Into.File], i)
	}
	parallel.Map(slices.Collect(maps.Values(byFile)), p.fill)
	return imports, p.updateStoredTemplate()
}

// fill takes one file's imports in order, and returns that file.
func (p *Project) fill(imports []*Import) *Document {
	d := imports[0].Into
	_, ruleErr := d.Sheet.PluralRule()
	hasOwnRule := d.Exists && ruleErr == nil
	for _, i := range imports {
		if !hasOwnRule {
			hasOwnRule = d.Sheet.AdoptRule(i.offer)
		}
		i.Report = i.Into.Sheet.Import(i.offer)
		i.Report[translate.Garbled] = i.garbled
		p.completeHeader(i.Into)
	}
	return d
}
