package terminal_test

import (
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/terminal"
)

func TestReportPointsPastWideTextAndDisarmsEscapes(t *testing.T) {
	source := &catalog.Source{Name: "a.po", Text: "\t日本 \x1b[2J\xff\n"}
	var out strings.Builder
	terminal.Report(&out, "p", catalog.Diagnostics{
		catalog.Warningf(catalog.Position{}, "code", "first"), catalog.Errorf(source.At(8), "second").WithHint("mend"),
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
