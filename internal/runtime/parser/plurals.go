package parser

import (
	"strconv"
	"strings"
)

const formSeparator = "\x1f"

// SayCounted is Say for a plural, whose English is its two forms.
func (t *table) SayCounted(lang Language, english string, count int, pairs ...string) string {
	n := uint64(max(int64(count), -int64(count)))
	form := strings.Split(english, formSeparator)[pluralBit(n != 1)]
	if l, text := t.Chain(lang).message(english); l != nil {
		if forms := strings.Split(text, formSeparator); l.PluralForm(n) < uint64(len(forms)) {
			form = forms[l.PluralForm(n)]
		}
	}
	return fillEscaped(form, append(pairs, "count", strconv.Itoa(count)))
}

func pluralBit(holds bool) uint64 { return uint64(bitOf(holds)) }
