// Package textfile reads input files, up to a limit on their size.
package textfile

import (
	"cmp"
	"errors"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A Limit is a size in mebibytes.
type Limit int

// The limits on input files.
const (
	ConfigLimit Limit = 1   // TOML files
	SourceLimit Limit = 16  // parameter sources
	BulkLimit   Limit = 256 // translations, build files and generated files
)

// Bytes returns the limit in bytes.
func (l Limit) Bytes() int { return int(l) << 20 }

// readError shows as a diagnostic, and still answers errors.Is for its cause.
type readError struct {
	diag.Diagnostic
	cause error
}

func (e readError) Unwrap() []error { return []error{e.Diagnostic, e.cause} }

// Failure returns an error from the file system as a diagnostic for path, or nil for nil.
func Failure(path, doing string, err error) error {
	if err == nil {
		return nil
	}
	cause := cmp.Or(errors.Unwrap(err), err) // without the operation and the path, which may be a temporary one
	return readError{diag.Errorf(diag.In(path), "cannot %s: %v", doing, cause), err}
}

// Read returns the bytes of a file, exactly as they are stored.
func Read(path string, limit Limit) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", Failure(path, "read", err)
	}
	defer file.Close()
	var size int64
	if info, err := file.Stat(); err == nil {
		size = info.Size()
	}
	return read(path, file, size, limit)
}

// ReadFrom is [Read] for a stream.
func ReadFrom(name string, r io.Reader, limit Limit) (string, error) {
	return read(name, r, 0, limit)
}

func read(name string, r io.Reader, size int64, limit Limit) (string, error) {
	var content strings.Builder
	most := int64(limit.Bytes())
	if size <= most {
		content.Grow(int(size))
		var err error
		size, err = io.Copy(&content, io.LimitReader(r, most+1))
		if err != nil {
			return "", Failure(name, "read", err)
		}
	}
	if size > most {
		return "", diag.Errorf(diag.In(name), "the file is larger than the limit of %d MiB", limit)
	}
	return content.String(), nil
}

// DecodeBOM returns content as UTF-8 if it starts with a byte-order mark, and
// otherwise as it is.
func DecodeBOM(content string) string {
	if content == "" || content[0] < 0xEF {
		return content // spares large files a copy
	}
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), content) // these decoders replace, never fail
	return text
}

// Clean returns content without a byte-order mark and with "\n" line ends.
func Clean(content string) string {
	return strings.ReplaceAll(strings.ReplaceAll(DecodeBOM(content), "\r\n", "\n"), "\r", "\n")
}

// ReadClean is [Read] followed by [Clean].
func ReadClean(path string, limit Limit) (string, error) {
	content, err := Read(path, limit)
	return Clean(content), err
}
