package po

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/textfile"
)

// MaxEntries is the greatest number of entries in a file.
const MaxEntries = 2_000_000

// Parse reads the content of a .po file, in the charset that its header or its
// byte-order mark declares. It refuses the syntax that msgfmt refuses; the error
// is then of type [diag.Diagnostics], with the first fault of each entry.
func Parse(name, content string) (*File, error) { return parse(name, content, everyEntry) }

func everyEntry(*Entry) bool { return true }

func parse(name, content string, isWanted func(*Entry) bool) (*File, error) {
	f := &File{stored: content, source: &diag.Source{Name: name, Text: textfile.DecodeBOM(content)}}
	convert, err := f.decode()
	if err != nil {
		return nil, err
	}
	p := newParser(f.source)
	p.charset = convert
	const usualEntrySize = 200
	offsets := make(map[string]int, len(content)/usualEntrySize)
	var e Entry
	for count := 0; p.entry(&e); count++ {
		if count == MaxEntries {
			return nil, diag.Diagnostics{diag.Errorf(f.Position(&e), "more entries than the limit of %d", MaxEntries)}
		}
		p.noteKey(&e, offsets)
		if isWanted(&e) {
			kept := e
			kept.Forms = slices.Clone(e.Forms)
			f.parsed = append(f.parsed, &kept)
		}
	}
	if len(p.problems) > 0 {
		return nil, p.problems
	}
	f.Entries = slices.Clone(f.parsed)
	f.trailer = f.source.Text[p.entryEnd:]
	return f, nil
}

// noteKey refuses an entry whose key is among those that have been seen.
func (p *parser) noteKey(e *Entry, offsets map[string]int) {
	key := e.joined()
	switch first, isSeen := offsets[key]; {
	case !isSeen:
		offsets[key] = e.idOffset
	case e.Key != directiveKey:
		p.problems.Add(diag.Errorf(p.source.At(e.idOffset), "duplicate message").
			WithHint("it is first at line %d; keep the better translation and delete the other", p.source.At(first).Line))
	}
}

// directiveKey is the key of the entries that hold a domain directive. As with
// "msgfmt -o", the messages of all domains make one catalog.
var directiveKey = Key{Context: "\x04domain", HasContext: true}

type parser struct {
	scanner
	source   *diag.Source
	charset  charset // of the bytes that numeric escapes give; nil for UTF-8
	token    token
	lastEnd  int  // of the previous token
	entryEnd int  // of the last entry, with the rest of its line
	failed   bool // the current entry has a fault
	mended   bool // the current entry cannot be written back as it was read
	escaped  bool // the current string has an escape, which may not be UTF-8
	strings  []string
	problems diag.Diagnostics
}

func newParser(source *diag.Source) *parser {
	p := &parser{scanner: scanner{text: source.Text}, source: source}
	p.advance()
	return p
}

func (p *parser) advance() {
	p.lastEnd = p.token.end
	p.token = p.scan()
}

// entry reads the next entry that has no fault, and reports whether there is one.
// It reuses the entry's list of forms.
func (p *parser) entry(e *Entry) bool {
	for !p.problems.Full() {
		*e = Entry{Forms: e.Forms[:0], start: p.entryEnd}
		bodyStart := p.comments(e)
		if p.token.kind == endOfFile {
			return false
		}
		p.failed = false
		p.mended = false
		p.body(e)
		if p.failed {
			p.skipEntry()
			continue
		}
		p.keepText(e, bodyStart)
		p.entryEnd = e.end
		return true
	}
	return false
}

// comments reads an entry's comments, and returns where they end.
func (p *parser) comments(e *Entry) (end int) {
	for p.token.kind == comment {
		e.Fuzzy = e.Fuzzy || marksFuzzy(p.text[p.token.start:p.token.end])
		p.advance()
	}
	return p.entryEnd + strings.LastIndexByte(p.text[p.entryEnd:p.token.start], '\n') + 1
}

// keepText gives an entry the text that it was read from.
func (p *parser) keepText(e *Entry, bodyStart int) {
	e.end = p.lastEnd
	if rest := p.text[e.end:p.token.start]; strings.Contains(rest, "\n") {
		e.end += lineSize(rest) + 1
	}
	head := p.text[e.start:bodyStart]
	blank, _, _ := strings.Cut(head, "#")
	gapSize := strings.LastIndexByte(blank, '\n') + 1
	e.gap = head[:gapSize]
	e.comments = head[gapSize:]
	e.body = p.text[bodyStart:e.end]
	if p.mended {
		e.body = ""
		e.rewritten = true
	}
}

func (p *parser) at(kind tokenKind, previous bool) bool {
	return p.token.kind == kind && p.token.previous == previous
}

func (p *parser) body(e *Entry) {
	e.Obsolete = p.token.obsolete
	if p.at(domain, false) {
		e.Key = directiveKey
		p.value(e)
		return
	}
	if p.token.previous {
		e.Previous = new(English)
		e.Previous.Key, _ = p.key(e, true)
		if p.at(msgidPlural, true) {
			e.Previous.Plural = p.value(e)
		}
	}
	e.Key, e.idOffset = p.key(e, false)
	e.textOffset = p.token.start
	switch {
	case p.failed:
	case p.at(msgstr, false) && isHeader(e):
		e.Forms = append(e.Forms, p.headerValue(e))
	case p.at(msgstr, false):
		e.Forms = append(e.Forms, p.value(e))
		if e.Forms[0] == " " && (e.Fuzzy || e.Previous != nil) { // how format version 2 stored an empty draft
			e.Forms[0] = ""
		}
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
}

func (p *parser) key(e *Entry, previous bool) (key Key, idOffset int) {
	if p.at(msgctxt, previous) {
		key.HasContext = true
		key.Context = p.value(e)
	}
	idOffset = p.token.start
	if p.failed || !p.at(msgid, previous) {
		p.unexpected("msgid")
		return key, idOffset
	}
	key.ID = p.value(e)
	return key, idOffset
}

func (p *parser) plural(e *Entry) {
	e.Plural = p.value(e)
	for p.at(msgstrIndexed, false) {
		if p.token.index != len(e.Forms) {
			p.fail(p.token.start, "this plural form is out of order", "number the forms 0, 1, 2 and so on")
		}
		e.Forms = append(e.Forms, p.value(e))
	}
	if len(e.Forms) == 0 {
		p.unexpected("msgstr[0]")
	}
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
		p.fail(p.token.start, "a merge conflict is not resolved", "keep the work of both sides, and delete the markers; 'paramcat merge' can do that, as git's merge driver")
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
