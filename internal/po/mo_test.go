package po_test

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/testenv"
)

// compile lays out pairs of msgid and msgstr as a .mo file.
func compile(order binary.AppendByteOrder, pairs ...string) string {
	count := uint32(len(pairs) / 2)
	var head, texts []byte
	for _, word := range []uint32{0x950412de, 0, count, 28, 28 + 8*count, 0, 0} {
		head = order.AppendUint32(head, word)
	}
	for column := range 2 {
		for pair := range slices.Chunk(pairs, 2) {
			head = order.AppendUint32(order.AppendUint32(head, uint32(len(pair[column]))), 28+16*count+uint32(len(texts)))
			texts = append(texts, pair[column]+"\x00"...)
		}
	}
	return string(head) + string(texts)
}

var moPairs = []string{
	"", "Content-Type: text/plain; charset=ISO-8859-1\nPlural-Forms: nplurals=2; plural=((;\n",
	"a", "\xe9", "c\x04a", "x", "one\x00many", "1\x002",
}

func TestParseMO(t *testing.T) {
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		f, err := po.ParseMO("x.mo", compile(order, moPairs...))
		testenv.Must(t, err)
		if e := f.Entries; len(e) != 4 || e[1].English != (po.English{Key: po.In("", "a")}) || e[1].Forms[0] != "é" || e[3].Key != po.In("c", "a") {
			t.Fatalf("%v: got %+v", order, e)
		}
		if e := f.Entries[2]; e.Plural != "many" || e.Forms.String() != "1 | 2" || f.Header().Get(po.RuleField) != "nplurals=2; plural=((;" {
			t.Errorf("%v: got %+v under %q", order, e, f.Header().Text)
		}
	}
}

func TestAMOInTheWrongCharsetIsRefused(t *testing.T) {
	for charset, want := range map[string]string{"UTF-8": "a message is not valid UTF-8", "EBCDIC-X": "unknown charset"} {
		content := compile(binary.LittleEndian, "", "Content-Type: text/plain; charset="+charset+"\n", "a", "\xe9")
		if _, err := po.ParseMO("x.mo", content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", charset, err)
		}
	}
}

func TestEveryTruncatedMOIsRefused(t *testing.T) {
	whole := compile(binary.LittleEndian, moPairs...)
	for size := range len(whole) {
		if _, err := po.ParseMO("x.mo", whole[:size]); err == nil || !strings.Contains(err.Error(), "x.mo: error: damaged") {
			t.Errorf("%d bytes: got %v", size, err)
		}
	}
}

func FuzzParseMO(f *testing.F) {
	f.Add(compile(binary.LittleEndian, moPairs...))
	f.Fuzz(func(t *testing.T, content string) {
		if file, err := po.ParseMO("x.mo", content); (file == nil) == (err == nil) {
			t.Fatalf("got %v and %v", file, err)
		}
	})
}
