package terminal_test

import (
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/terminal"
)

func TestReportPointsPastWideTextAndDisarmsEscapes(t *testing.T) {
	source := &diag.Source{Name: "a.po", Text: "\t日本 \x1b[2J\xff\n"}
	var out strings.Builder
	terminal.Report(&out, "p", diag.Diagnostics{
		diag.Warningf(diag.Position{}, "code", "first"), diag.Errorf(source.At(8), "second").WithHint("mend"),
	})
	want := `a.po:1:9: error: second
    日本 \x1b[2J\xff
         ^
    hint: mend
p: warning: first [code]
`
	if out.String() != want {
		t.Errorf("got\n%swant\n%s", &out, want)
	}
}
