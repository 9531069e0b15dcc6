package helptext_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/helptext"
	"github.com/paramcat/paramcat/paramsdef"
)

func TestSplit(t *testing.T) {
	for text, want := range map[string]string{
		"  -a, --all  all of\n         them": "[{[{-a  false} {--all  false}] all of them}]",
		"  -c  --format=FMT  -x is off":      "[{[{-c  false} {--format FMT false}] -x is off}]",
		"  -o FILE, --out FILE  write":       "[{[{-o FILE false} {--out FILE false}] write}]",
		"  -i[SUF], --in[=SUF] edit":         "[{[{-i SUF true} {--in SUF true}] edit}]",
		"  --long 日本\n          語":           "[{[{--long  false}] 日本語}]",
		"Options:\n-b     be brief":          "[{[] Options:} {[{-b  false}] be brief}]",
		"With\n-x it is prose.":              "[{[] With\n-x it is prose.}]",
	} {
		if got := fmt.Sprint(helptext.Split(text)); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func FuzzADefinitionIsValid(f *testing.F) {
	f.Add("Usage: foo\n  -C[n]  one\n  -c  two\n")
	f.Add("Usage: foo [X]\nDo */ it??/\n\nMain:\n  \x1b[1m-a, --all\x1b[0m  all\\\n  -A, --all=x  more\n  --help  help\n  -V, --version  version\n")
	f.Add("a\rb")
	f.Add(" -a  a switch\n -b, -a=x  no value of it\n --version  version\n -c, --version=y  nor this")
	f.Fuzz(func(t *testing.T, help string) {
		d := helptext.Define(strings.ToValidUTF8(help, ""))
		if _, problems := paramsdef.Parse(paramsdef.Options{}, paramsdef.Source{Name: "params.def", Text: d.Text}); problems.Err() != nil {
			t.Errorf("%v\n%s", problems, d.Text)
		}
	})
}
