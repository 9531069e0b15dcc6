package lint

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/suggest"
	"github.com/paramcat/paramcat/internal/translate"
)

// Translations returns the findings in a language's live translations.
func (l *Linter) Translations(lang locale.Tag, view *translate.View) Findings {
	var findings Findings
	if declared, err := locale.Parse(new(view.File.Header()).Get("Language")); err == nil && declared.Base() != lang.Base() {
		findings = append(findings, Finding{Diagnostic: diag.Warningf(view.File.HeaderPosition("Language"), WrongLanguage,
			"the header says %s, but the file is used for %s", declared, lang).WithHint("mend the header, or rename the file")})
	}
	byText := make(map[string]*po.Entry)
	for _, e := range view.Entries {
		text := translate.Shown(e)
		if text == "" {
			continue
		}
		found := slices.Concat(view.FaultOf(e), l.alteredNames(e.ID, text), changedNumbers(e.ID, text), edgeNewlines(e))
		if first := byText[prose.Gist(text)]; first == nil {
			byText[prose.Gist(text)] = e
		} else if meaning(first.ID) != meaning(e.ID) {
			found.Add(diag.Warningf(diag.Position{}, SameTranslation, "line %d has the same translation, for different English", view.File.TextPosition(first).Line).
				WithHint("that one is for %q, and this for %q", prose.Reflow(first.ID), prose.Reflow(e.ID)))
		}
		for _, d := range found {
			d.Position = view.File.TextPosition(e)
			findings = append(findings, Finding{Diagnostic: d, Entry: e})
		}
	}
	return append(findings, l.misspeltOverrides(view)...).Unsilenced(view)
}

// mostSuspects is how many names of one entry are compared with every word of it.
const mostSuspects = 20

func (l *Linter) alteredNames(english, translation string) diag.Diagnostics {
	var found diag.Diagnostics
	source, target := terms(withoutSynopsis(english, translation)), terms(translation)
	suspects := slices.DeleteFunc(without(source, target), func(term string) bool {
		return !isOption(term) && !l.looksLikeParameter(term) && !strings.Contains(term, "_")
	})
	slices.Sort(suspects)
	suspects, strangers := slices.Compact(suspects), without(target, source)
	for _, term := range suspects[:min(len(suspects), mostSuspects)] {
		if hasTerm(target, term) {
			continue
		}
		typed := isOption(term) || l.params[term] != nil
		d := diag.Warningf(diag.Position{}, AlteredName, "%s is missing from the translation", term)
		if altered := suggest.Nearest(term, strangers); altered != "" && (typed || strings.Count(altered, "-") == strings.Count(term, "-")) {
			d.Message = term + " has become " + altered + " in the translation"
		} else if !typed {
			continue // words that only may be a name can be translated
		}
		found.Add(d.WithHint("copy the name from the English, letter for letter"))
	}
	return found
}

// withoutSynopsis drops a leading "--param=NAME=[...]" from the English if the
// translator did, since help shows the name and the choices anyway.
func withoutSynopsis(english, translation string) string {
	if _, rest, found := strings.Cut(english, " "); found && strings.HasPrefix(english, "--param=") && !strings.Contains(translation, "--param") {
		return rest
	}
	return english
}

func changedNumbers(english, translation string) diag.Diagnostics {
	source := numbers(withoutSynopsis(english, translation))
	if len(source) == 0 {
		return nil
	}
	target := numbers(translation)
	lost, gained := without(source, target), without(target, source)
	var d diag.Diagnostic
	switch {
	case len(lost) > 0 && len(gained) > 0:
		d = diag.Warningf(diag.Position{}, ChangedNumber, "the number %s has become %s in the translation", lost[0], gained[0])
	case slices.ContainsFunc(lost, func(n string) bool { return len(n) > 1 }): // a small one may be spelt out
		d = diag.Warningf(diag.Position{}, ChangedNumber, "the translation lacks the number %s", strings.Join(lost, " and "))
	default:
		return nil
	}
	return diag.Diagnostics{d.WithHint("the English is %q", prose.Reflow(english))}
}

func edgeNewlines(e *po.Entry) diag.Diagnostics {
	if strings.HasPrefix(e.ID, "\n") == strings.HasPrefix(e.Text, "\n") && strings.HasSuffix(e.ID, "\n") == strings.HasSuffix(e.Text, "\n") {
		return nil
	}
	return diag.Diagnostics{diag.Warningf(diag.Position{}, EdgeNewline, "only one of the English and the translation starts or ends with a newline").
		WithHint("make them agree, or msgfmt will refuse the file")}
}
