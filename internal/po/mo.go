package po

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/lists"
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
	if err := f.readMO(content); err != nil {
		return nil, diag.Diagnostics{diag.Errorf(f.Position(nil), "damaged .mo file: %v", err).
			WithHint("compile or install it again, or import its .po file")}
	}
	return f, nil
}

func (f *File) readMO(content string) error {
	stored, err := moStrings(content)
	if err != nil {
		return err
	}
	count := len(stored) / 2
	name := "UTF-8"
	if header := slices.Index(stored[:count], ""); header >= 0 && !meansUTF8(charsetOf(stored[count+header])) {
		name = charsetOf(stored[count+header])
	}
	convert, _ := findCharset(name)
	if convert == nil {
		return fmt.Errorf("unknown charset %.40q", name)
	}
	texts := lists.Map(stored, convert)
	for i, text := range texts {
		if text != stored[i] && strings.ContainsRune(text, utf8.RuneError) {
			return fmt.Errorf("a message is not valid %s", name)
		}
	}
	for i, english := range texts[:count] {
		e := &Entry{Forms: strings.Split(texts[count+i], "\x00"), idOffset: notRead}
		e.ID, e.Plural, _ = strings.Cut(english, "\x00")
		if context, id, hasContext := strings.Cut(e.ID, "\x04"); hasContext {
			e.Key = In(context, id)
		}
		f.Entries = append(f.Entries, e)
	}
	slices.SortStableFunc(f.Entries, func(a, b *Entry) int { return cmp.Compare(a.Context, b.Context) })
	return nil
}

// moStrings returns all the English of a .mo file, and then all its translations in the same order.
func moStrings(content string) ([]string, error) {
	if len(content) < moHeaderSize || !isMO(content) {
		return nil, errors.New("it does not start with the header of one")
	}
	var order binary.ByteOrder = binary.LittleEndian
	if strings.HasPrefix(content, moBigEndian) {
		order = binary.BigEndian
	}
	word := func(offset uint64) uint64 { return uint64(order.Uint32([]byte(content[offset : offset+4]))) }
	if revision := word(4); revision>>16 > 1 || revision&0xFFFF > 1 {
		return nil, fmt.Errorf("unknown format revision %#x", revision)
	}
	size := uint64(len(content))
	count := word(8)
	var texts []string
	var total uint64
	for _, table := range []uint64{word(12), word(16)} {
		if count > MaxEntries || table+8*count > size {
			return nil, errors.New("a table runs past the end of the file")
		}
		for slot := table; slot < table+8*count; slot += 8 {
			length := word(slot)
			start := word(slot + 4)
			if start+length >= size || content[start+length] != 0 {
				return nil, errors.New("a message is cut short")
			}
			total += length
			if total > size || start < max(word(12), word(16))+8*count {
				return nil, errors.New("its messages overlap")
			}
			texts = append(texts, content[start:start+length])
		}
	}
	return texts, nil
}
