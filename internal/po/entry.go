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

// An Entry is a message as it stands in a file.
type Entry struct {
	Key
	Text     string  // the msgstr, or the first of a plural's
	Plural   *Plural // nil for a singular message
	Previous *Key    // from the "#|" lines
	Fuzzy    bool
	Obsolete bool

	gap, comments, body  string // the text: blank lines, comment lines and the rest
	start, end           int    // offsets in the source
	idOffset, textOffset int
	remarks              *Remarks // parsed on first use, since most entries of a large file need none
	rewritten            bool
}

// notRead stands for the offsets of an entry that comes from no .po text.
const notRead = -1

// Plural is what a message with plural forms has besides.
type Plural struct {
	ID    string
	Texts []string
}

// Live reports whether the entry has a translation that users may see.
func (e *Entry) Live() bool { return e.Text != "" && !e.Fuzzy && !e.Obsolete }

// A Message is the whole content of a singular entry, for editing.
type Message struct {
	Key
	Text     string
	Previous *Key
	Fuzzy    bool
	Obsolete bool
	Remarks
}

// Remarks is what an entry's comment lines say. The lists may be replaced or
// appended to, but not changed in place.
type Remarks struct {
	Comments   []string // "# ", the translator's
	Extracted  []string // "#."
	References []string // "#:", split at spaces
	Flags      []string // "#,", other than fuzzy
}

const fuzzyFlag = "fuzzy"

// Message returns a copy of the entry's content.
func (e *Entry) Message() Message {
	if e.remarks == nil {
		e.remarks = parseRemarks(e.comments)
	}
	return Message{Key: e.Key, Text: e.Text, Previous: e.Previous, Fuzzy: e.Fuzzy, Obsolete: e.Obsolete, Remarks: *e.remarks}
}

func parseRemarks(comments string) *Remarks {
	var m Remarks
	for line := range strings.Lines(comments) {
		line = strings.TrimRight(strings.TrimLeft(line, " \t"), "\r\n")
		if strings.HasSuffix(line, `\ `) {
			line = line[:len(line)-1] // as formatComments adds
		}
		for strings.HasPrefix(line, "#~") { // msgfmt reads on after this mark
			line = strings.TrimLeft(line[len("#~"):], " \t")
		}
		switch mark := line[:min(2, len(line))]; {
		case !strings.HasPrefix(line, "#") || mark == "#|":
		case mark == "#.":
			m.Extracted = append(m.Extracted, strings.TrimPrefix(line[2:], " "))
		case mark == "#:":
			m.References = append(m.References, strings.Fields(line[2:])...)
		case mark == "#,":
			m.Flags = append(m.Flags, slices.DeleteFunc(splitFlags(line[2:]), func(f string) bool { return f == fuzzyFlag })...)
		default:
			m.Comments = append(m.Comments, strings.TrimPrefix(line[1:], " "))
		}
	}
	return &Remarks{slices.Clip(m.Comments), slices.Clip(m.Extracted), slices.Clip(m.References), slices.Clip(m.Flags)}
}

// CommentsContain reports whether text occurs in the entry's comments. It is
// much cheaper than [Entry.Message].
func (e *Entry) CommentsContain(text string) bool { return strings.Contains(e.comments, text) }

func splitFlags(list string) []string {
	var flags []string
	for flag := range strings.SplitSeq(list, ",") {
		if flag = strings.TrimSpace(flag); flag != "" {
			flags = append(flags, flag)
		}
	}
	return flags
}

func hasFuzzyFlag(list string) bool {
	if !strings.Contains(list, fuzzyFlag) {
		return false
	}
	// msgfmt also takes white space as a separator.
	return slices.Contains(strings.Fields(strings.ReplaceAll(list, ",", " ")), fuzzyFlag)
}

// NewEntry returns an entry in the layout of GNU gettext.
func NewEntry(m Message) *Entry {
	return &Entry{
		Key: m.Key, Text: m.Text, Previous: m.Previous, Fuzzy: m.Fuzzy, Obsolete: m.Obsolete,
		comments: formatComments(m), body: formatBody(m),
		start: notRead, end: notRead - 1, idOffset: notRead, rewritten: true,
	}
}

// With returns the entry to replace e, so that it holds m. That is e itself if
// nothing differs. Otherwise the comments or the strings keep their layout if
// only the others do.
func (e *Entry) With(m Message) *Entry {
	old := e.Message()
	sameComments := old.Fuzzy == m.Fuzzy && slices.Equal(old.Comments, m.Comments) && slices.Equal(old.Extracted, m.Extracted) &&
		slices.Equal(old.References, m.References) && slices.Equal(old.Flags, m.Flags)
	samePrevious := old.Previous == m.Previous || old.Previous != nil && m.Previous != nil && *old.Previous == *m.Previous
	sameBody := old.Key == m.Key && old.Text == m.Text && old.Obsolete == m.Obsolete && samePrevious
	if sameComments && sameBody {
		return e
	}
	next := NewEntry(m)
	next.gap, next.idOffset, next.textOffset = e.gap, e.idOffset, e.textOffset
	if sameComments && e.comments != "" {
		next.comments = e.comments
	}
	if sameBody && strings.HasSuffix(e.body, "\n") {
		next.body = e.body
	}
	return next
}
