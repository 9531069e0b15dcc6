package project

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/po"
)

// identify returns the language to file another file's translations under.
// The file's name decides if the header has the same language or none. Where name
// and header disagree, the user must choose with --lang.
// The header is that of describer, which is usually the file itself.
func (p *Project) identify(f, describer *po.File, asked locale.Tag) (locale.Tag, error) {
	declared, err := declaredLanguage(describer)
	named := namedLanguage(f.Name(), asked, declared)
	switch {
	case asked != "":
		return asked, checkAsked(f, asked, named, declared)
	case err != nil:
		return "", err
	case named == "" && declared == "":
		return "", diag.Errorf(diag.In(f.Name()), "neither the header nor the path says which language this is").
			WithHint("name the language with --lang")
	case named == "":
		return p.fileUnder(declared), nil
	case declared == "" || declared.Base() == named.Base():
		return named, nil
	default:
		return "", diag.Errorf(f.HeaderPosition("Language"), "the file's name says %s, but its header says %s", named, declared).
			WithHint("say which is right, with --lang %s or --lang %s", named, declared)
	}
}

// fileUnder takes a header's de_DE for de, if the project has de and not de_DE.
func (p *Project) fileUnder(declared locale.Tag) locale.Tag {
	if declared.IsHome() && p.Language(declared) == nil && p.Language(declared.Base()) != nil {
		return declared.Base()
	}
	return declared
}

// identifyCopy is identify for a mailed copy of one of the project's files. It
// starts no language unless --lang asks for it. Where the copy's name gives a language
// that the project lacks, the copy's header decides, or else the base's header.
func (p *Project) identifyCopy(theirs, base *po.File, asked locale.Tag) (locale.Tag, error) {
	describer := theirs
	if theirs.Header().Get("Language") == "" && base != nil {
		describer = base
	}
	lang, err := p.identify(theirs, describer, asked)
	declared, _ := declaredLanguage(describer) // identify reports any failure
	switch {
	case err != nil || asked != "" || p.Language(lang) != nil:
		return lang, err
	case p.Language(p.fileUnder(declared)) != nil:
		return p.fileUnder(declared), nil
	default:
		return "", diag.Errorf(diag.In(theirs.Name()), "this file seems to be in %s, which the project does not have", lang).
			WithHint("name its language with --lang, which also starts a new one")
	}
}

func declaredLanguage(f *po.File) (locale.Tag, error) {
	name := f.Header().Get("Language")
	if name == "" {
		return "", nil
	}
	lang, err := locale.ParseLoosely(strings.Clone(name))
	if err != nil {
		return "", diag.Errorf(f.HeaderPosition("Language"), "the Language header is wrong: %v", err).
			WithHint("mend it, or name the language with --lang")
	}
	return lang, nil
}

// namedLanguage returns the language that a path names, preferring a reading that agrees with asked or declared.
func namedLanguage(path string, asked, declared locale.Tag) locale.Tag {
	absolute, _ := filepath.Abs(path) // on failure, the path as given may do
	readings := locale.InPath(cmp.Or(absolute, path))
	if len(readings) == 0 {
		return ""
	}
	agreeing := slices.IndexFunc(readings, func(t locale.Tag) bool { return t.Base() == asked.Base() || t.Base() == declared.Base() })
	return readings[max(agreeing, 0)]
}

func checkAsked(f *po.File, asked, named, declared locale.Tag) error {
	if named == "" && declared == "" || asked.Base() == named.Base() || asked.Base() == declared.Base() {
		return nil
	}
	var claims []string
	if named != "" {
		claims = append(claims, "the file's name says "+string(named))
	}
	if declared != "" {
		claims = append(claims, "the header says "+string(declared))
	}
	return diag.Errorf(f.HeaderPosition("Language"), "--lang says %s, but %s", asked, strings.Join(claims, ", and ")).
		WithHint("if the file really is in %s, rename it to %[1]s%s", asked, filepath.Ext(f.Name()))
}
