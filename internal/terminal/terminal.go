// Package terminal writes for people at a terminal: safely, within its width,
// and in colour only where that is wanted.
package terminal

import (
	"io"
	"os"
	"strconv"
	"strings"

	"golang.org/x/term"

	"github.com/paramcat/paramcat/internal/runtime/escape"
)

// A Style is an SGR parameter.
type Style string

// The styles.
const (
	Bold   Style = "1"
	Faint  Style = "2"
	Red    Style = "1;31"
	Green  Style = "32"
	Yellow Style = "33"
)

// A Painter applies styles, or does not.
type Painter bool

// PainterFor returns a painter that is on if w is a terminal and NO_COLOR is not set.
func PainterFor(w io.Writer) Painter {
	file, isFile := w.(*os.File)
	return Painter(isFile && term.IsTerminal(int(file.Fd())) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb")
}

// Paint returns text in a style.
func (p Painter) Paint(style Style, text string) string {
	if !p || text == "" {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

// Safe escapes the characters in text that a terminal would obey, and turns
// tabs into spaces.
func Safe(text string) string { return escape.Controls(strings.ReplaceAll(text, "\t", " ")) }

// Count returns "1 file" or "2 files".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
