package mangen

import (
	"regexp"
	"strings"
)

// sentenceEnd is cautious, since a NAME line may be too long but must not stop
// at "e.g." or "z. B.". It wants a word of four letters before a period, and no
// small letter or digit after it.
var sentenceEnd = regexp.MustCompile(`[\pL\pM]{4}[)"']?\. [^\p{Ll}\pN]|。.`)

// firstSentence leaves the period off, as a NAME line does. A translation is cut
// only if it seems to have as many sentences as its English.
func firstSentence(text, english string) string {
	ends := sentenceEnd.FindAllStringIndex(text, -1)
	if len(ends) > 0 && len(ends) == len(sentenceEnd.FindAllStringIndex(english, -1)) {
		start := ends[0][0]
		return text[:start+strings.IndexAny(text[start:], ".。")]
	}
	if strings.HasSuffix(text, "..") {
		return text
	}
	return strings.TrimSuffix(strings.TrimSuffix(text, "."), "。")
}
