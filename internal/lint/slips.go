package lint

import (
	"slices"
	"strings"
	"unicode"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/translate"
)

// The rules in this file are about work that was pasted, left undone or mistyped.

func sameTranslations(pairs []*pair) {
	firsts := make(map[string]*pair)
	for _, p := range pairs {
		gist := prose.Gist(p.text)
		if first := firsts[gist]; first == nil {
			firsts[gist] = p
		} else if first.entry != p.entry && meaning(first.english) != meaning(p.english) {
			p.mistakes.Add(warning(SameTranslation, "%s has the same translation, for different English", first.name).
				WithHint("that one is for %q, and this for %q", first.english, p.english))
		}
	}
}

func leftInEnglish(p *pair) {
	if p.entry.IsEnglishCopy() {
		p.mistakes.Add(warning(translate.LeftInEnglish, "the translation is the English, so it counts as missing").
			WithHint("translate it or, if the English is right, add the flag ignore-%s", translate.LeftInEnglish))
	}
}

func unfinished(p *pair) {
	source := p.englishWords
	mark := ""
	for _, word := range lists.Without(p.textWords, source) {
		isSpanishForAll := word == "TODO" && slices.Contains(source, "ALL")
		if slices.Contains([]string{"TODO", "FIXME", "TBD", "XXX"}, word) && !isSpanishForAll {
			mark = word
		}
	}
	if len(source) > 0 && len(p.textWords) == 0 {
		mark = p.text
	}
	if mark != "" {
		p.mistakes.Add(warning(Unfinished, "users would read %q", mark).WithHint("finish the translation, or mark it fuzzy"))
	}
}

func doubledPercent(p *pair) {
	if strings.Contains(p.text, "%%") && !strings.Contains(p.english, "%%") && !p.isFormat() {
		p.mistakes.Add(warning(DoubledPercent, "users would see both signs of %%%%").WithHint("write one; the text is not a format string"))
	}
}

func edgeNewlines(p *pair) {
	e := p.entry
	form := e.Forms[p.form]
	if strings.HasPrefix(e.ID, "\n") != strings.HasPrefix(form, "\n") || strings.HasSuffix(e.ID, "\n") != strings.HasSuffix(form, "\n") {
		p.mistakes.Add(warning(EdgeNewline, "only one of the English and the translation starts or ends with a newline").
			WithHint("make them agree, or msgfmt will refuse the file"))
	}
}

// unbrokenText warns once for a file, at the first entry that lacks word breaks.
func unbrokenText(pairs []*pair) {
	unbroken := lists.Filter(pairs, func(p *pair) bool { return slices.ContainsFunc(p.textWords, isUnbroken) })
	if len(unbroken) > 0 {
		unbroken[0].mistakes.Add(warning(NoWordBreaks, "help may be cut inside a word, since the text does not show where words end").
			WithHint("put a zero-width space, U+200B, between words; entries that need it: %d", len(unbroken)))
	}
}

// isUnbroken reports whether a run of letters may be wider than a column of
// help, in a script that only a dictionary can divide into words.
func isUnbroken(run string) bool {
	const narrowestColumn = 36
	cells := 0
	for _, c := range run {
		if unicode.In(c, dictionaryScripts...) && !unicode.Is(unicode.Mn, c) {
			cells++
		}
	}
	return cells > narrowestColumn
}
