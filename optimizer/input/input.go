// Package input reads the optimizer's files, up to a limit on their size.
package input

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

// limit is in mebibytes.
const limit = 64

// Read returns a file as UTF-8 with "\n" line ends. The path "-" is standard input.
func Read(path string) (*diag.Source, error) {
	if path == "-" {
		return readFrom("<stdin>", os.Stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer file.Close()
	return readFrom(path, file)
}

func readFrom(name string, r io.Reader) (*diag.Source, error) {
	const most = limit << 20
	content, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), most+1))
	if err != nil {
		return nil, unreadable(name, err)
	}
	if len(content) > most {
		return nil, diag.Errorf(diag.In(name), "the file is larger than the limit of %d MiB", limit)
	}
	return &diag.Source{Name: name, Text: strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(content))}, nil
}

func unreadable(name string, err error) error {
	return diag.Errorf(diag.In(name), "cannot read: %v", cmp.Or(errors.Unwrap(err), err)) // without the path again
}

// Printable replaces what a terminal would obey, which a name in a file may hold.
func Printable(text string) string {
	return strings.Map(func(c rune) rune {
		if c < ' ' || 0x7F <= c && c < 0xA0 {
			return '\uFFFD'
		}
		return c
	}, text)
}
