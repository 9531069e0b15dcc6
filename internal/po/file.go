// Package po reads and writes gettext catalogs without losing anything.
//
// A [File] remembers the bytes of each [Entry], and writes them back as they
// were. Entries cannot be changed, only replaced: [Entry.Message] gives a copy
// to edit, and [Entry.With] turns that into an entry again.
package po

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/textfile"
)

// A File is a .po, .pot or .mo file.
type File struct {
	Entries []*Entry // with the header, in the order of the file

	stored  string       // the bytes as they were read
	source  *diag.Source // the stored bytes, decoded to UTF-8
	charset string       // of stored, unless it is UTF-8
	parsed  []*Entry

	trailer    string // comments and space after the last entry
	newTrailer bool
}

// New returns a file with no entries, which is yet to be written.
func New(name string) *File { return &File{source: &diag.Source{Name: name}} }

// ReadExcerpt reads a .po file or, if it starts as one, a .mo file. The result is
// only for reading. Of a .po file it keeps just the header and some entries.
func ReadExcerpt(path string, keep func(*Entry) bool) (*File, error) {
	content, err := readFilled(path)
	switch {
	case err != nil:
		return nil, err
	case isMO(content) || strings.HasSuffix(path, ".mo") || strings.HasSuffix(path, ".gmo"):
		return ParseMO(path, content)
	default:
		return parse(path, content, func(e *Entry) bool { return isHeader(e) || keep(e) })
	}
}

// ReadText reads a whole .po file. It refuses a .mo file, which has no drafts or comments.
func ReadText(path string) (*File, error) {
	content, err := readFilled(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, content)
}

func readFilled(path string) (string, error) {
	content, err := textfile.Read(path, textfile.BulkLimit)
	if err == nil && IsBlank(content) {
		return "", Empty(path)
	}
	return content, err
}

// IsBlank reports whether content has nothing but white space.
func IsBlank(content string) bool { return strings.TrimSpace(textfile.DecodeBOM(content)) == "" }

// Empty returns the error for a file that should have entries and has nothing.
func Empty(path string) diag.Diagnostic {
	return diag.Errorf(diag.In(path), "the file is empty, perhaps because another program is still saving it")
}

// Name returns the path that the file was read from.
func (f *File) Name() string { return f.source.Name }

// Stored returns the bytes that the file was read from.
func (f *File) Stored() string { return f.stored }

// LegacyCharset returns the charset that the file was stored in, or "" for UTF-8.
func (f *File) LegacyCharset() string { return f.charset }

// Trailer returns the comment lines after the last entry.
func (f *File) Trailer() []string {
	return strings.FieldsFunc(strings.TrimSpace(f.trailer), func(c rune) bool { return c == '\n' || c == '\r' })
}

// SetTrailer replaces the comment lines after the last entry.
func (f *File) SetTrailer(lines []string) {
	f.trailer = ""
	if len(lines) > 0 {
		f.trailer = f.newline() + strings.Join(lines, f.newline()) + f.newline()
	}
	f.newTrailer = true
}

// Changed reports whether anything was added, removed, moved or replaced.
func (f *File) Changed() bool { return f.newTrailer || !slices.Equal(f.Entries, f.parsed) }

// Position returns where an entry's msgid was read, or else just the file.
func (f *File) Position(e *Entry) diag.Position {
	if e == nil || e.idOffset == notRead {
		return diag.In(f.Name())
	}
	return f.source.At(e.idOffset)
}

// TextPosition is [File.Position] for the msgstr.
func (f *File) TextPosition(e *Entry) diag.Position {
	if e.idOffset == notRead {
		return f.Position(e)
	}
	return f.source.At(e.textOffset)
}

// Content returns the bytes to store. A file that has not changed gets the
// very bytes it had. A changed file is UTF-8 with no byte-order mark, and has a
// header that says so.
func (f *File) Content() string {
	if !f.Changed() {
		return f.stored
	}
	written := &File{Entries: slices.Clone(f.Entries), source: f.source, trailer: f.trailer}
	if h := f.Header(); h.obsolete || !strings.EqualFold(charsetOf(h.Text), "UTF-8") {
		h.obsolete = false
		h.Set("Content-Type", UTF8ContentType)
		written.SetHeader(h)
	}
	return written.render()
}

// newline returns the line end that the file was stored with.
func (f *File) newline() string {
	if line, _, _ := strings.Cut(f.source.Text, "\n"); strings.HasSuffix(line, "\r") {
		return "\r\n"
	}
	return "\n"
}

func (f *File) render() string {
	newline := f.newline()
	var out strings.Builder
	out.Grow(len(f.source.Text))
	end := 0 // where the last entry written ended in the source
	for _, e := range f.Entries {
		gap := e.gap
		if e.start != end && out.Len() > 0 {
			if !strings.HasSuffix(out.String(), "\n") {
				out.WriteString(newline)
			}
			if gap == "" {
				gap = newline
			}
		}
		out.WriteString(gap)
		if e.rewritten && newline != "\n" {
			out.WriteString(strings.ReplaceAll(strings.ReplaceAll(e.comments+e.writtenBody(), newline, "\n"), "\n", newline))
		} else {
			out.WriteString(e.comments)
			out.WriteString(e.writtenBody())
		}
		end = e.end
	}
	out.WriteString(f.trailer)
	return out.String()
}
