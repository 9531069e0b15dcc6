package cpp_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/paramsdef/internal/cpp"
)

// evaluate returns the integer that a source's tokens make, or its first problem.
func evaluate(source string) string {
	var problems diag.Diagnostics
	p := cpp.New(&diag.Source{Name: "a", Text: source}, cpp.NewMacros(map[string]string{"GIVEN": "5"}), func(string) bool { return false }, &problems)
	var e cpp.Expression
	for token := p.Next(); token.Kind != cpp.EndOfFile; token = p.Next() {
		e.Tokens = append(e.Tokens, token)
	}
	n, fault := p.Macros.Integer(e, 32)
	p.Report(fault)
	if len(problems) > 0 {
		return problems[0].Error()
	}
	return strconv.FormatInt(n, 10)
}

func TestValues(t *testing.T) {
	for source, want := range map[string]string{
		"1 + 2 * 3":                          "7",
		"-7 / 2":                             "-3",
		"1 << 4 | 010":                       "24",
		"0 ? 1 : 2 /* three */":              "2",
		"INT_MAX":                            "2147483647",
		"GIVEN \\\n + 1":                     "6",
		"#define A 1 + 1\nA * 2":             "3",
		"#if GIVEN > 4\n1\n#else\n2\n#endif": "1",
		"#undef GIVEN\n#ifdef GIVEN\n-\n#endif\n1": "1",
	} {
		if got := evaluate(source); got != want {
			t.Errorf("%q: got %s, want %s", source, got, want)
		}
	}
}

func TestFaultsHaveTheirLine(t *testing.T) {
	for _, source := range []string{"\n1 / 0", "\nUNKNOWN", "\nINT_MAX + 1", "\n(1", "\n#error stop\n1", "\n#include <x>\n1", "\n#if 1\n1", "#define A A\nA"} {
		if got := evaluate(source); !strings.HasPrefix(got, "a:2:") {
			t.Errorf("%q: got %s", source, got)
		}
	}
}
