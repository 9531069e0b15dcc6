package mangen

import (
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
