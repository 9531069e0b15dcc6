package po_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/testenv"
)

func header(charset string) string {
	return "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=" + charset + "\\n\"\n\n"
}

var everything = header("UTF-8") + `# mine
#. extracted
#: a.c:1  b.c:2
#, fuzzy, odd-flag
#| msgid "Old"
msgctxt "c"
msgid "One"
msgstr "Ei" "ns"


msgid "file" msgid_plural "files" msgstr[0] "Datei"
msgstr[1] "Dateien"

#~| msgid "Older"
#~ msgid "Gone"
#~ msgstr "Weg\t\"\303\251"
# the end`

func mustParse(tb testing.TB, content string) *po.File {
	tb.Helper()
	f, err := po.Parse("x.po", content)
	testenv.Must(tb, err)
	return f
}

// rendered makes a file write its entries out, by adding one and cutting it off again.
func rendered(tb testing.TB, f *po.File) string {
	tb.Helper()
	const added = `msgid "added by the test"`
	f.Entries = slices.Insert(f.Entries, 1, po.NewEntry(po.Message{English: po.English{Key: po.In("", "added by the test")}}))
	content := f.Content()
	for _, newline := range []string{"\n", "\r\n"} {
		content = strings.Replace(content, newline+added+newline+`msgstr ""`+newline, "", 1)
	}
	return content
}

func TestEveryPartIsRead(t *testing.T) {
	f := mustParse(t, everything)
	m := f.Entries[1].Message()
	if m.Key != po.In("c", "One") || m.Forms[0] != "Eins" || !m.Fuzzy || m.Previous.ID != "Old" ||
		!slices.Equal(slices.Concat(m.Comments, m.Extracted, m.References, m.Flags), []string{"mine", "extracted", "a.c:1", "b.c:2", "odd-flag"}) {
		t.Errorf("got %+v", m)
	}
	if plural := f.Entries[2]; plural.Plural != "files" || !slices.Equal(plural.Forms, []string{"Datei", "Dateien"}) {
		t.Errorf("got %+v", plural)
	}
	if e := f.Entries[3]; !e.Obsolete || e.Forms[0] != "Weg\t\"é" || e.Previous.ID != "Older" {
		t.Errorf("got %+v", e)
	}
}

func TestAnEditChangesOnlyItsOwnLines(t *testing.T) {
	for _, newline := range []string{"\n", "\r\n"} {
		before := strings.ReplaceAll(everything, "\n", newline)
		f := mustParse(t, before)
		m := f.Entries[1].Message()
		m.Forms = po.Forms{"Zwei"}
		f.Entries[1] = f.Entries[1].With(m)
		want := strings.Replace(before, `"Ei" "ns"`, `"Zwei"`, 1)
		if got := f.Content(); got != want {
			t.Errorf("got %q\nwant %q", got, want)
		}
	}
}

func TestCharsets(t *testing.T) {
	for _, c := range []struct{ content, want string }{
		{header("ISO-8859-1") + "msgid \"a\"\nmsgstr \"\xe9\"\n", "é"},
		{header("KOI8-R") + "msgid \"a\"\nmsgstr \"\xc4\xc1\"\n", "да"},
		{header("Shift_JIS") + "msgid \"a\"\nmsgstr \"\x95\x5c\"\n", "表"},
		{header("CP932") + "msgid \"a\"\nmsgstr \"\x95\x5c\"\n", "表"},
		{"\uFEFF" + header("CHARSET") + "msgid \"a\"\nmsgstr \"é\"\n", "é"},
	} {
		f := mustParse(t, c.content)
		if f.Entries[1].Forms[0] != c.want || f.Content() != c.content {
			t.Errorf("%q: read %q, and wrote %q", c.content, f.Entries[1].Forms[0], f.Content())
		}
		if again := mustParse(t, rendered(t, f)); again.LegacyCharset() != "" || again.Entries[1].Forms[0] != c.want {
			t.Errorf("%q was saved as %q", c.content, again.Stored())
		}
	}
}

var faults = map[string]string{
	"msgid \"a\"\nmsgstr \"b\"\n\nmsgid \"a\"\nmsgstr \"c\"\n": "x.po:4:1: error: duplicate message",
	"msgid \"a\"\nmsgstr \"b\n":                                "x.po:2:8: error: this string has no closing quote",
	"msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"\"\n":                "x.po:1:1: error: this msgid has no msgstr",
	"msgid \"a\"\n<<<<<<< ours\nmsgstr \"\"\n":                 "x.po:2:1: error: a merge conflict",
	"msgid \"a\"\nmsgstr \"\\q\"\n":                            "x.po:2:9: error: invalid escape",
	"msgid \"a\"\n#~ msgstr \"b\"\n":                           "only some lines",
	"msgid \"a\"\nmsgstr \"\xe9\"\n":                           "x.po:2:9: error: this text is not valid UTF-8",
	header("EBCDIC-X"):                                         "unknown charset",
	header("ISO-8859-1") + "msgid \"a\"\nmsgstr \"é\"\n":       "but the file is in UTF-8",

	"msgid \"\uFFFD\"\nmsgstr \"\xe9\"\n": "x.po:2:9: error: this text is not valid UTF-8",
	"\xde\x12\x04\x95":                    "this is a compiled .mo file",
	"m\x00s\x00":                          "UTF-16 with no byte-order mark",
	"msgid \"a\"\rmsgstr \"b\"\r":         "a carriage return alone",
	"msgctxt \"c\"\n":                     "the file ends where msgid should follow",

	"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"c\"\n": "x.po:3:1: error: this plural form is out of order",
	header("EUC-JP") + "msgid \"a\"\nmsgstr \"\xa4\"\n":  "this text is not valid EUC-JP",
	header("EUC-JP") + "msgid \"a\"\nmsgstr \"\\244\"\n": "not valid in the file's charset",
}

func TestFaults(t *testing.T) {
	for content, want := range faults {
		if _, err := po.Parse("x.po", content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

// FuzzParse checks that whatever is read can be rewritten, and read again the same.
func FuzzParse(f *testing.F) {
	f.Add(everything)
	f.Add(header("Shift_JIS") + "msgid \"a\"\r\nmsgstr \"\x95\x5c\"")
	for content := range faults {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		file, err := po.Parse("x.po", content)
		if err != nil {
			return
		}
		var want []*po.Entry
		for i, e := range file.Entries {
			if m := e.Message(); (i+len(content))%2 == 0 {
				m.Comments = append(m.Comments, "edited")
				file.Entries[i] = e.With(m)
			}
			if e.Key != (po.Key{}) {
				want = append(want, e)
			}
		}
		got := slices.DeleteFunc(mustParse(t, file.Content()).Entries, func(e *po.Entry) bool { return e.Key == po.Key{} })
		if !slices.EqualFunc(got, want, func(a, b *po.Entry) bool {
			return a.English == b.English && slices.Equal(a.Forms, b.Forms) && a.Fuzzy == b.Fuzzy && a.Obsolete == b.Obsolete
		}) {
			t.Fatalf("the messages changed in %q", file.Content())
		}
	})
}

func TestWhatMsgfmtAcceptsIsReadAndSurvivesASave(t *testing.T) {
	const unended = "msgid \"\"\nmsgstr \"\"\n\"Language: fr\"\n\"Content-Type: text/plain; charset=ISO-8859-1\"\n\"MIME-Version: 1.0\"\n\n"
	for name, c := range map[string]struct{ content, want string }{
		"octal in Latin-1":      {header("ISO-8859-1") + "msgid \"a\"\nmsgstr \"\\351t\xe9\\n\"\n", "été\n"},
		"octal in EUC-JP":       {header("EUC-JP") + "msgid \"a\"\nmsgstr \"\\270\\354\"\n", "語"},
		"a control in Latin-9":  {header("ISO-8859-15") + "msgid \"a\"\nmsgstr \"l\x92\xa4\"\n", "l\u0092€"},
		"domains":               {header("UTF-8") + "domain \"x\"\ndomain \"y\"\nmsgid \"a\"\nmsgstr \"b\"\n", "b"},
		"fields with no ending": {unended + "msgid \"a\"\nmsgstr \"\xe9\"\n", "é"},
	} {
		f := mustParse(t, c.content)
		saved := rendered(t, mustParse(t, c.content))
		for _, file := range []*po.File{f, mustParse(t, saved)} {
			if got := file.Entries[len(file.Entries)-1].Forms[0]; got != c.want {
				t.Errorf("%s: got %q, want %q", name, got, c.want)
			}
		}
		if strings.Count(saved, "Content-Type") != 1 || strings.Count(saved, "domain") != strings.Count(c.content, "domain") {
			t.Errorf("%s was saved as\n%s", name, saved)
		}
	}
}

func TestEveryFormOfTheFuzzyFlag(t *testing.T) {
	for _, line := range []string{"#, fuzzy", "#! fuzzy", "#,fuzzy,c-format", "#, c-format fuzzy", "#!c-format, fuzzy"} {
		f := mustParse(t, line+"\nmsgid \"a\"\nmsgstr \"b\"\n")
		m := f.Entries[0].Message()
		if !m.Fuzzy {
			t.Errorf("%q is not fuzzy", line)
		}
		m.Fuzzy = false
		f.Entries[0] = f.Entries[0].With(m)
		if strings.Contains(f.Content(), "fuzzy") {
			t.Errorf("%q stays fuzzy in\n%s", line, f.Content())
		}
	}
}

func TestAWrappedHeaderKeepsItsFields(t *testing.T) {
	f := mustParse(t, `msgid "" msgstr "Project-Id-" "Version: a\n" "Language: de" "Plural-Forms: b\n"`)
	if got := f.Header().Lines(); !slices.Equal(got, []string{"Project-Id-Version: a", "Language: de", "Plural-Forms: b"}) {
		t.Errorf("got %q", got)
	}
}

func TestEscapesMustGiveUTF8(t *testing.T) {
	if _, err := po.Parse("x.po", `msgid "a" msgstr "\351" "plain"`); err == nil || !strings.Contains(err.Error(), "not valid UTF-8") {
		t.Errorf("got %v", err)
	}
}
