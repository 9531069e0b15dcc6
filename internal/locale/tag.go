// Package locale names languages as gettext does, and knows a few facts about them.
package locale

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/paramcat/paramcat/internal/parser"
)

// A Tag is a language in the form "ll", "ll_CC" or "ll_CC@modifier". It is
// always safe as part of a file name.
type Tag string

// Parse checks a language name and gives it gettext's spelling. It accepts
// "pt-br" for pt_BR, and drops a charset as in "de_DE.UTF-8".
func Parse(name string) (Tag, error) {
	rest, modifier, hasModifier := strings.Cut(name, "@")
	rest = strings.TrimSuffix(strings.TrimSuffix(rest, ".UTF-8"), ".utf8")
	parts := strings.Split(strings.ToLower(strings.ReplaceAll(rest, "-", "_")), "_")
	_, err := language.ParseBase(parts[0])
	valid := err == nil && len(parts) <= 3 && (!hasModifier || isWord(modifier, 1, 16))
	for i, part := range parts[1:] {
		if script, err := language.ParseScript(part); err == nil {
			parts[i+1] = script.String()
		} else { // a territory, such as BR or 419
			valid = valid && (isWord(part, 2, 2) || len(part) == 3 && strings.Trim(part, "0123456789") == "")
			parts[i+1] = strings.ToUpper(part)
		}
	}
	if !valid {
		return "", fmt.Errorf("%.60q is not a language code such as de, pt_BR or sr@latin", name)
	}
	tag := strings.Join(parts, "_")
	if hasModifier {
		tag += "@" + strings.ToLower(modifier)
	}
	return cmp.Or(localeNames[tag], Tag(tag)), nil
}

// localeNames respells the tags with a script that translation tools write,
// since no locale is named so and users would never get them.
var localeNames = map[string]Tag{
	"zh_Hans": "zh_CN", "zh_Hans_CN": "zh_CN", "zh_Hant": "zh_TW", "zh_Hant_TW": "zh_TW", "zh_Hant_HK": "zh_HK",
	"sr_Cyrl": "sr", "sr_Latn": "sr@latin", "be_Latn": "be@latin", "uz_Cyrl": "uz@cyrillic",
}

func isWord(s string, shortest, longest int) bool {
	const alphanumeric = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	return shortest <= len(s) && len(s) <= longest && strings.Trim(s, alphanumeric) == ""
}

// Base returns the language without its territory and modifier.
func (t Tag) Base() Tag {
	if end := strings.IndexAny(string(t), "_@"); end >= 0 {
		return t[:end]
	}
	return t
}

// Serves reports whether a user of a language would get this one's texts.
func (t Tag) Serves(lang parser.Language) bool {
	return slices.ContainsFunc(lang.Names(), func(name string) bool { return strings.EqualFold(name, string(t)) })
}

var modifierScripts = map[string]string{"latin": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva", "arabic": "Arab"}

// BCP47 returns the tag as HTML spells it, such as "sr-Latn-RS".
func (t Tag) BCP47() string {
	name, modifier, _ := strings.Cut(string(t), "@")
	parts := strings.Split(name, "_")
	if script := modifierScripts[modifier]; script != "" {
		parts = slices.Insert(parts, 1, script)
	}
	return strings.Join(parts, "-")
}

// Name returns the language's name in English, or else the tag.
func (t Tag) Name() string {
	if plain, modifier, found := strings.Cut(string(t), "@"); found {
		return Tag(plain).Name() + ", " + modifier
	}
	if name := display.English.Tags().Name(language.Make(t.BCP47())); name != "" {
		return name
	}
	return string(t)
}

// RightToLeft reports whether the language is written from right to left.
func (t Tag) RightToLeft() bool {
	script, _ := language.Make(t.BCP47()).Script()
	return slices.Contains([]string{"Adlm", "Arab", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa"}, script.String())
}
