package po

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/paramcat/paramcat/internal/cescape"
)

func (p *parser) value(e *Entry) string {
	start := p.token.start
	return p.checked(strings.Join(p.pieces(e), ""), start)
}

var fieldStart = regexp.MustCompile(`^[A-Z][A-Za-z-]*: `)

// headerValue is value for the header. People who write a header by hand put each
// field on a line, and may forget the "\n" after it.
func (p *parser) headerValue(e *Entry) string {
	start := p.token.start
	var text strings.Builder
	for _, piece := range p.pieces(e) {
		if isWholeField(text.String()) && fieldStart.MatchString(piece) {
			text.WriteByte('\n')
			p.mended = true
		}
		text.WriteString(piece)
	}
	return p.checked(text.String(), start)
}

// isWholeField tells a header's last line from one that an editor has wrapped.
func isWholeField(header string) bool {
	line := header[strings.LastIndexByte(header, '\n')+1:]
	return strings.Contains(line, ":") && !strings.HasSuffix(line, " ") && !strings.HasSuffix(line, "-")
}

func (p *parser) checked(text string, offset int) string {
	if p.escaped && !utf8.ValidString(text) {
		p.fail(offset, "numeric escapes in this string are not valid UTF-8", "write the characters themselves")
	}
	return text
}

// pieces returns the strings after a keyword, each without its escapes. The
// next call reuses the list.
func (p *parser) pieces(e *Entry) []string {
	keyword := p.token
	p.advance()
	if !p.at(quoted, keyword.previous) {
		if p.token.kind == invalid {
			p.unexpected("a string")
		}
		p.fail(keyword.start, "no string follows this keyword", `write "" for an empty one`)
		return nil
	}
	p.strings = p.strings[:0]
	p.escaped = false
	for p.at(quoted, keyword.previous) {
		if p.token.obsolete != e.Obsolete || keyword.obsolete != e.Obsolete {
			p.fail(p.token.start, "only some lines of this entry start with #~", "put #~ on all of them or on none")
		}
		p.strings = append(p.strings, p.unescape(p.text[p.token.start+1:p.token.end-1]))
		p.advance()
	}
	return p.strings
}

var asciiRun = regexp.MustCompile(`[[:ascii:]]+`)

func (p *parser) unescape(piece string) string {
	text, bad := cescape.Unescape(piece, cescape.Gettext)
	if bad >= 0 {
		p.fail(p.token.start+1+bad, "invalid escape sequence", `write a backslash as \\`)
		return text
	}
	p.escaped = p.escaped || text != piece
	if p.charset == nil || text == piece {
		return text
	}
	// The characters are UTF-8 by now, but a numeric escape still gives a byte
	// of the file's charset.
	converted := asciiRun.ReplaceAllStringFunc(piece, func(run string) string {
		stored, _ := cescape.Unescape(run, cescape.Gettext)
		return p.charset(stored)
	})
	if strings.ContainsRune(converted, utf8.RuneError) {
		p.fail(p.token.start, "numeric escapes in this string are not valid in the file's charset", "write the characters themselves")
	}
	p.mended = p.mended || converted != text
	return converted
}
