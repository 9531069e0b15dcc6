package po

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/lists"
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

// English is what a message translates.
type English struct {
	Key
	Plural string // the msgid_plural, or ""
}

// Forms is a translation: a singular's msgstr, or each msgstr[N] of a plural.
// The list may be replaced, but not changed in place.
type Forms []string

// IsEmpty reports whether no form has any text.
func (f Forms) IsEmpty() bool {
	return !slices.ContainsFunc(f, func(form string) bool { return form != "" })
}

// At returns a form, or "" if the list is too short to have it.
func (f Forms) At(index int) string {
	if index >= len(f) {
		return ""
	}
	return f[index]
}

// Map returns the result of a function for each form.
func (f Forms) Map(change func(form string) string) Forms { return lists.Map(f, change) }

// String returns all the forms as one text, for a comment or a report.
func (f Forms) String() string { return strings.Join(f, " | ") }

// An Entry is a message as it stands in a file.
type Entry struct {
	English
	Forms    Forms
	Previous *English // from the "#|" lines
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

// Live reports whether the entry has a translation that users may see.
func (e *Entry) Live() bool { return !e.Forms.IsEmpty() && !e.Fuzzy && !e.Obsolete }

// A Message is the whole content of an entry, for editing.
type Message struct {
	English
	Forms    Forms
	Previous *English
	Fuzzy    bool
	Obsolete bool
	Remarks
}

// Message returns a copy of the entry's content.
func (e *Entry) Message() Message {
	if e.remarks == nil {
		e.remarks = parseRemarks(e.comments)
	}
	return Message{English: e.English, Forms: e.Forms, Previous: e.Previous, Fuzzy: e.Fuzzy, Obsolete: e.Obsolete, Remarks: *e.remarks}
}

// CommentsContain reports whether text occurs in the entry's comments. It is
// much cheaper than [Entry.Message].
func (e *Entry) CommentsContain(text string) bool { return strings.Contains(e.comments, text) }

// unwritten is what a new entry replaces: it has no text to keep.
var unwritten = &Entry{idOffset: notRead, remarks: new(Remarks)}

// NewEntry returns an entry in the layout of GNU gettext.
func NewEntry(m Message) *Entry { return unwritten.With(m) }

// writtenBody wraps a new entry's strings only now, since one run may replace it several times.
func (e *Entry) writtenBody() string {
	if e.body == "" {
		return formatBody(e.Message())
	}
	return e.body
}

// With returns the entry to replace e, so that it holds m. That is e itself if
// nothing differs. Otherwise the comments keep their layout if they are
// unchanged, and so do the strings.
func (e *Entry) With(m Message) *Entry {
	old := e.Message()
	sameComments := old.Fuzzy == m.Fuzzy && old.equal(m.Remarks)
	sameBody := old.English == m.English && old.Obsolete == m.Obsolete && sameEnglish(old.Previous, m.Previous) && slices.Equal(old.Forms, m.Forms)
	if sameComments && sameBody {
		return e
	}
	next := &Entry{
		English: m.English, Forms: m.Forms, Previous: m.Previous, Fuzzy: m.Fuzzy, Obsolete: m.Obsolete,
		gap: e.gap, comments: e.comments, idOffset: e.idOffset, textOffset: e.textOffset,
		start: notRead, end: notRead - 1, rewritten: true,
	}
	if !sameComments || e.comments == "" {
		next.comments = formatComments(m)
	}
	if sameBody && strings.HasSuffix(e.body, "\n") {
		next.body = e.body
	}
	return next
}

func sameEnglish(a, b *English) bool { return a == b || a != nil && b != nil && *a == *b }
