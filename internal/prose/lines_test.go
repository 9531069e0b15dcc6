package prose_test

import (
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/prose"
)

func TestLines(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "",
		"one\ntwo  words\n":          "one two words",
		"\n\none\n \n\ntwo\n\n":      "one||two",
		"try:\n  a  b \r\n\tc\td\ne": "try:|  a  b|        c       d|e",
	} {
		if got := strings.Join(prose.Lines(text), "|"); got != want {
			t.Errorf("Lines(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestUsages(t *testing.T) {
	for text, want := range map[string]string{"": "", "A  B\n": "A B", "A\n --list": "A|--list", "\nA": "|A"} {
		if got := strings.Join(prose.Usages(text), "|"); got != want {
			t.Errorf("Usages(%q) = %q, want %q", text, got, want)
		}
	}
}
