package gen_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

// Each row gets a parameter, which just its available catalogs translate.
func TestLanguageIsChosenAsByGlibc(t *testing.T) {
	t.Parallel()
	table := testenv.Rows(t, testenv.Corpus(t, "locale-selection.tsv"))
	var def strings.Builder
	var requests []string
	catalogs := make(map[string]string)
	for i, row := range table[1:] {
		fmt.Fprintf(&def, "DEFPARAM(P%d, \"row%[1]d\", \"(none) %[1]d\", 0)\n", i)
		for available := range strings.FieldsSeq(row[4]) {
			lang, state, _ := strings.Cut(available, "(")
			if state != "missing)" {
				catalogs[lang] += fmt.Sprintf("#, %s\nmsgid \"(none) %d\"\nmsgstr \"%s %[2]d\"\n", strings.TrimSuffix(state, ")"), i, lang)
			}
		}
		for j, variable := range table[0][:4] {
			requests = append(requests, request("env", variable, strings.TrimSuffix(row[j], "(empty)")))
		}
		requests = append(requests, request("help", "env", "200"))
	}
	answers := generateFromTexts(t, def.String(), catalogs).answers(t, requests)
	for i, row := range table[1:] {
		if row[0] == "zh_Hant" { // glibc knows no scripts, and would show English
			row[5] = "zh_TW"
		}
		if got := regexp.MustCompile(fmt.Sprintf(`row%d +(\S+)`, i)).FindStringSubmatch(answers[5*i+4])[1]; got != row[5] {
			t.Errorf("%q: got %s", row, got)
		}
	}
}

func generateFromTexts(t *testing.T, def string, catalogs map[string]string) build {
	t.Helper()
	dir := t.TempDir()
	var paths []string
	for lang, content := range catalogs {
		paths = append(paths, testenv.Write(t, dir, lang+".po", content))
	}
	return generate(t, testenv.Write(t, dir, "params.def", def), paths...)
}

func TestScriptsReachTheUsersTheyName(t *testing.T) {
	t.Parallel()
	catalogs := make(map[string]string)
	for lang := range strings.FieldsSeq("zh_CN zh_TW sr sr@latin uz uz@cyrillic no he") {
		catalogs[lang] = fmt.Sprintf("msgid \"Help.\"\nmsgstr \"<%s>\"\n", lang)
	}
	cases := [][2]string{
		{"zh-Hans-CN", "zh_CN"}, {"zh-Hans", "zh_CN"}, {"zh-Hans-TW", "zh_CN"}, {"zh-Hant-HK", "zh_TW"},
		{"sr_Latn_RS", "sr@latin"}, {"sr-Cyrl-RS", "sr"}, {"uz_Latn", "uz"}, {"uz-Cyrl-UZ", "uz@cyrillic"},
		{"nb_NO", "no"}, {"iw_IL", "he"},
	}
	var requests []string
	for _, c := range cases {
		requests = append(requests, request("help", c[0], "80"))
	}
	b := generateFromTexts(t, `DEFPARAM(A, "a", "Help.", 0)`, catalogs)
	for i, answer := range b.answers(t, requests) {
		if !strings.Contains(answer, "<"+cases[i][1]+">") || answer != b.preview(t, cases[i][0], 80) {
			t.Errorf("%q: got %s", cases[i], answer)
		}
	}
}
