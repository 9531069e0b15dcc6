package gen_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"github.com/paramcat/paramcat/internal/parser"
	"github.com/paramcat/paramcat/internal/testenv"
)

func (b build) languages() (names []string) {
	for _, l := range b.model.Table.Locales {
		names = append(names, l.Name)
	}
	return names
}

// requireAgreement checks the generated Go against preview, and the generated
// C against Go, on help, on the settings given and on random ones. It returns
// Go's answers to the settings given.
func (b build) requireAgreement(t *testing.T, settings []string, widths ...int) []string {
	t.Helper()
	var requests, helps []string
	for i, setting := range append(settings, b.randomSettings()...) {
		requests = append(requests, "set\t"+b.languages()[i%len(b.languages())]+"\t"+setting)
	}
	for _, list := range append(b.languages(), "JA-jp.utf8@x:ru", "::xx:de_AT", "en:ja", "ja.EUC-JP") {
		for _, width := range widths {
			requests, helps = append(requests, fmt.Sprintf("help\t%s\t%d", list, width)), append(helps, b.preview(t, list, width))
		}
	}
	answers := b.goAnswers(t, requests)
	if !slices.Equal(answers[len(answers)-len(helps):], helps) {
		t.Error("the generated help differs from preview")
	}
	b.requireSameFromC(t, requests, answers)
	return answers[:len(settings)]
}

// preview returns the help, having checked that it fits and is whole.
func (b build) preview(t *testing.T, list string, width int) string {
	t.Helper()
	var out strings.Builder
	lang := parser.ParseLanguage(list)
	testenv.Must(t, b.model.Table.WriteHelp(&out, lang, width))
	for line := range strings.SplitSeq(out.String(), "\n") {
		if uniseg.StringWidth(line) > width || strings.HasSuffix(line, " ") {
			t.Errorf("%s at %d: the line %q does not fit", list, width, line)
		}
	}
	squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
	var rows strings.Builder
	for _, item := range b.model.Reader(lang).Items() {
		rows.WriteString(item.Param.Name + item.Help.Chars + item.Details.Chars)
	}
	if !strings.HasSuffix(squeeze(out.String()), squeeze(rows.String())) {
		t.Errorf("%s at %d: text is lost", list, width)
	}
	return out.String()
}

func (b build) randomSettings() []string {
	r := rand.New(rand.NewPCG(1, 2))
	slips := []string{"", "", "-", "_", "=", "0", "0x", "F", "9999999999", " ", "\x1b", "\xff", "\xc2\x9b", "\xed\xa0\x80", "é", "{name}", "%n", strings.Repeat("語", 50)}
	settings := []string{"", "=", "old=1", strings.Repeat("x", 4094) + "=1", strings.Repeat("x", 4095) + "=1"}
	for range 1500 {
		p := &b.model.Catalog.Params[r.IntN(len(b.model.Catalog.Params))]
		setting := p.Name + "=" + p.DefaultText()
		for range r.IntN(3) {
			at := len(setting) - r.IntN(1+r.IntN(len(setting)+1))
			setting = setting[:at] + slips[r.IntN(len(slips))] + setting[min(at+r.IntN(2), len(setting)):]
		}
		settings = append(settings, setting)
	}
	return settings
}

func TestGCCCatalogs(t *testing.T) {
	for version, source := range map[string]string{"gcc-9.5": "params.def", "gcc-12": "params.opt"} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			b := generate(t, testenv.Corpus(t, version+"/"+source), testenv.CorpusGlob(t, "gcc-12/po/*.po")...)
			verdicts, params := testenv.Rows(t, testenv.Corpus(t, version+"/verdicts.tsv")), b.model.Catalog.ByName()
			var settings []string
			for _, row := range verdicts {
				settings = append(settings, row[0])
			}
			for i, answer := range b.requireAgreement(t, settings, 40, 80, 120) {
				accept := verdicts[i][1] == "accept"
				name, value, _ := strings.Cut(settings[i], "=")
				if n, err := strconv.ParseInt(value, 10, 32); err == nil && n < 0 && params[name] != nil {
					accept = params[name].Range.Contains(int32(n)) || params[name].Default == int32(n)
				}
				if accept != (answer == "") {
					t.Errorf("%s: got %q, want accepted to be %t", settings[i], answer, accept)
				}
			}
			b.requireValidOutput(t)
		})
	}
}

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
			requests = append(requests, "env\t"+variable+"\t"+strings.TrimSuffix(row[j], "(empty)"))
		}
		requests = append(requests, "help\tenv\t200")
	}
	dir := t.TempDir()
	var paths []string
	for lang, content := range catalogs {
		paths = append(paths, testenv.Write(t, dir, lang+".po", content))
	}
	b := generate(t, testenv.Write(t, dir, "params.def", def.String()), paths...)
	answers := b.goAnswers(t, requests)
	for i, row := range table[1:] {
		if got := regexp.MustCompile(fmt.Sprintf(`row%d +(\S+)`, i)).FindStringSubmatch(answers[5*i+4])[1]; got != row[5] {
			t.Errorf("%q: got %s", row, got)
		}
	}
	b.requireSameFromC(t, requests, answers)
}
