package cgen_test

import (
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/gen/cgen"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/internal/translate"
	"github.com/paramcat/paramcat/paramsdef"
)

// generate writes params.h and params.c into a new folder.
func generate(t *testing.T, source string, in gen.Input) (dir string) {
	t.Helper()
	c, problems := paramsdef.Parse(paramsdef.Options{}, paramsdef.Source{Name: "params.def", Text: source})
	testenv.Must(t, problems.Err())
	in.Catalog = c
	files, err := cgen.Generate(gen.Build(in), "params")
	testenv.Must(t, err)
	dir = t.TempDir()
	for name, content := range files {
		testenv.Write(t, dir, name, content)
	}
	return dir
}

func inLanguages(tags ...locale.Tag) gen.Input {
	in := gen.Input{Sheets: make(map[locale.Tag]*translate.Sheet)}
	for _, tag := range tags {
		in.Sheets[tag] = nil
	}
	return in
}

func compile(t *testing.T, dir string, args ...string) {
	t.Helper()
	testenv.Run(t, dir, "gcc", append([]string{"-Wall", "-Wextra", "-Wpedantic", "-Werror", "params.c"}, args...)...)
}

func vault(t *testing.T) string {
	t.Helper()
	return testenv.Read(t, "testdata/vault.def")
}

func TestItIsValidCPlusPlus20(t *testing.T) {
	t.Parallel()
	dir := generate(t, vault(t), inLanguages("de"))
	for _, compiler := range []string{"g++", "clang++"} {
		testenv.Run(t, dir, compiler, "-std=c++20", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", "-xc++", "params.c")
	}
}

func TestLongTextsAreSplitForMSVC(t *testing.T) {
	t.Parallel()
	text := strings.Repeat("Café au lait. ", 1500) + "End."
	dir := generate(t, `DEFMESSAGE (MSG_MENU, "`+text+`")`, gen.Input{})
	for piece := range strings.SplitSeq(testenv.Read(t, dir+"/params.c"), `"`) {
		if len(piece) > 16380 && strings.Contains(piece, "au lait") {
			t.Fatalf("a literal has %d bytes", len(piece))
		}
	}
	testenv.Write(t, dir, "main.c", "#include \"params.h\"\nint main(void) { return params_msg_menu(stdout, \"\"); }\n")
	compile(t, dir, "main.c", "-o", "main.exe")
	if got := testenv.Run(t, dir, dir+"/main.exe"); got != text {
		t.Errorf("got %.100s", got)
	}
}

func TestEnglishOnlyCompilesNoTranslations(t *testing.T) {
	t.Parallel()
	dir := generate(t, vault(t), inLanguages("de", "es"))
	for flag, hasSpanish := range map[string]bool{"-DPARAMS_ENGLISH_ONLY": false, "-UPARAMS_ENGLISH_ONLY": true} {
		compile(t, dir, flag, "-O2", "-c")
		if strings.Contains(testenv.Read(t, dir+"/params.o"), "Opciones") != hasSpanish {
			t.Errorf("with %s, Spanish should be there: %v", flag, hasSpanish)
		}
	}
}

func TestOmittedPartsAreLeftOut(t *testing.T) {
	t.Parallel()
	calls := map[feature.Feature][]string{
		feature.Settings:  {"params_set_from_text", "params_write_settings"},
		feature.Variables: {"params_set_from_env"},
		feature.Listing:   {"params_describe", "params_option_info"},
	}
	for omitted := range calls {
		dir := generate(t, vault(t), gen.Input{Features: feature.Set{omitted: false}})
		compile(t, dir, "-c")
		code := testenv.Read(t, dir+"/params.h") + testenv.Read(t, dir+"/params.c")
		for part, names := range calls {
			for _, name := range names {
				if strings.Contains(code, name) == (part == omitted) {
					t.Errorf("without %s, %s should be there: %v", omitted, name, part != omitted)
				}
			}
		}
	}
}

// A pointer in the data is relocated whenever the program starts.
func TestALanguageAddsFewPointers(t *testing.T) {
	t.Parallel()
	pointers := func(tags ...locale.Tag) int {
		dir := generate(t, vault(t), inLanguages(tags...))
		compile(t, dir, "-S")
		assembly := testenv.Read(t, dir+"/params.s")
		count := 0
		for line := range strings.Lines(assembly) {
			directive, operand, _ := strings.Cut(strings.TrimSpace(line), "\t")
			if (directive == ".quad" || directive == ".xword") && strings.Trim(operand, "-0123456789") != "" {
				count++
			}
		}
		return count
	}
	if added := pointers("de", "es") - pointers("de"); added > 5 {
		t.Errorf("a language adds %d pointers", added)
	}
}

func TestTheScanner(t *testing.T) {
	t.Parallel()
	dir := generate(t, vault(t), inLanguages("es"))
	testenv.Write(t, dir, "main.c", testenv.Read(t, "testdata/scan.c"))
	compile(t, dir, "-std=c99", "main.c", "-o", "scan.exe")
	var transcript strings.Builder
	for _, line := range []string{
		"-vvn12 --col=al --color remote new origin 80 --key=",
		"cp a -v b -- -c",
		"remote add x 0",
		"remote add x --key=bad",
		"-n99 cp a b",
		"-vzsecret",
		"remote",
		"remote --help add",
		"--version",
	} {
		transcript.WriteString("$ " + line + "\n" + testenv.Run(t, dir, dir+"/scan.exe", strings.Fields(line)...))
	}
	testenv.Golden(t, "testdata/scan.txt.golden", transcript.String())
}
