package parser

import "strings"

// A Language is a user's languages, in order of preference. Each message is
// shown in the first that has it, or else in English. The zero value is English.
type Language struct {
	list string
}

// ParseLanguage reads a list of locale names in the form of GNU gettext's
// LANGUAGE variable, such as "es_MX:de". It also understands "zh-Hans-CN".
func ParseLanguage(list string) Language { return Language{list} }

// LanguageFromEnv returns the language that GNU gettext would choose from
// LANGUAGE, LC_ALL, LC_MESSAGES and LANG; pass it os.Getenv. The locale need
// not be installed. One with a charset other than UTF-8 gets English. On
// Windows, if none of the last three is set, the user's settings stand in.
func LanguageFromEnv(getenv func(string) string) Language {
	messages := localeFor("LC_MESSAGES", getenv)
	//paramcat:only languages
	if messages == "" {
		messages = systemLanguages()
	}
	if messages == "" || messages == "C" || messages == "POSIX" || !showsUTF8(messages) || !showsUTF8(localeFor("LC_CTYPE", getenv)) {
		return Language{}
	}
	return Language{orElse(getenv("LANGUAGE"), messages)}
}

func localeFor(category string, getenv func(string) string) string {
	return orElse(getenv("LC_ALL"), orElse(getenv(category), getenv("LANG")))
}

// Names returns the names of the translations to try, best first: for
// "es_MX:de" they are es_MX, es and de.
func (l Language) Names() []string {
	var names []string
	for _, entry := range strings.Split(l.list, ":") {
		if entry == "" {
			continue
		}
		name := splitLocale(entry)
		if !showsUTF8(entry) || name.territory == "" && (name.base == "C" || name.base == "POSIX") {
			break
		}
		names = append(names, name.forms()...)
		//paramcat:only languages
		if other := otherCode(name.base); other != "" {
			name.base = other
			names = append(names, name.forms()...)
		}
		if strings.EqualFold(name.base, "en") {
			break
		}
	}
	return names
}

// A localeName is the parts of "base_Script_TERRITORY.charset@modifier".
type localeName struct {
	base, script, territory, modifier string
}

func splitLocale(entry string) localeName {
	var n localeName
	entry, n.modifier, _ = strings.Cut(entry, "@")
	entry, _, _ = strings.Cut(entry, ".")
	n.base, n.territory, _ = strings.Cut(strings.ReplaceAll(entry, "-", "_"), "_")
	if script, territory, _ := strings.Cut(n.territory, "_"); len(script) == len("Latn") {
		n.script = strings.ToLower(script)
		n.territory = territory
	}
	n.territory = strings.ToUpper(n.territory)
	return n
}

// forms returns the names that would serve, best first.
func (n localeName) forms() []string {
	//paramcat:only scripts
	if n.script != "" || n.modifier != "" {
		return n.scriptForms()
	}
	if n.territory == "" {
		return []string{strings.ToLower(n.base)}
	}
	return []string{strings.ToLower(n.base) + "_" + n.territory, strings.ToLower(n.base)}
}

// showsUTF8 reports whether a locale name has UTF-8 as its charset, or none.
func showsUTF8(name string) bool {
	name, _, _ = strings.Cut(name, "@")
	_, charset, _ := strings.Cut(name, ".")
	return charset == "" || strings.EqualFold(charset, "utf-8") || strings.EqualFold(charset, "utf_8") || strings.EqualFold(charset, "utf8")
}
