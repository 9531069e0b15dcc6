package layout_test

import (
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/measure"
	"github.com/paramcat/paramcat/internal/runtime/layout"
)

func TestParagraphsWrap(t *testing.T) {
	for text, want := range map[string]string{
		"one two three four":     "one two|three four|",
		"exactly 10":             "exactly 10|",
		"a max-inline-insns b":   "a|max-inline-insns|b|",
		"ééééééééééé":            "éééééééééé|é|",
		"日本語の文は、空白なしで折れる":        "日本語の文|は、空白な|しで折れる|",
		"e\u0301e\u0301 1234567": "e\u0301e\u0301 1234567|",
	} {
		page := layout.NewPage(10)
		page.Paragraph(measure.Line(text))
		if got := strings.ReplaceAll(string(page.Out), "\n", "|"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestRowsHaveColumns(t *testing.T) {
	for _, c := range []struct {
		width               int
		term, help, details string
		want                string
	}{
		{80, "-v", "Help.", "(more)", "  -v  Help. (more)\n"},
		{80, "-v", "", "", "  -v\n"},
		{80, strings.Repeat("x", 29), "Help.", "", "  " + strings.Repeat("x", 29) + "\n" + strings.Repeat(" ", 32) + "Help.\n"},
		{20, "--long", "Some help.", "(in one piece)", "  --long\n      Some help.\n      (in one piece)\n"},
	} {
		page := layout.NewPage(c.width)
		page.FitColumn(measure.Line(c.term))
		page.Row(measure.Line(c.term), measure.Line(c.help), measure.Line(c.details))
		if got := string(page.Out); got != c.want {
			t.Errorf("got\n%swant\n%s", got, c.want)
		}
	}
}
