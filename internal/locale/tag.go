// Package locale names languages as gettext does, and knows a few facts about them.
package locale

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// A Tag is a language in the form "ll", "ll_CC" or "ll_CC@modifier". It is
// always safe as part of a file name.
type Tag string

// Parse checks a language name and gives it gettext's spelling. It accepts
// "pt-br" for pt_BR and "sr-Latn" for sr@latin, and drops a charset as in "de_DE.UTF-8".
func Parse(name string) (Tag, error) {
	rest, modifier, hasModifier := strings.Cut(name, "@")
	rest = strings.TrimSuffix(strings.TrimSuffix(rest, ".UTF-8"), ".utf8")
	parts := strings.Split(strings.ToLower(strings.ReplaceAll(rest, "-", "_")), "_")
	_, err := language.ParseBase(parts[0])
	valid := err == nil && (!hasModifier || isWord(modifier, 1, 16))
	subtags := parts[1:]
	script, err := language.ParseScript(cmp.Or(subtags...))
	hasScript := err == nil
	if hasScript {
		subtags = subtags[1:]
	}
	if !valid || len(subtags) > 1 || len(subtags) == 1 && !isTerritory(subtags[0]) {
		return "", fmt.Errorf("%.60q is not a language code such as de, pt_BR or sr@latin", name)
	}
	// No locale names the script that is usual for its language.
	if usual, _ := language.Make(parts[0]).Script(); hasScript && script == usual && parts[0] != "zh" {
		parts = slices.Delete(parts, 1, 2)
	}
	spelling := strings.Join(parts, "_")
	if hasModifier {
		spelling += "@" + strings.ToLower(modifier)
	}
	// This is the name that the generated code looks for first.
	return Tag(parser.ParseLanguage(spelling).Names()[0]), nil
}

// isTerritory takes a code such as BR or 419.
func isTerritory(s string) bool {
	return isWord(s, 2, 2) || len(s) == 3 && strings.Trim(s, "0123456789") == ""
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

// Serves reports whether a user who asks for lang would get the texts in t.
func (t Tag) Serves(lang parser.Language) bool {
	return slices.ContainsFunc(lang.Names(), func(name string) bool { return strings.EqualFold(name, string(t)) })
}

// Fallbacks returns the tag, and then the languages in the same script that stand in for it.
func (t Tag) Fallbacks() []Tag {
	if _, modifier, _ := strings.Cut(string(t), "@"); modifierScripts[modifier] != "" {
		return []Tag{t}
	}
	return lists.Map(parser.ParseLanguage(string(t)).Names(), func(name string) Tag { return Tag(name) })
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
