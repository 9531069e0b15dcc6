package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/testenv"
)

// requireFiledUnder takes rows of a path, a header, a flag, and the language or "refused".
func requireFiledUnder(t *testing.T, rows [][]string) {
	t.Helper()
	const none = "-"
	for _, row := range rows {
		t.Run(strings.Join(row, " "), func(t *testing.T) {
			dir := t.TempDir()
			testenv.Write(t, dir, "params.def", `DEFPARAM (A, "a", "Size.", 0)`)
			paramcat(t, dir, "init", "--lang", "de")
			content := "msgid \"Size.\"\nmsgstr \"Translated\"\n"
			if row[1] != none {
				content = "msgid \"\"\nmsgstr \"Language: " + row[1] + "\\n\"\n\n" + content
			}
			args := []string{"import", testenv.Write(t, dir, "mail/"+row[0], content)}
			if row[2] != none {
				args = append(args, "--lang", row[2])
			}
			out, err := command(t, dir, args...).CombinedOutput()
			if (err != nil) != (row[3] == "refused") {
				t.Fatalf("%v: %s", err, out)
			}
			files, err := os.ReadDir(filepath.Join(dir, "locales"))
			testenv.Must(t, err)
			got := "refused"
			for _, file := range files {
				if strings.Contains(testenv.Read(t, filepath.Join(dir, "locales", file.Name())), "Translated") {
					got = strings.TrimSuffix(file.Name(), ".po")
				}
			}
			if got != row[3] {
				t.Errorf("got %s", got)
			}
		})
	}
}

func TestImportChoosesTheLanguage(t *testing.T) {
	requireFiledUnder(t, [][]string{
		{"program.po", "de_DE", "-", "de"},
		{"program.po", "de_CH", "-", "de_CH"},
		{"be@latin.po", "be", "-", "be@latin"},
		{"my-tool-sv.po", "-", "-", "sv"},
		{"fi.po", "sv", "-", "refused"},
		{"fi.po", "sv", "sv", "sv"},
		{"fi.po", "fi", "sv", "refused"},
		{"new.po", "-", "-", "refused"},
		{"de_v2.po", "de", "-", "de"},
		{"de-ok.po", "de", "-", "de"},
		{"es_419.po", "es", "-", "es_419"},
	})
}

func TestImportChoosesTheLanguageAsTheReferenceDoes(t *testing.T) {
	requireFiledUnder(t, testenv.Rows(t, testenv.Corpus(t, "cases/import-languages.tsv"))[1:])
}
