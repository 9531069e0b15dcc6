package suggest_test

import (
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/runtime/suggest"
)

func TestNearest(t *testing.T) {
	candidates := []string{"max-depth", "max-width", "size", "side"}
	for word, want := range map[string]string{
		"max-dept": "max-depth", "MAX_WIDTH": "max-width", "max-wdith": "max-width", "sire": "size", "maximum": "", "s": "", "": "",
		strings.Repeat("max-depth", 99): "",
	} {
		if got := suggest.Nearest(word, candidates); got != want {
			t.Errorf("%.20q: got %q, want %q", word, got, want)
		}
	}
}

func TestWithinCountsEachSortOfEditOnce(t *testing.T) {
	for other, edits := range map[string]int{"word": 0, "wor": 1, "sword": 1, "ward": 1, "wrod": 1, "owdr": 2, "": 4} {
		if !suggest.Within(edits, "word", other) || suggest.Within(edits-1, "word", other) {
			t.Errorf("%q should be %d edits away", other, edits)
		}
	}
}
