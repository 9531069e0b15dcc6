package lint

import (
	"slices"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/translate"
)

// A pair is one form of a live translation and its English, each on one line.
type pair struct {
	name, english, text     string
	englishWords, textWords []string
	wholeWords              []string        // of the text, with their hyphens
	stems                   map[string]bool // of those
	entry                   *translate.Entry
	form                    int
	mistakes                diag.Diagnostics // the rules add them, with no position
}

func newPair(e *translate.Entry, form int, english, text string) *pair {
	english = withoutSynopsis(prose.Reflow(english), text)
	p := &pair{name: e.Name(), english: english, text: text, entry: e, form: form}
	p.englishWords = words(english)
	p.textWords = words(text)
	p.wholeWords = wholeWords(text)
	p.stems = make(map[string]bool, len(p.wholeWords))
	for _, word := range p.wholeWords {
		for _, stem := range stems(word) {
			p.stems[stem] = true
		}
	}
	return p
}

func warning(code diag.Code, format string, args ...any) diag.Diagnostic {
	return diag.Warningf(diag.Position{}, code, format, args...)
}

// quote adds a warning that has the English as its hint.
func (p *pair) quote(code diag.Code, format string, args ...any) {
	p.mistakes.Add(warning(code, format, args...).WithHint("the English is %q", p.english))
}

func pairsOf(sheet *translate.Sheet) []*pair {
	var pairs []*pair
	rule, _ := sheet.PluralRule() // a fault tells of a broken rule
	for _, e := range sheet.Entries() {
		for form, text := range e.Shown() {
			english := e.ID
			if e.Plural != "" && rule.Form(1) != uint64(form) {
				english = e.Plural
			}
			if text != "" {
				pairs = append(pairs, newPair(e, form, english, text))
			}
		}
	}
	return pairs
}

// Translations returns the findings in a language's live translations.
func (l *Linter) Translations(lang locale.Tag, sheet *translate.Sheet) Findings {
	pairs := pairsOf(sheet)
	for _, p := range pairs {
		l.alteredNames(p)
		l.translatedChoices(p)
		changedNumbers(p)
		changedDirectives(p)
		l.englishValueWords(p, sheet)
		leftInEnglish(p)
		unfinished(p)
		doubledPercent(p)
		edgeNewlines(p)
	}
	alteredAcronyms(pairs, sheet.Entries())
	contradictions(pairs)
	sameTranslations(pairs)
	unbrokenText(pairs)
	findings := About(lang, slices.Concat(wrongLanguage(lang, sheet.File), l.misspeltOverrides(sheet)))
	type subject struct {
		entry   *translate.Entry
		message string
	}
	isTold := make(map[subject]bool) // a plural's forms often share a mistake
	tell := func(e *translate.Entry, text string, d diag.Diagnostic) {
		start := sheet.TextPosition(e)
		d.Position = diag.Position{File: start.File, Line: start.Line, Source: text}
		d.Message = e.Name() + ": " + d.Message
		if !isTold[subject{e, d.Message}] {
			isTold[subject{e, d.Message}] = true
			findings = append(findings, Finding{Diagnostic: d, Lang: lang, Entry: e})
		}
	}
	for _, e := range sheet.Entries() {
		if d := sheet.FaultOf(e); d != nil {
			tell(e, e.Shown().String(), *d)
		}
	}
	for _, p := range pairs {
		for _, d := range p.mistakes {
			tell(p.entry, p.text, d)
		}
	}
	return findings.Unsilenced(sheet)
}

func wrongLanguage(lang locale.Tag, f *po.File) diag.Diagnostics {
	declared, _ := locale.Parse(f.Header().Get("Language")) // a header that names no language cannot disagree
	if declared == "" || declared.Base() == lang.Base() {
		return nil
	}
	d := diag.Warningf(f.HeaderPosition("Language"), WrongLanguage, "the header says %s, but the file is used for %s", declared, lang)
	return diag.Diagnostics{d.WithHint("mend the header, or rename the file")}
}
