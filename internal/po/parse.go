package po

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/cescape"
)

// MaxEntries is the greatest number of entries in a file.
const MaxEntries = 2_000_000

// Parse reads the content of a .po file, in the charset that its header or its
// byte-order mark declares. It refuses the syntax that msgfmt refuses; the error
// is then of type [diag.Diagnostics], with the first fault of each entry.
func Parse(name, content string) (*File, error) {
	f := &File{stored: content}
	if err := f.decode(name); err != nil {
		return nil, diag.Diagnostics{*err}
	}
	p := newParser(f.source)
	// Real entries take about 200 bytes.
	expected := min(len(f.source.Text)/192, MaxEntries) + 1
	seen := make(map[Key]*Entry, expected)
	f.parsed = make([]*Entry, 0, expected)
	for e := p.entry(); e != nil; e = p.entry() {
		if len(f.parsed) == MaxEntries {
			return nil, diag.Diagnostics{diag.Errorf(f.Position(e), "more entries than the limit of %d", MaxEntries)}
		}
		if first := seen[e.Key]; first != nil {
			p.problems.Add(diag.Errorf(f.Position(e), "duplicate message").
				WithHint("it is first at line %d; keep the better translation and delete the other", f.Position(first).Line))
			continue
		}
		seen[e.Key], f.parsed = e, append(f.parsed, e)
	}
	if len(p.problems) > 0 {
		return nil, p.problems
	}
	f.Entries, f.trailer = slices.Clone(f.parsed), f.source.Text[p.entryEnd:]
	return f, nil
}

type parser struct {
	scanner
	source   *diag.Source
	token    token
	lastEnd  int  // of the token before it
	entryEnd int  // of the last entry, with the rest of its line
	failed   bool // the current entry has a fault
	problems diag.Diagnostics
	spare    []Entry // allocated in blocks
	buffer   []byte
}

func newParser(source *diag.Source) *parser {
	p := &parser{scanner: scanner{text: source.Text}, source: source}
	p.advance()
	return p
}

func (p *parser) advance() {
	p.lastEnd = p.token.end
	p.scan(&p.token)
}

// entry returns the next entry that has no fault, or nil at the end.
func (p *parser) entry() *Entry {
	for !p.problems.Full() {
		if len(p.spare) == 0 {
			p.spare = make([]Entry, min(len(p.text)/128+1, 512))
		}
		e := &p.spare[0]
		*e = Entry{start: p.entryEnd}
		bodyStart := p.comments(e)
		if p.token.kind == endOfFile {
			break
		}
		if p.failed = false; !p.body(e) {
			p.skipEntry()
			continue
		}
		e.end = p.lastEnd
		if rest := p.text[e.end:p.token.start]; strings.Contains(rest, "\n") {
			e.end += lineSize(rest) + 1
		}
		p.slice(e, bodyStart)
		p.spare, p.entryEnd = p.spare[1:], e.end
		return e
	}
	return nil
}

// comments reads an entry's comments, and returns where they end.
func (p *parser) comments(e *Entry) (end int) {
	for ; p.token.kind == comment; p.advance() {
		if flags, found := strings.CutPrefix(p.text[p.token.start:p.token.end], "#,"); found && hasFuzzyFlag(flags) {
			e.Fuzzy = true
		}
	}
	return p.entryEnd + strings.LastIndexByte(p.text[p.entryEnd:p.token.start], '\n') + 1
}

func (p *parser) slice(e *Entry, bodyStart int) {
	head := p.text[e.start:bodyStart]
	blank := 0
	for i := 0; i < len(head) && head[i] != '#'; i++ {
		if head[i] == '\n' {
			blank = i + 1
		}
	}
	e.gap, e.comments, e.body = head[:blank], head[blank:], p.text[bodyStart:e.end]
}

func (p *parser) at(kind tokenKind, previous bool) bool {
	return p.token.kind == kind && p.token.previous == previous
}

func (p *parser) body(e *Entry) (ok bool) {
	e.Obsolete = p.token.obsolete
	if p.token.previous {
		previous, _ := p.key(e, true)
		if e.Previous = &previous; p.at(msgidPlural, true) {
			p.value(e)
		}
	}
	e.Key, e.idOffset = p.key(e, false)
	e.textOffset = p.token.start
	switch {
	case p.failed:
	case p.at(msgstr, false):
		e.Text = p.value(e)
	case p.at(msgidPlural, false):
		p.plural(e)
	case p.token.kind == invalid || p.at(msgstrIndexed, false):
		p.unexpected("msgstr")
	default:
		p.fail(e.idOffset, "this msgid has no msgstr", `add msgstr "" straight after it`)
	}
	if p.token.kind == invalid {
		p.unexpected("a string or the next entry")
	}
	return !p.failed
}

func (p *parser) key(e *Entry, previous bool) (key Key, idOffset int) {
	if key.HasContext = p.at(msgctxt, previous); key.HasContext {
		key.Context = p.value(e)
	}
	if idOffset = p.token.start; p.failed || !p.at(msgid, previous) {
		p.unexpected("msgid")
		return key, idOffset
	}
	key.ID = p.value(e)
	return key, idOffset
}

func (p *parser) plural(e *Entry) {
	e.Plural = &Plural{ID: p.value(e)}
	for p.at(msgstrIndexed, false) {
		if p.token.index != len(e.Plural.Texts) {
			p.fail(p.token.start, "this plural form is out of order", "number the forms 0, 1, 2 and so on")
		}
		e.Plural.Texts = append(e.Plural.Texts, p.value(e))
	}
	if len(e.Plural.Texts) == 0 {
		p.unexpected("msgstr[0]")
		return
	}
	e.Text = e.Plural.Texts[0]
}

// value reads a keyword and the strings after it.
func (p *parser) value(e *Entry) string {
	keyword := p.token
	p.advance()
	if !p.at(quoted, keyword.previous) {
		if p.token.kind == invalid {
			p.unexpected("a string")
		}
		p.fail(keyword.start, "no string follows this keyword", `write "" for an empty one`)
		return ""
	}
	// The usual value is one string with no escapes, and needs no copy.
	value, copied := "", false
	for ; p.at(quoted, keyword.previous); p.advance() {
		if p.token.obsolete != e.Obsolete || keyword.obsolete != e.Obsolete {
			p.fail(p.token.start, "only some lines of this entry start with #~", "put #~ on all of them or on none")
		}
		piece := p.text[p.token.start+1 : p.token.end-1]
		if !copied && value == "" && strings.IndexByte(piece, '\\') < 0 {
			value = piece
			continue
		}
		if !copied {
			p.buffer, copied = append(p.buffer[:0], value...), true
		}
		var bad int
		if p.buffer, bad = cescape.Append(p.buffer, piece, cescape.Gettext); bad >= 0 {
			p.fail(p.token.start+1+bad, "invalid escape sequence", `write a backslash as \\`)
		}
	}
	if !copied {
		return value
	}
	if !utf8.Valid(p.buffer) {
		p.fail(keyword.start, "numeric escapes in this string are not valid UTF-8", "write the characters themselves")
	}
	return string(p.buffer)
}

func (p *parser) fail(offset int, message, hint string) {
	if !p.failed {
		p.problems.Add(diag.Errorf(p.source.At(offset), "%s", message).WithHint("%s", hint))
	}
	p.failed = true
}

func (p *parser) unexpected(wanted string) {
	text := p.text[p.token.start:p.token.end]
	switch {
	case p.token.kind == endOfFile:
		p.fail(p.lastEnd, "the file ends where "+wanted+" should follow", "")
	case p.token.kind != invalid:
		p.fail(p.token.start, "expected "+wanted, "an entry is comments, an optional msgctxt, a msgid and a msgstr")
	case text[0] == '"':
		p.fail(p.token.start, "this string has no closing quote", "end each line of a string with a quote")
	case isConflictMarker(text):
		p.fail(p.token.start, "a merge conflict is not resolved", "keep one side and delete the markers")
	default:
		p.fail(p.token.start, "expected "+wanted, `text must be in double quotes, and a quote inside it is written \"`)
	}
}

func isConflictMarker(line string) bool {
	return strings.ContainsAny(line[:1], "<=>|") && strings.HasPrefix(line, strings.Repeat(line[:1], 7))
}

// skipEntry passes over the rest of a faulty entry, up to a blank line.
func (p *parser) skipEntry() {
	if p.lastEnd <= p.entryEnd {
		p.advance()
	}
	for p.token.kind != endOfFile && strings.Count(p.text[p.lastEnd:p.token.start], "\n") < 2 {
		p.advance()
	}
	p.entryEnd = p.lastEnd
}
