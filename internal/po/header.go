package po

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

func isHeader(e *Entry) bool { return e.Key == Key{} }

// Header returns the entry with the empty msgid, or a blank one.
func (f *File) Header() Header {
	i := slices.IndexFunc(f.Entries, isHeader)
	if i < 0 {
		return Header{}
	}
	m := f.Entries[i].Message()
	return Header{Text: m.Forms.At(0), Fuzzy: m.Fuzzy, Remarks: m.Remarks, obsolete: m.Obsolete}
}

// HeaderPosition returns the line that sets a field of the header, or else
// where the header starts.
func (f *File) HeaderPosition(field string) diag.Position {
	i := slices.IndexFunc(f.Entries, isHeader)
	if i < 0 || f.Entries[i].idOffset == notRead {
		return f.Position(nil)
	}
	start := f.Entries[i].idOffset
	return f.source.At(start + max(0, strings.Index(f.source.Text[start:], `"`+field+":")))
}

// SetHeader replaces the header, or adds one at the top.
func (f *File) SetHeader(h Header) {
	m := Message{Forms: Forms{h.Text}, Fuzzy: h.Fuzzy, Obsolete: h.obsolete, Remarks: h.Remarks}
	if i := slices.IndexFunc(f.Entries, isHeader); i >= 0 {
		f.Entries[i] = f.Entries[i].With(m)
	} else {
		f.Entries = slices.Insert(f.Entries, 0, NewEntry(m))
	}
}

// Body returns all the entries but the header.
func (f *File) Body() []*Entry { return slices.DeleteFunc(slices.Clone(f.Entries), isHeader) }

// SetBody replaces all the entries but the header, which keeps its place.
func (f *File) SetBody(entries []*Entry) {
	if i := slices.IndexFunc(f.Entries, isHeader); i >= 0 {
		entries = slices.Insert(entries, min(i, len(entries)), f.Entries[i])
	}
	f.Entries = entries
}

// A Header is the entry that describes a file.
type Header struct {
	Text  string // lines of "Name: value"
	Fuzzy bool
	Remarks

	obsolete bool
}

// Get returns the value of a field, or "".
func (h Header) Get(name string) string {
	for line := range strings.Lines(h.Text) {
		if isField(name)(line) {
			_, value, _ := strings.Cut(line, ":")
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// Has reports whether the header has a field, even an empty one.
func (h Header) Has(name string) bool { return slices.ContainsFunc(h.Lines(), isField(name)) }

func isField(name string) func(line string) bool {
	return func(line string) bool {
		field, _, _ := strings.Cut(line, ":")
		return strings.EqualFold(strings.TrimSpace(field), name)
	}
}

// Lines returns the fields, each as "Name: value".
func (h Header) Lines() []string {
	return strings.FieldsFunc(h.Text, func(c rune) bool { return c == '\n' })
}

// Set changes a field in place, or adds it at the end.
func (h *Header) Set(name, value string) {
	lines := slices.Collect(strings.Lines(h.Text))
	i := slices.IndexFunc(lines, isField(name))
	if i < 0 {
		i = len(lines)
		if i > 0 && !strings.HasSuffix(h.Text, "\n") {
			lines[i-1] += "\n"
		}
		lines = append(lines, "")
	}
	lines[i] = name + ": " + value + "\n"
	h.Text = strings.Join(lines, "")
}

// RuleField is the field that chooses among a plural's forms.
const RuleField = "Plural-Forms"

// UTF8ContentType is the Content-Type of every file that this package writes.
const UTF8ContentType = "text/plain; charset=UTF-8"
