package gen_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

func TestGCCParameters(t *testing.T) {
	for version, source := range map[string]string{"gcc-9.5": "params.def", "gcc-12": "params.opt"} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			b := generate(t, testenv.Corpus(t, version+"/"+source), testenv.CorpusGlob(t, "gcc-12/po/*.po")...)
			verdicts := testenv.Rows(t, testenv.Corpus(t, version+"/verdicts.tsv"))
			var requests []string
			for _, row := range verdicts {
				requests = append(requests, request("run", "", "set:"+row[0]))
			}
			for i, answer := range b.requireAgreement(t, requests, 40, 80, 120) {
				accept := verdicts[i][1] == "accept"
				name, value, _ := strings.Cut(verdicts[i][0], "=")
				// GCC refuses every negative value, even its own defaults.
				if o := b.model.Option(name); o != nil && strings.HasPrefix(value, "-") {
					_, err := o.Accept(value)
					accept = err == nil
				}
				if accept == isRefusal(answer) {
					t.Errorf("%s: got %q, want accepted to be %t", verdicts[i][0], answer, accept)
				}
			}
			b.requireValidOutput(t)
		})
	}
}

func TestGCCOptions(t *testing.T) {
	t.Parallel()
	b := generateWith(t, fmt.Sprintf("sources = [%q, %q]\nclasses = [\"optimizers\", \"params\"]\n",
		testenv.Corpus(t, "gcc-12/common.opt"), testenv.Corpus(t, "gcc-12/params.opt")), testenv.Corpus(t, "gcc-12/po/ja.po"))
	verdicts := testenv.Rows(t, testenv.Corpus(t, "gcc-12/option-verdicts.tsv"))
	var requests []string
	for _, row := range verdicts {
		requests = append(requests, parseRequest("", row[0]))
	}
	for i, answer := range b.requireAgreement(t, requests, 80) {
		isLeft := strings.HasPrefix(answer, "<") // for the compiler's driver to refuse
		if accepted := !isRefusal(answer) && !isLeft; accepted != (verdicts[i][1] == "accept") {
			t.Errorf("%q: got %q", verdicts[i], answer)
		}
	}
	b.requireValidOutput(t)
}
