package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/translate"
)

// A pair is a live translation and its English, each on one line.
type pair struct {
	name, english, text     string
	englishWords, textWords []string
	stems                   map[string]bool // of the text
	entry                   *po.Entry
}

func newPair(name string, e *po.Entry, text string) *pair {
	english := withoutSynopsis(prose.Reflow(e.ID), text)
	p := &pair{name: name, english: english, text: text, englishWords: words(withWholeUnits(english)), textWords: words(withWholeUnits(text)), entry: e}
	p.stems = make(map[string]bool, len(p.textWords))
	for _, word := range p.textWords {
		for stem := range stems(word) {
			p.stems[stem] = true
		}
	}
	return p
}

var unitPrefix = regexp.MustCompile(`(?i)\b(kilo|mega|giga|milli|micro)-`)

// withWholeUnits keeps a "kilo-byte" from being read as a byte.
func withWholeUnits(text string) string {
	if !strings.Contains(text, "o-") && !strings.Contains(text, "a-") && !strings.Contains(text, "i-") {
		return text
	}
	return unitPrefix.ReplaceAllString(text, "$1")
}

// A rule returns the mistakes in a pair. The caller gives each mistake its position.
type rule func(*pair) diag.Diagnostics

func warning(code diag.Code, format string, args ...any) diag.Diagnostic {
	return diag.Warningf(diag.Position{}, code, format, args...)
}

// quoting returns a warning that has the English as its hint.
func (p *pair) quoting(code diag.Code, format string, args ...any) diag.Diagnostics {
	return diag.Diagnostics{warning(code, format, args...).WithHint("the English is %q", p.english)}
}

func pairsOf(view *translate.View) []*pair {
	var pairs []*pair
	for _, e := range view.Entries {
		if text := translate.Shown(e); text != "" {
			pairs = append(pairs, newPair(view.NameOf(e), e, text))
		}
	}
	return pairs
}

// Translations returns the findings in a language's live translations.
func (l *Linter) Translations(lang locale.Tag, view *translate.View) Findings {
	pairs := pairsOf(view)
	rules := []rule{
		func(p *pair) diag.Diagnostics { return view.FaultOf(p.entry) },
		l.alteredNames, l.translatedChoices, alteredAcronyms(pairs), changedNumbers, contradictions(pairs),
		sameTranslations(pairs), leftInEnglish(view), unfinished, doubledPercent, edgeNewlines, unbrokenText(pairs),
	}
	findings := slices.Concat(wrongLanguage(lang, view.File), l.misspeltOverrides(view))
	for _, e := range view.Entries {
		for _, d := range view.PluralFaultOf(e) {
			d.Message = view.NameOf(e) + ": " + d.Message
			findings = append(findings, Finding{Diagnostic: d, Entry: e})
		}
	}
	for _, p := range pairs {
		for _, check := range rules {
			for _, d := range check(p) {
				start := view.File.TextPosition(p.entry)
				d.Position = diag.Position{File: start.File, Line: start.Line, Source: p.text}
				d.Message = p.name + ": " + d.Message
				findings = append(findings, Finding{Diagnostic: d, Entry: p.entry})
			}
		}
	}
	for i := range findings {
		findings[i].Lang = lang
	}
	return findings.Unsilenced(view)
}

func wrongLanguage(lang locale.Tag, f *po.File) Findings {
	declared, err := locale.Parse(new(f.Header()).Get("Language"))
	if err != nil || declared.Base() == lang.Base() {
		return nil
	}
	d := diag.Warningf(f.HeaderPosition("Language"), WrongLanguage, "the header says %s, but the file is used for %s", declared, lang)
	return Findings{{Diagnostic: d.WithHint("mend the header, or rename the file")}}
}
