package po_test

import (
	"errors"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/testenv"
)

type message struct{ Context, ID, Text string }

func live(f *po.File) (messages []message) {
	for _, e := range f.Entries {
		if e.ID != "" && e.Live() {
			messages = append(messages, message{e.Context, e.ID, e.Forms[0]})
		}
	}
	slices.SortFunc(messages, compareMessages)
	return messages
}

func compareMessages(a, b message) int {
	return strings.Compare(a.Context+"\x04"+a.ID, b.Context+"\x04"+b.ID)
}

func TestCorpusCases(t *testing.T) {
	cases := testenv.JSON[map[string]struct {
		Line     int
		Messages []message
	}](t, testenv.Read(t, testenv.Corpus(t, "po-cases/expected.json")))
	for name, want := range cases {
		f, err := po.ReadText(testenv.Corpus(t, "po-cases/"+name+".po"))
		slices.SortFunc(want.Messages, compareMessages)
		if problems, refused := errors.AsType[diag.Diagnostics](err); refused {
			if problems[0].Line != want.Line {
				t.Errorf("%s: got %v, want line %d", name, err, want.Line)
			}
		} else if got := live(f); want.Line != 0 || !slices.Equal(got, want.Messages) {
			t.Errorf("%s: got %q, want %v", name, got, want)
		}
	}
}

func TestCorpusCatalogsSurviveRewriting(t *testing.T) {
	for _, path := range testenv.CorpusGlob(t, "gcc-*/po/*.po") {
		f, err := po.ReadText(path)
		testenv.Must(t, err)
		switch saved := rendered(t, f); {
		case f.LegacyCharset() == "" && saved != f.Stored():
			t.Errorf("%s is not written back byte for byte", path)
		case f.LegacyCharset() != "":
			got := mustParse(t, saved)
			want := mustParse(t, testenv.Run(t, "", "msgcat", "-t", "UTF-8", path))
			if len(got.Entries) != len(want.Entries) || !slices.Equal(live(got), live(want)) {
				t.Errorf("%s does not have the messages that msgcat gives", path)
			}
		}
	}
}

// Each input is a good file with a few random slips in it.
func TestAgainstMsgfmt(t *testing.T) {
	msgfmt := testenv.Tool(t, "msgfmt")
	r := rand.New(rand.NewPCG(1, 2))
	slips := []string{"", "", "", "\n", `"`, `\`, " ", "#", "#~ ", "#| ", `msgid "One"`, `msgstr "x"`, `msgctxt "c"`, `\101`, `""`, "\n#, fuzzy\n", "\r\n"}
	body := strings.Replace(everything[len(header("UTF-8")):], `\303\251`, "é", 1) + "\n\nmsgid \"One\"\nmsgstr \"\"\n\"Un\"\n\nmsgid \"Two\"\nmsgstr \"Deux\"\n"
	for range 600 {
		text := []rune(body)
		for range 1 + r.IntN(2) {
			at := r.IntN(len(text) - 3)
			text = slices.Replace(text, at, at+r.IntN(3), []rune(slips[r.IntN(len(slips))])...)
		}
		content := header("UTF-8") + string(text)
		if strings.Contains(content, "\\\n") {
			continue // msgfmt joins such lines; Parse asks for quotes instead
		}
		cmd := exec.CommandContext(t.Context(), msgfmt, "-o", "-", "-")
		cmd.Stdin = strings.NewReader(content)
		compiled, theirs := cmd.Output()
		f, ours := po.Parse("x.po", content)
		if (ours == nil) != (theirs == nil) {
			t.Errorf("msgfmt: %v; Parse: %v; for\n%s", theirs, ours, content)
		} else if ours == nil {
			mo, err := po.ParseMO("x.mo", string(compiled))
			testenv.Must(t, err)
			if !slices.Equal(live(f), live(mo)) {
				t.Errorf("got %q, and msgfmt %q, for\n%s", live(f), live(mo), content)
			}
		}
	}
}
