package po

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/leonelquinteros/gotext"

	"github.com/paramcat/paramcat/catalog/diag"
)

const (
	moLittleEndian = "\xde\x12\x04\x95"
	moBigEndian    = "\x95\x04\x12\xde"
	moHeaderSize   = 28
)

func isMO(content string) bool {
	return strings.HasPrefix(content, moLittleEndian) || strings.HasPrefix(content, moBigEndian)
}

// ParseMO reads the messages of a compiled catalog, in the charset
// that its header declares. The result is only for reading.
func ParseMO(name, content string) (*File, error) {
	f := New(name)
	err := f.readMO([]byte(content))
	if err != nil {
		return nil, diag.Diagnostics{diag.Errorf(f.Position(nil), "damaged .mo file: %v", err).
			WithHint("compile or install it again, or import its .po file")}
	}
	return f, nil
}

func (f *File) readMO(data []byte) error {
	if err := prepareMO(data); err != nil {
		return err
	}
	mo := gotext.NewMo()
	mo.Parse(data)
	byContext := mo.GetDomain().GetCtxTranslations()
	byContext[""] = mo.GetDomain().GetTranslations()

	decoder, err := newMODecoder(byContext[""][""])
	if err != nil {
		return err
	}
	for _, context := range slices.Sorted(maps.Keys(byContext)) {
		messages := slices.SortedFunc(maps.Values(byContext[context]), func(a, b *gotext.Translation) int { return cmp.Compare(a.ID, b.ID) })
		for _, m := range messages {
			f.Entries = append(f.Entries, decoder.entry(context, m))
		}
	}
	return decoder.err
}

// A moDecoder converts messages to UTF-8, and remembers if one was not valid.
type moDecoder struct {
	name    string
	convert charset
	err     error
}

func newMODecoder(header *gotext.Translation) (*moDecoder, error) {
	d := &moDecoder{name: "UTF-8"}
	if header != nil && !meansUTF8(charsetOf(header.Trs[0])) {
		d.name = charsetOf(header.Trs[0])
	}
	d.convert, _ = findCharset(d.name)
	if d.convert == nil {
		return nil, fmt.Errorf("unknown charset %.40q", d.name)
	}
	return d, nil
}

func (d *moDecoder) entry(context string, m *gotext.Translation) *Entry {
	e := &Entry{English: English{Key: In(d.decode(context), d.decode(m.ID))}, idOffset: notRead}
	for form := range len(m.Trs) {
		e.Forms = append(e.Forms, d.decode(m.Trs[form]))
	}
	// gotext repeats the msgid as the plural of a message that has none.
	if m.PluralID != m.ID || len(m.Trs) > 1 {
		e.Plural = d.decode(m.PluralID)
	}
	if isHeader(e) {
		e.Forms[0] = strings.ReplaceAll(e.Forms[0], hiddenRuleField, RuleField)
	}
	return e
}

func (d *moDecoder) decode(stored string) string {
	text := d.convert(stored)
	if text != stored && strings.ContainsRune(text, utf8.RuneError) {
		d.err = fmt.Errorf("a message is not valid %s", d.name)
	}
	return text
}

// prepareMO checks that the tables and every string lie inside the file. If they
// do not, gotext panics, exhausts memory or stops in silence.
func prepareMO(data []byte) error {
	if len(data) < moHeaderSize || !isMO(string(data[:4])) {
		return errors.New("it does not start with the header of one")
	}
	var order binary.ByteOrder = binary.LittleEndian
	if string(data[:4]) == moBigEndian {
		order = binary.BigEndian
	}
	word := func(offset uint64) uint64 { return uint64(order.Uint32(data[offset:])) }
	if revision := word(4); revision>>16 > 1 || revision&0xFFFF > 1 {
		return fmt.Errorf("unknown format revision %#x", revision)
	}
	size := uint64(len(data))
	count := word(8)
	var total uint64
	for _, table := range []uint64{word(12), word(16)} {
		if count > MaxEntries || table+8*count > size {
			return errors.New("a table runs past the end of the file")
		}
		for slot := table; slot < table+8*count; slot += 8 {
			length := word(slot)
			start := word(slot + 4)
			if start+length >= size || data[start+length] != 0 {
				return errors.New("a message is cut short")
			}
			total += length
			if total > size || start < max(word(12), word(16))+8*count {
				return errors.New("its messages overlap")
			}
		}
	}
	for slot := uint64(0); slot < 8*count; slot += 8 {
		// gotext takes any msgid that starts with a separator for the header's.
		if first := data[word(word(12)+slot+4)]; first == 0 || first == gotext.EotSeparator[0] {
			length := word(word(16) + slot)
			start := word(word(16) + slot + 4)
			hidePluralRule(data[start : start+length])
		}
	}
	return nil
}

const hiddenRuleField = "Hidden-Forms" // as long as the field that it stands for

// hidePluralRule renames the header field that gotext would compile, because
// its compiler panics on a malformed rule.
func hidePluralRule(header []byte) {
	for line := range bytes.Lines(header) {
		if _, found := cutField(string(line), RuleField); found {
			copy(bytes.TrimSpace(line), hiddenRuleField)
		}
	}
}
