package locale_test

import (
	"testing"

	"github.com/paramcat/paramcat/internal/locale"
)

func TestParse(t *testing.T) {
	for name, want := range map[string]locale.Tag{
		"de": "de", "PT-br": "pt_BR", "de_DE.UTF-8": "de_DE", "es-419": "es_419", "fil_PH": "fil_PH",
		"sr@Latin": "sr@latin", "sr-Latn": "sr@latin", "zh_Hant": "zh_TW",
		"": "", "../x": "", "de/../..": "", "de@../x": "", "pl_old": "", "German": "",
	} {
		if got, err := locale.Parse(name); got != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q and %v, want %q", name, got, err, want)
		}
	}
}
