package mangen

import (
	"cmp"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/measure"
)

func TestThaiMayBreakWithOrWithoutMarks(t *testing.T) {
	for text, breaks := range map[string]int{"สูงสุด\u200bของ": 1, strings.Repeat("สูงสุด", 20): 2} {
		if line := textLine(measure.Line(text)); strings.Count(line, `\:`) != breaks || strings.Contains(line, "\u200b") {
			t.Errorf("got %s, want %d places to break", line, breaks)
		}
	}
}

func TestALongURLMayBreakAfterItsSlashes(t *testing.T) {
	got := textLine(measure.Line("See a/b and https://example.org/some/long/path?query"))
	if want := `See a/b and https://\:example.org/\:some/\:long/\:path?\:query` + "\n"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestTheNameLineHasAWholeSentence(t *testing.T) {
	for _, c := range []struct{ english, text, want string }{
		{"Solve a formula. It may take long.", "", "Solve a formula"},
		{"Convert images, e.g. PNG files.", "", "Convert images, e.g. PNG files"},
		{"Compare approx. ten files. Do it fast.", "", "Compare approx. ten files"},
		{"Convert images, e.g. PNG.", "Wandelt Bilder um, bspw. PNG.", "Wandelt Bilder um, bspw. PNG"},
		{"Convert images. Be fast.", "Wandelt z. B. Bilder schnell. Sehr gut.", "Wandelt z. B. Bilder schnell"},
		{"Solve a formula. It may take long.", "式を解く。時間がかかる。", "式を解く"},
	} {
		if got := firstSentence(cmp.Or(c.text, c.english), c.english); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
