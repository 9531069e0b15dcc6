package parser

import "strings"

// A Language is a user's languages, in order of preference. Each message is
// shown in the first that has it, or else in English. The zero value is English.
type Language struct {
	list string
}

// ParseLanguage reads a list of locale names in the form of GNU gettext's
// LANGUAGE variable, such as "es_MX:de". It also understands "pt-BR".
func ParseLanguage(list string) Language { return Language{list} }

// LanguageFromEnv returns the language that GNU gettext would choose from
// LANGUAGE, LC_ALL, LC_MESSAGES and LANG; pass it os.Getenv. The locale need
// not be installed. One with a charset other than UTF-8 gets English.
func LanguageFromEnv(getenv func(string) string) Language {
	localeFor := func(category string) string {
		for _, variable := range [...]string{"LC_ALL", category, "LANG"} {
			if value := getenv(variable); value != "" {
				return value
			}
		}
		return "C"
	}
	messages := localeFor("LC_MESSAGES")
	if messages == "C" || messages == "POSIX" || !showsUTF8(messages) || !showsUTF8(localeFor("LC_CTYPE")) {
		return Language{}
	}
	if list := getenv("LANGUAGE"); list != "" {
		return Language{list}
	}
	return Language{messages}
}

// Names returns the names of the translations to try, best first: for
// "es_MX:de" they are es_MX, es and de.
func (l Language) Names() []string {
	var names []string
	for _, entry := range strings.Split(l.list, ":") {
		if entry == "" {
			continue
		}
		name, modifier, _ := strings.Cut(entry, "@")
		name, _, _ = strings.Cut(name, ".")
		if name == "C" || name == "POSIX" || !showsUTF8(entry) {
			break
		}
		base, territory, _ := strings.Cut(strings.ReplaceAll(name, "-", "_"), "_")
		forms := []string{strings.ToLower(base)}
		if territory != "" {
			forms = []string{forms[0] + "_" + strings.ToUpper(territory), forms[0]}
		}
		if modifier != "" {
			for _, form := range forms {
				names = append(names, form+"@"+modifier)
			}
		}
		names = append(names, forms...)
		if equalFolded(base, "en") {
			break
		}
	}
	return names
}

// showsUTF8 reports whether a locale name has UTF-8 as its charset, or none.
func showsUTF8(name string) bool {
	name, _, _ = strings.Cut(name, "@")
	_, charset, _ := strings.Cut(name, ".")
	return charset == "" || equalFolded(charset, "utf-8") || equalFolded(charset, "utf8")
}

func equalFolded(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := 0; i < len(a); i++ {
		if fold(a[i]) != fold(b[i]) {
			return false
		}
	}
	return true
}

// fold makes upper and lower case alike, and '_' and '-'.
func fold(c byte) byte {
	switch {
	case 'A' <= c && c <= 'Z':
		return c - 'A' + 'a'
	case c == '_':
		return '-'
	default:
		return c
	}
}
