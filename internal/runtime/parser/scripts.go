package parser

import (
	"slices"
	"strings"
)

// scriptForms drops the territory first, and then the modifier. Locales name a
// script by a modifier, or for Chinese by a territory.
func (n localeName) scriptForms() []string {
	plain := localeName{base: n.base, territory: n.territory}.forms()
	switch {
	case n.script == "hans":
		plain = n.chineseForms("CN", "SG")
	case n.script == "hant":
		plain = n.chineseForms("TW", "HK", "MO")
	case n.modifier == "":
		n.modifier = modifierOf(n.script)
	}
	var forms []string
	for i := 0; i < len(plain) && n.modifier != ""; i++ {
		forms = append(forms, plain[i]+"@"+n.modifier)
	}
	return append(forms, plain...)
}

// chineseForms keeps the user's territory only if it is one that writes their script.
func (n localeName) chineseForms(usual string, others ...string) []string {
	forms := localeName{base: n.base, territory: usual}.forms()
	if slices.Contains(others, n.territory) {
		return append([]string{strings.ToLower(n.base) + "_" + n.territory}, forms...)
	}
	return forms
}

func modifierOf(script string) string {
	return orElse(map[string]string{"latn": "latin", "cyrl": "cyrillic", "deva": "devanagari", "arab": "arabic"}[script], script)
}
