// Package lint finds the mistakes in help and translations that gettext's own
// checks pass. A false alarm costs as much as a miss, so each rule speaks only
// on strong evidence.
package lint

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/translate"
)

// The codes of the warnings.
const (
	AlteredName       diag.Code = "altered-name"
	AlteredAcronym    diag.Code = "altered-acronym"
	TranslatedChoice  diag.Code = "translated-choice"
	OppositeMeaning   diag.Code = "opposite-meaning"
	ChangedUnit       diag.Code = "changed-unit"
	Unfinished        diag.Code = "unfinished"
	DoubledPercent    diag.Code = "doubled-percent"
	NoWordBreaks      diag.Code = "no-word-breaks"
	ChangedNumber     diag.Code = "changed-number"
	ChangedDirective  diag.Code = "changed-directive"
	EnglishValueWord  diag.Code = "english-value-word"
	SameTranslation   diag.Code = "same-translation"
	EdgeNewline       diag.Code = "edge-newline"
	WrongLanguage     diag.Code = "wrong-language"
	UnusedTranslation diag.Code = "unused-translation"
	StaleMention      diag.Code = "stale-mention"
	SameHelp          diag.Code = "same-help"
	DefaultOutOfRange diag.Code = "default-out-of-range"
)

// A Finding is a diagnostic, and what it is about.
type Finding struct {
	diag.Diagnostic
	Lang  locale.Tag       // for a finding in a language's file
	Entry *translate.Entry // for a finding in a translation
	Param *catalog.Param   // for a finding in a source
}

// Findings is a list of findings.
type Findings []Finding

// About returns diagnostics as findings about a language, which may be "" for none.
func About(lang locale.Tag, problems diag.Diagnostics) Findings {
	return lists.Map(problems, func(d diag.Diagnostic) Finding { return Finding{Diagnostic: d, Lang: lang} })
}

// Diagnostics returns the findings without their subjects.
func (fs Findings) Diagnostics() diag.Diagnostics {
	return lists.Map(fs, func(f Finding) diag.Diagnostic { return f.Diagnostic })
}

// Unsilenced leaves out the warnings that a file silences: on the entry that
// they are about, or on the entry of their parameter.
func (fs Findings) Unsilenced(sheet *translate.Sheet) Findings {
	return slices.DeleteFunc(fs, func(f Finding) bool {
		entry := f.Entry
		if f.Param != nil {
			entry = sheet.Find(translate.HelpText(f.Param)).Entry
		}
		return f.Severity == diag.Warning && entry != nil && entry.HasMark("ignore-"+string(f.Code))
	})
}

// A Linter checks one catalog and its translations.
type Linter struct {
	catalog *catalog.Catalog
	params  map[string]*catalog.Param
	byHelp  map[string][]string // names
	former  map[string]string   // names that are gone, and what they became if that is known
	endings map[string]string   // the last three words or more of a name, and that name
}

// New returns a linter. former maps the names that parameters once had to
// their new names, or to "".
func New(c *catalog.Catalog, former map[string]string) *Linter {
	l := &Linter{catalog: c, params: c.ByName(), former: former, endings: make(map[string]string), byHelp: make(map[string][]string)}
	for i := range c.Params {
		name := c.Params[i].Name
		help := c.Params[i].Help
		l.byHelp[help] = append(l.byHelp[help], name)
		for ending := name; strings.Count(ending, "-") > 2; {
			_, ending, _ = strings.Cut(ending, "-")
			l.endings[ending] = name
		}
	}
	return l
}
