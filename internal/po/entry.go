package po

import (
	"slices"
	"strings"
)

// A Key identifies a message. No two entries of a file have the same key, not
// even if they are obsolete.
type Key struct {
	Context    string
	HasContext bool // gettext tells an empty msgctxt from none
	ID         string
}

// In returns the key with the given context, or with none if that is "".
func In(context, id string) Key { return Key{context, context != "", id} }

// joined returns the key as one string, the way that gettext stores it.
func (k Key) joined() string {
	if !k.HasContext {
		return k.ID
	}
	return k.Context + "\x04" + k.ID
}

// An Entry is a message as it stands in a file.
type Entry struct {
	Key
	Text     string  // the msgstr, or the first of a plural's
	Plural   *Plural // nil for a singular message
	Previous *Key    // from the "#|" lines
	Fuzzy    bool
	Obsolete bool

	gap, comments, body  string // the text: blank lines, comment lines and the rest, which is "" until it is written
	start, end           int    // offsets in the source
	idOffset, textOffset int
	remarks              *Remarks // parsed on first use, since most entries of a large file need none
	rewritten            bool
}

// notRead stands for the offsets of an entry that comes from no .po text.
const notRead = -1

// Plural is a message's msgid_plural, and the translation of each form.
type Plural struct {
	ID    string
	Texts []string
}

// IsMessage tells a message from the header and from a domain directive.
func (e *Entry) IsMessage() bool { return e.ID != "" }

// Live reports whether the entry has a translation that users may see.
func (e *Entry) Live() bool { return e.Text != "" && !e.Fuzzy && !e.Obsolete }

// A Message is the whole content of an entry, for editing.
type Message struct {
	Key
	Text     string
	Plural   *Plural
	Previous *Key
	Fuzzy    bool
	Obsolete bool
	Remarks
}

// Texts returns the msgstr, or all of a plural's.
func (m Message) Texts() []string {
	if m.Plural != nil {
		return m.Plural.Texts
	}
	return []string{m.Text}
}

// Message returns a copy of the entry's content.
func (e *Entry) Message() Message {
	if e.remarks == nil {
		e.remarks = parseRemarks(e.comments)
	}
	return Message{
		Key: e.Key, Text: e.Text, Plural: e.Plural, Previous: e.Previous,
		Fuzzy: e.Fuzzy, Obsolete: e.Obsolete, Remarks: *e.remarks,
	}
}

// CommentsContain reports whether text occurs in the entry's comments. It is
// much cheaper than [Entry.Message].
func (e *Entry) CommentsContain(text string) bool { return strings.Contains(e.comments, text) }

// NewEntry returns an entry in the layout of GNU gettext.
func NewEntry(m Message) *Entry {
	e := blankEntry(m)
	e.comments = formatComments(m)
	return e
}

// writtenBody wraps a new entry's strings only now, since one run may replace it several times.
func (e *Entry) writtenBody() string {
	if e.body == "" {
		return formatBody(e.Message())
	}
	return e.body
}

func blankEntry(m Message) *Entry {
	return &Entry{
		Key: m.Key, Text: m.Text, Plural: m.Plural, Previous: m.Previous, Fuzzy: m.Fuzzy, Obsolete: m.Obsolete,
		start: notRead, end: notRead - 1, idOffset: notRead, rewritten: true,
	}
}

// With returns the entry to replace e, so that it holds m. That is e itself if
// nothing differs. Otherwise the comments keep their layout if they are
// unchanged, and so do the strings.
func (e *Entry) With(m Message) *Entry {
	old := e.Message()
	sameComments := old.Fuzzy == m.Fuzzy && old.equal(m.Remarks)
	sameBody := old.Key == m.Key && old.Obsolete == m.Obsolete && SameKey(old.Previous, m.Previous) && slices.Equal(old.Texts(), m.Texts()) &&
		pluralID(old.Plural) == pluralID(m.Plural)
	if sameComments && sameBody {
		return e
	}
	next := blankEntry(m)
	next.gap = e.gap
	next.idOffset = e.idOffset
	next.textOffset = e.textOffset
	next.comments = e.comments
	if !sameComments || e.comments == "" {
		next.comments = formatComments(m)
	}
	if sameBody && strings.HasSuffix(e.body, "\n") {
		next.body = e.body
	}
	return next
}

// SameKey reports whether two keys are equal, or both absent.
func SameKey(a, b *Key) bool { return a == b || a != nil && b != nil && *a == *b }

func pluralID(p *Plural) string {
	if p == nil {
		return ""
	}
	return p.ID
}
