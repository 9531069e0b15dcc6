package plural_test

import (
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/plural"
)

func TestABrokenRuleIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                                                "has no Plural-Forms",
		"nplurals=INTEGER; plural=EXPRESSION;":            "is not in the form",
		"nplurals=0; plural=0;":                           "from 1 to 16",
		"nplurals=2; plural=n;":                           "gives the form 2 for 2",
		"nplurals=2; plural=(n != 1;":                     `has ";" where ")" should be`,
		"nplurals=2; plural=n = 1;":                       `has "=" where ";" should be`,
		"nplurals=2; plural=system(n);":                   "where n or a number should be",
		"nplurals=2; plural=1 / n;":                       "may divide by zero",
		"nplurals=2; plural=n % (1 - 1);":                 "may divide by zero",
		"nplurals=2; plural=" + strings.Repeat("(", 2000): "limit of 1000 bytes",
	} {
		if _, err := plural.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50s: got %v, want %q", text, err, want)
		}
	}
}

func FuzzAGoodRuleGivesAForm(f *testing.F) {
	f.Add("nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : !n + 2 - !n);")
	f.Fuzz(func(t *testing.T, text string) {
		if r, err := plural.Parse(text); err == nil && (r.Form(7) >= uint64(r.Forms) || len(r.Cases(plural.Syntax{})) == 0) {
			t.Errorf("%q is taken", text)
		}
	})
}
