package docgen_test

import (
	"testing"

	"github.com/paramcat/paramcat/internal/gen/docgen"
)

func TestEscapeKeepsTextAndURLs(t *testing.T) {
	for text, want := range map[string]string{
		"1. a_b *c* <d>":                   `1\. a\_b \*c\* \<d\>`,
		"See https://example.com/a_b#c_d.": "See <https://example.com/a_b#c_d>.",
	} {
		if got := docgen.Escape(text); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
