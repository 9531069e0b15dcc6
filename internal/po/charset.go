package po

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/textfile"
)

// decode sets the file's source to its stored bytes as UTF-8.
func (f *File) decode(name string) *diag.Diagnostic {
	f.source = &diag.Source{Name: name, Text: textfile.DecodeBOM(f.stored)}
	problem := func(offset int, hint, message string) *diag.Diagnostic {
		return new(diag.Errorf(f.source.At(offset), "%s", message).WithHint("%s", hint))
	}
	switch text := f.source.Text; {
	case isMO(text):
		return problem(0, "read it with 'paramcat import'", "this is a compiled .mo file")
	case strings.Contains(text[:min(len(text), 2)], "\x00"):
		return problem(0, "save it as UTF-8", "the file is binary, or UTF-16 with no byte-order mark")
	case strings.Contains(strings.TrimRight(text[:lineSize(text)], "\r"), "\r"):
		return problem(0, "save it with LF or CRLF line ends", "lines end in a carriage return alone")
	case f.source.Text == f.stored:
		if err := f.decodeDeclared(); err != nil {
			return err
		}
	case !strings.HasPrefix(f.stored, "\uFEFF"):
		f.charset = "UTF-16"
	}
	if text := f.source.Text; !utf8.ValidString(text) {
		return problem(firstInvalid(text), "save the file as UTF-8, or give its real charset in the Content-Type header",
			"this text is not valid UTF-8")
	}
	return nil
}

// decodeDeclared converts the source from the charset that its header names.
func (f *File) decodeDeclared() *diag.Diagnostic {
	name, headerOffset := declaredCharset(f.source)
	if meansUTF8(name) {
		return nil
	}
	headerPos := f.source.At(headerOffset + max(0, strings.Index(f.stored[headerOffset:], "charset=")))
	charset := findCharset(name)
	if charset == nil {
		return new(diag.Errorf(headerPos, "unknown charset %.40q", name).WithHint("convert the file with 'msgconv -t UTF-8'"))
	}
	text, _ := charset.NewDecoder().String(f.stored) // decoders replace, never fail
	// Any bytes are valid in such a charset, so decoding would garble them unnoticed.
	if _, singleByte := charset.(*charmap.Charmap); singleByte && text != f.stored && utf8.ValidString(f.stored) {
		return new(diag.Errorf(headerPos, "the header says %s, but the file is in UTF-8", name).WithHint("write charset=UTF-8"))
	}
	f.source, f.charset = &diag.Source{Name: f.source.Name, Text: text}, name
	if bad := strings.Index(text, string(utf8.RuneError)); bad >= 0 {
		return new(diag.Errorf(f.source.At(bad), "this text is not valid %s", name).
			WithHint("give the file's real charset in the Content-Type header"))
	}
	return nil
}

// declaredCharset finds the header in text that is not decoded yet. Faults are
// left for the real parse, since a legacy charset can cause false ones here.
func declaredCharset(source *diag.Source) (name string, headerOffset int) {
	p := newParser(source)
	for p.token.kind != endOfFile {
		keyword, afterContext := p.token, p.token.kind == msgctxt
		if p.advance(); afterContext {
			for p.at(quoted, keyword.previous) || p.at(msgid, keyword.previous) {
				p.advance()
			}
		}
		if keyword.kind != msgid || keyword.previous || keyword.obsolete || p.token.end-p.token.start != len(`""`) {
			continue
		}
		if p.advance(); p.at(msgstr, false) {
			return charsetOf(p.value(&Entry{})), keyword.start
		}
	}
	return "", 0
}

func charsetOf(header string) string {
	contentType, _ := headerField(header, "Content-Type")
	_, name, _ := strings.Cut(contentType, "charset=")
	name, _, _ = strings.Cut(name, ";")
	return strings.TrimSpace(name)
}

// meansUTF8 includes a header that names no charset, or the template's placeholder.
func meansUTF8(name string) bool {
	return name == "" || name == "CHARSET" || strings.EqualFold(name, "UTF-8") || strings.EqualFold(name, "UTF8")
}

// windowsNames maps the names that gettext uses for Windows code pages to IANA's.
var windowsNames = map[string]string{"CP874": "windows-874", "CP932": "Shift_JIS", "CP949": "EUC-KR", "CP950": "Big5"}

// findCharset returns nil for a charset that it does not know.
func findCharset(name string) encoding.Encoding {
	if iana, found := windowsNames[strings.ToUpper(name)]; found {
		name = iana
	}
	if charset, _ := ianaindex.IANA.Encoding(name); charset != nil {
		return charset
	}
	charset, _ := htmlindex.Get(name)
	return charset
}

func firstInvalid(text string) int {
	for i, c := range text {
		if c == utf8.RuneError && !strings.HasPrefix(text[i:], string(utf8.RuneError)) {
			return i
		}
	}
	return 0
}
