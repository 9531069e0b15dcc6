package helptext_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/helptext"
	"github.com/paramcat/paramcat/paramsdef"
)

func TestSplit(t *testing.T) {
	joints := map[helptext.Joint]string{helptext.Equals: "=", helptext.Space: " ", helptext.Attached: "+", helptext.Optional: "?"}
	for text, want := range map[string]string{
		"  -a, --all  all of\n         them":           "(-a=)(--all=) all of them;",
		"  -c  --format=FMT  -x is off":                "(-c=)(--format=FMT) -x is off;",
		"  -o FILE, --out FILE  write":                 "(-o FILE)(--out FILE) write;",
		"  -i[SUF], --in[=SUF] edit":                   "(-i?SUF)(--in?SUF) edit;",
		"  --long 日本\n          語":                     "(--long=) 日本語;",
		"Options:\n-b     be brief":                    " Options:;(-b=) be brief;",
		"With\n-x it is prose.":                        " With\n-x it is prose.;",
		"  -Wl,<options>  pass":                        "(-Wl,+<options>) pass;",
		"  --out=TẬP TIN  ghi":                         "(--out=TẬP TIN) ghi;",
		"  --hot  Heat.\n\n          Slowly.\n\nDone.": "(--hot=) Heat. Slowly.; Done.;",
	} {
		var got strings.Builder
		for _, b := range helptext.Split(text) {
			for _, term := range b.Terms {
				fmt.Fprintf(&got, "(%s%s%s)", term.Flag, joints[term.Joint], term.Value)
			}
			fmt.Fprintf(&got, " %s;", b.Text)
		}
		if got.String() != want {
			t.Errorf("%q:\n got %s\nwant %s", text, &got, want)
		}
	}
}

func FuzzADefinitionIsValid(f *testing.F) {
	f.Add("Usage: foo\n  -C[n]  one\n  -c  two\n")
	f.Add("Usage: foo [X]\nDo */ it??/\n\nMain:\n  \x1b[1m-a, --all\x1b[0m  all\\\n  -A, --all=x  more\n  --help  help\n  -V, --version  version\n")
	f.Add("a\rb")
	f.Add("-ab<>")
	f.Add("Usage of a:\n  -n int\n    \tmany\n  -h\thot\n  -0 ... -2  x\n  -NUM  same as --c=NUM\n  -C, --c=NUM,\n  -@ <a b> y")
	f.Add(" -a  a switch\n -b, -a=x  no value of it\n --version  version\n -c, --version=y  nor this")
	f.Fuzz(func(t *testing.T, help string) {
		d := helptext.Define(strings.ToValidUTF8(help, ""))
		if _, problems := paramsdef.Parse(paramsdef.Options{}, paramsdef.Source{Name: "params.def", Text: d.Text}); problems.Err() != nil {
			t.Errorf("%v\n%s", problems, d.Text)
		}
	})
}
