package po_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/testenv"
)

func TestLinesBreakInCellsAndAtHyphens(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("x", 70):                       `msgstr "` + strings.Repeat("x", 70) + `"`,
		strings.Repeat("語", 40):                       "msgstr \"\"\n\"" + strings.Repeat("語", 38) + "\"\n\"語語\"",
		strings.Repeat("x", 70) + " max-inline-insns": "msgstr \"\"\n\"" + strings.Repeat("x", 70) + " max-\"\n\"inline-insns\"",
	} {
		f := po.New("x.po")
		f.Entries = append(f.Entries, po.NewEntry(po.Message{English: po.English{Key: po.In("", "a")}, Forms: po.Forms{text}}))
		if got := f.Content(); !strings.HasSuffix(got, want+"\n") {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}

// markInWord finds where gettext 0.21 breaks a line although Unicode forbids it.
var markInWord = regexp.MustCompile(`[.,:;]\pL`)

// gettext has Unicode tables of its own, so a few rare characters break differently.
func TestLinesBreakWhereGettextBreaksThem(t *testing.T) {
	for _, path := range testenv.CorpusGlob(t, "gcc-12/po/*.po") {
		read, err := po.ReadText(path)
		testenv.Must(t, err)
		f := po.New("x.po")
		for _, e := range read.Entries {
			if e.CommentsContain(".opt:") && !e.Obsolete {
				f.Entries = append(f.Entries, po.NewEntry(po.Message{English: e.English, Forms: e.Forms}))
			}
		}
		ours := strings.Split(f.Content(), "\n\n")
		theirs := strings.Split(testenv.Run(t, "", "msgcat", testenv.Write(t, t.TempDir(), "x.po", f.Content())), "\n\n")
		var different []string
		for i := range ours {
			if ours[i] != theirs[i] && !markInWord.MatchString(strings.ReplaceAll(ours[i], "\"\n\"", "")) {
				different = append(different, ours[i]+"\n"+theirs[i])
			}
		}
		t.Logf("%s: %d of %d entries differ", filepath.Base(path), len(different), len(ours))
		if len(different)*500 > len(ours) {
			t.Errorf("%s:\n%s", path, strings.Join(different[:min(len(different), 5)], "\n\n"))
		}
	}
}
