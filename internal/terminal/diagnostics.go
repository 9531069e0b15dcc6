package terminal

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/paramcat/paramcat/catalog/diag"
)

// Report prints an error as diagnostics, each with its source line and hint.
// The program's name stands in for a missing position.
func Report(w io.Writer, program string, err error) {
	var problems diag.Diagnostics
	problems.Add(err)
	paint := PainterFor(w)
	var out strings.Builder
	for _, d := range problems.Sorted() {
		place := d.String()
		style := Red
		if place == "" {
			place = program
		}
		if d.Severity == diag.Warning {
			style = Yellow
		}
		fmt.Fprintf(&out, "%s %s %s", paint.Paint(Bold, Safe(place)+":"), paint.Paint(style, string(d.Severity)+":"), Safe(d.Message))
		if d.Code != "" {
			out.WriteString(paint.Paint(Faint, " ["+string(d.Code)+"]"))
		}
		out.WriteByte('\n')
		if strings.TrimSpace(d.Source) != "" {
			before, after := excerpt(d.Position)
			fmt.Fprintf(&out, "    %s%s\n", before, after)
			if d.Column > 0 {
				fmt.Fprintf(&out, "    %s%s\n", strings.Repeat(" ", uniseg.StringWidth(before)), paint.Paint(Green, "^"))
			}
		}
		if d.Hint != "" {
			fmt.Fprintf(&out, "    %s %s\n", paint.Paint(Green, "hint:"), Safe(d.Hint))
		}
	}
	_, _ = io.WriteString(w, out.String()) // there is nowhere left to report a failure
}

// excerpt returns the source line before and from the column, cut if it is long.
func excerpt(pos diag.Position) (before, after string) {
	const most = 240 // bytes on each side
	line := pos.Source
	column := min(max(pos.Column-1, 0), len(line))
	start := max(column-most, 0)
	end := min(column+most, len(line))
	for start > 0 && start < column && !utf8.RuneStart(line[start]) {
		start++
	}
	for end > column && end < len(line) && !utf8.RuneStart(line[end]) {
		end--
	}
	before = strings.TrimLeft(Safe(line[start:column]), " ")
	after = Safe(line[column:end])
	if start > 0 {
		before = "..." + before
	}
	if end < len(line) {
		after += "..."
	}
	return before, after
}
