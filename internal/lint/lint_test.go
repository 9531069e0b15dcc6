package lint_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/lint"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/internal/translate"
)

// codes lints parameters given as pairs of help and translation.
func codes(t *testing.T, comment string, texts ...string) string {
	t.Helper()
	c := &catalog.Catalog{Params: []catalog.Param{{Name: "max-inline-insns-auto", Kind: catalog.Int{}, Default: "0"}}}
	var content strings.Builder
	for i := 0; i < len(texts); i += 2 {
		c.Params = append(c.Params, catalog.Param{Name: fmt.Sprint("p", i), Kind: catalog.Enum{Choices: []string{"static", "guided"}}, Help: texts[i]})
		fmt.Fprintf(&content, "%s\nmsgid \"%s\"\nmsgstr \"%s\"\n", comment, texts[i], texts[i+1])
	}
	f, err := po.Parse("de.po", content.String())
	testenv.Must(t, err)
	linter := lint.New(c, map[string]string{"old-name": ""})
	sheet := translate.NewTemplate(translate.Texts(c, nil, strings.TrimSpace), nil).Read(f)
	_, err = sheet.Update()
	testenv.Must(t, err)
	var found []string
	for _, finding := range append(linter.Sources(nil).Unsilenced(sheet), linter.Translations("de", sheet)...) {
		found = append(found, string(finding.Code))
	}
	return strings.Join(found, " ")
}

// limits is enough for the linter to learn two German words from.
var limits = []string{
	"Maximum size.", "Höchste Größe.", "Maximum depth.", "Höchste Tiefe.", "Max cost.", "Höchste Kosten.",
	"Minimum size.", "Kleinste Größe.", "Minimum depth.", "Kleinste Tiefe.", "Min cost.", "Kleinste Kosten.",
}

func TestMistakesAreFoundAndCanBeSilenced(t *testing.T) {
	for _, c := range []struct {
		want  diag.Code
		texts []string
	}{
		{lint.AlteredName, []string{"With -fchecking.", "Mit -fckhcking."}},
		{lint.AlteredName, []string{"With -fchecking.", "Mit Prüfung."}},
		{lint.AlteredName, []string{"Below max-inline-insns-auto.", "Unter max-inline-insns-automatisch."}},
		{lint.AlteredName, []string{"Calls to find_base_term.", "Aufrufe von find_base_trem."}},
		{lint.ChangedNumber, []string{"The L3 cache.", "Der L1-Cache."}},
		{lint.ChangedNumber, []string{"At 90% probability.", "Bei hoher Wahrscheinlichkeit."}},
		{lint.SameTranslation, []string{"Minimal size.", "Kleinste Größe.", "Maximal size.", "kleinste Größe"}},
		{lint.EdgeNewline, []string{"Size.", `Größe.\n`}},
		{lint.AlteredAcronym, []string{"During VRP.", "Während VPR."}},
		{lint.AlteredAcronym, []string{"The entry BBs.", "Der Eingangs-B8."}},
		{lint.TranslatedChoice, []string{"The mode (static, guided).", "Der Modus (statisch, guided)."}},
		{lint.OppositeMeaning, []string{"The maximum size.", "Die minimale Größe."}},
		{lint.OppositeMeaning, slices.Concat(limits, []string{"Maximal weight.", "Kleinstes Gewicht."})},
		{lint.OppositeMeaning, []string{
			"Maximum a.", "最大甲", "Maximum b.", "最大乙", "Maximum c.", "最大丙", "Minimum a.", "最小甲", "Minimum b.", "最小乙", "Minimum c.", "最大丁",
		}},
		{lint.ChangedUnit, []string{"The size in kilobytes.", "Die Größe in MB."}},
		{lint.ChangedUnit, []string{"The size in kB.", "Die Größe in Bytes."}},
		{lint.ChangedUnit, []string{"The time in seconds.", "Die Zeit in Millisekunden."}},
		{translate.LeftInEnglish, []string{"The size of it.", "the size of it"}},
		{lint.Unfinished, []string{"The size.", "TODO: Größe"}},
		{lint.Unfinished, []string{"The size.", "???"}},
		{lint.DoubledPercent, []string{"At 90%.", "Bei 90%%."}},
		{lint.NoWordBreaks, []string{"One.", strings.Repeat("ขนาด", 10), "Two.", strings.Repeat("ขนาด", 11)}},
		{lint.SameHelp, []string{"A size.", "", "a size", ""}},
		{lint.StaleMention, []string{"Below old-name.", ""}},
		{lint.StaleMention, []string{"Below max-depth.", ""}},
		{lint.StaleMention, []string{"Below inline-insns-auto.", ""}},
		{lint.StaleMention, []string{"See --param search-depth.", ""}},
	} {
		if got := codes(t, "", c.texts...); got != string(c.want) {
			t.Errorf("%q: got %q, want %s", c.texts, got, c.want)
		}
		for _, mark := range []string{"#, ignore-", "# on purpose: ignore-"} {
			if got := codes(t, mark+string(c.want), c.texts...); got != "" {
				t.Errorf("%q with %q: got %q", c.texts, mark, got)
			}
		}
	}
}

func TestGoodTranslationsRaiseNoAlarm(t *testing.T) {
	for _, texts := range [][]string{
		{"With -fchecking.", "Mit der -fchecking-Option."},
		{"With -fchecking.", "使用-fchecking时"},
		{"Below max-inline-insns-auto.", "Unter »max-inline-insns-auto«."},
		{"A fall-through edge after if-conversion, by min-cut.", "Eine Durchfallkante."},
		slices.Concat(limits, []string{"Maximal weight.", "Gewicht, das nicht überschritten wird."}),
		{"The minimum and maximum.", "Das Minimum und die Obergrenze."},
		{"The size in kilobytes.", "Die Größe in KiB, also je 1024 Bytes."},
		{"The first BB.", "Första GB.", "The last BB.", "Sista GB."},
		{"Write to FILE.", "Schreibt in DATEI."},
		{"Do static work, not guided work.", "Statisch arbeiten, nicht geführt."},
		{"Remove ALL.", "Elimina TODO."},
		{"Loop unrolling", "Loop unrolling"},
		{"One.", strings.Repeat("ขนาด\u200b", 20)},
		{"Use 0 to disable.", "Null schaltet ab."},
		{"Up to 10,000 or 1.5 times.", "Bis 10 000 oder 1,5-mal."},
		{"At 90%.", "٩٠٪"},
		{"At 90%.", "９０％"},
		{"The maximum number of loops.", "Höchstzahl.", "Max number of loops", "Höchstzahl."},
		{"--param=max-inline-insns-auto=[1|20] The mode.", "Der Modus."},
	} {
		if got := codes(t, "", texts...); got != "" {
			t.Errorf("%q: got %s", texts, got)
		}
	}
}

func TestTwoCommandsMayHaveTheSameHelp(t *testing.T) {
	option := func(command catalog.Path) catalog.Param {
		return catalog.Param{Name: command.Qualify("dry-run"), Command: command, Kind: catalog.Bool{}, Help: "Change nothing."}
	}
	if findings := lint.New(&catalog.Catalog{Params: []catalog.Param{option("add"), option("drop")}}, nil).Sources(nil); len(findings) > 0 {
		t.Errorf("got %v", findings)
	}
}
