package locale

import (
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
)

// everydayWords are codes of languages too, but in a path they are rarely meant so.
var everydayWords = strings.Fields("bin del io man min new to")

// isCommon reports whether software is translated into the language. Most
// strings of three letters, such as "gcc", "src" and "tmp", are language codes.
func (t Tag) isCommon() bool {
	if t.PluralForms() != "" {
		return true
	}
	base := string(t.Base())
	tag := language.Make(base)
	return tag.String() == base && display.English.Languages().Name(tag) != "" && !slices.Contains(everydayWords, base)
}

// hasUnknownTerritory tells a name such as de_v2 from one such as de_AT.
func (t Tag) hasUnknownTerritory() bool {
	name, _, _ := strings.Cut(string(t), "@")
	_, territory, hasTerritory := strings.Cut(name, "_")
	region, err := language.ParseRegion(territory)
	return hasTerritory && (err != nil || !region.IsCountry() && !region.IsGroup())
}

// InPath returns the languages that a file's path may name, the likeliest
// first: as in de.po, DOMAIN-de.po, de/DOMAIN.po and de/LC_MESSAGES/DOMAIN.mo.
func InPath(path string) []Tag {
	dir, file := filepath.Split(path)
	folder := filepath.Base(dir)
	if folder == "LC_MESSAGES" {
		return commonAmong(filepath.Base(filepath.Dir(filepath.Clean(dir))))
	}
	stem := strings.TrimSuffix(file, filepath.Ext(file))
	endings := []string{stem}
	for i, c := range stem {
		if strings.ContainsRune("-_.", c) {
			endings = append(endings, stem[i+1:])
		}
	}
	tags := commonAmong(endings...)
	if len(tags) == 0 {
		return commonAmong(folder)
	}
	// In pt_BR.po, BR is the territory and not Breton.
	if strings.HasSuffix(stem, strings.TrimPrefix(string(tags[0]), string(tags[0].Base()))) {
		return tags[:1]
	}
	return tags
}

func commonAmong(names ...string) []Tag {
	var tags []Tag
	for _, name := range names {
		if tag, err := Parse(name); err == nil && tag.isCommon() && !tag.hasUnknownTerritory() {
			tags = append(tags, tag)
		}
	}
	return tags
}

// ParseLoosely is [Parse] for a header, where tools write territories that do
// not exist. For a name such as kab_KAB, it returns just the language.
func ParseLoosely(name string) (Tag, error) {
	tag, err := Parse(name)
	if err == nil {
		return tag, nil
	}
	base, territory, _ := strings.Cut(strings.ReplaceAll(name, "-", "_"), "_")
	if !isWord(territory, 2, 8) {
		return "", err
	}
	return Parse(base)
}

// IsHome reports whether a tag names the territory that its language implies,
// as de_DE does. Portuguese and Chinese imply none, since each has two standards.
func (t Tag) IsHome() bool {
	base := t.Base()
	region, _ := language.Make(string(base)).Region()
	return base != "pt" && base != "zh" && string(t) == string(base)+"_"+region.String()
}
