package po

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A charset converts stored bytes to UTF-8, with U+FFFD for what is not valid.
type charset func(stored string) string

// decode puts a file's source in UTF-8. It returns the charset that it converted from, or nil for a form of Unicode.
func (f *File) decode() (charset, error) {
	text := f.source.Text
	switch {
	case isMO(text):
		return nil, f.refusal(0, "this is a compiled .mo file", "read it with 'paramcat import'")
	case strings.Contains(text[:min(len(text), 2)], "\x00"):
		return nil, f.refusal(0, "the file is binary, or UTF-16 with no byte-order mark", "save it as UTF-8")
	case strings.Contains(strings.TrimRight(text[:lineSize(text)], "\r"), "\r"):
		return nil, f.refusal(0, "lines end in a carriage return alone", "save it with LF or CRLF line ends")
	case text == f.stored: // there is no byte-order mark
		if declared, offset := declaredCharset(f.source); !meansUTF8(declared) {
			return f.decodeDeclared(declared, offset)
		}
	case !strings.HasPrefix(f.stored, "\uFEFF"):
		f.charset = "UTF-16"
	}
	if !utf8.ValidString(text) {
		return nil, f.refusal(firstInvalid(text), "this text is not valid UTF-8", "save the file as UTF-8, or give its real charset in the Content-Type header")
	}
	return nil, nil
}

func (f *File) refusal(offset int, message, hint string) error {
	return diag.Diagnostics{diag.Errorf(f.source.At(offset), "%s", message).WithHint("%s", hint)}
}

func (f *File) decodeDeclared(name string, headerOffset int) (charset, error) {
	nameOffset := headerOffset + max(0, strings.Index(f.stored[headerOffset:], "charset="))
	convert, singleByte := findCharset(name)
	if convert == nil {
		return nil, f.refusal(nameOffset, fmt.Sprintf("unknown charset %.40q", name), "convert the file with 'msgconv -t UTF-8'")
	}
	text := convert(f.stored)
	// Any bytes are valid in a single-byte charset, so UTF-8 text would be garbled unnoticed.
	if singleByte && text != f.stored && utf8.ValidString(f.stored) {
		return nil, f.refusal(nameOffset, "the header says "+name+", but the file is in UTF-8", "write charset=UTF-8")
	}
	f.source = &diag.Source{Name: f.Name(), Text: text}
	f.charset = name
	if bad := strings.Index(text, string(utf8.RuneError)); bad >= 0 {
		return nil, f.refusal(bad, "this text is not valid "+name, "give the file's real charset in the Content-Type header")
	}
	return convert, nil
}

// declaredCharset finds the header in text that is not decoded yet. Faults are
// left for the real parse, since a legacy charset can cause false ones here.
func declaredCharset(source *diag.Source) (name string, headerOffset int) {
	p := newParser(source)
	for p.token.kind != endOfFile {
		keyword := p.token
		p.advance()
		for keyword.kind == msgctxt && (p.at(quoted, keyword.previous) || p.at(msgid, keyword.previous)) {
			p.advance()
		}
		if keyword.kind != msgid || keyword.previous || keyword.obsolete || p.token.end-p.token.start != len(`""`) {
			continue
		}
		p.advance()
		if p.at(msgstr, false) {
			return charsetOf(p.headerValue(&Entry{})), keyword.start
		}
	}
	return "", 0
}

func charsetOf(header string) string {
	_, name, _ := strings.Cut(Header{Text: header}.Get("Content-Type"), "charset=")
	name, _, _ = strings.Cut(name, ";")
	return strings.TrimSpace(name)
}

// meansUTF8 also takes an empty name, or the template's placeholder, for UTF-8.
func meansUTF8(name string) bool {
	return name == "" || name == "CHARSET" || strings.EqualFold(name, "UTF-8") || strings.EqualFold(name, "UTF8")
}

var windowsNames = map[string]string{"CP874": "windows-874", "CP932": "Shift_JIS", "CP949": "EUC-KR", "CP950": "Big5"}

func findCharset(name string) (convert charset, singleByte bool) {
	switch found := findEncoding(name).(type) {
	case nil:
		return nil, false
	case *charmap.Charmap:
		return func(stored string) string { return decodeBytes(found, stored) }, true
	default:
		return func(stored string) string {
			text, _ := found.NewDecoder().String(stored) // decoders replace, never fail
			return text
		}, false
	}
}

func findEncoding(name string) encoding.Encoding {
	if iana, found := windowsNames[strings.ToUpper(name)]; found {
		name = iana
	}
	if found, _ := ianaindex.IANA.Encoding(name); found != nil {
		return found
	}
	found, _ := htmlindex.Get(name)
	return found
}

// decodeBytes reads the bytes that a table leaves out from 0x80 to 0x9F as the
// control characters that they are in every part of ISO 8859, as msgfmt does.
func decodeBytes(table *charmap.Charmap, stored string) string {
	text := make([]byte, 0, len(stored))
	for _, b := range []byte(stored) {
		c := table.DecodeByte(b)
		if c == utf8.RuneError && b < 0xA0 {
			c = rune(b)
		}
		text = utf8.AppendRune(text, c)
	}
	return string(text)
}

// firstInvalid marks the bad bytes with one that UTF-8 never has.
func firstInvalid(text string) int { return strings.Index(strings.ToValidUTF8(text, "\xFF"), "\xFF") }
