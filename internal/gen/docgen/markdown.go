// Package docgen describes a command line to people and to editors, as Markdown
// and as a JSON Schema.
package docgen

import (
	"regexp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/runtime/layout"
	"github.com/paramcat/paramcat/internal/translate"
)

// Markdown returns a reference page, with a section for each command and each option.
func Markdown(r gen.Reader) string {
	var blocks []string
	for _, n := range r.Nodes {
		if !n.IsHidden() {
			blocks = append(blocks, nodeBlocks(r, n)...)
		}
	}
	return strings.Join(slices.DeleteFunc(blocks, func(block string) bool { return block == "" }), "\n\n") + "\n"
}

func nodeBlocks(r gen.Reader, n *gen.Node) (blocks []string) {
	marks := "#"
	if p := n.Program; p != nil {
		blocks = append(blocks, "# "+Escape(p.Name), Escape(r.Own(translate.SummaryText(p))))
		blocks = append(blocks, lists.Map(r.Usages(n), Code)...)
		marks = "##"
	}
	for _, s := range n.OwnSections {
		blocks = append(blocks, marks+" "+Escape(gen.WithoutColon(r.Text(s.Heading).Chars)))
		for _, id := range s.Rows {
			row := r.Row(id)
			blocks = append(blocks, marks+"# "+Code(row.Usage.Chars), Escape(row.Help.Chars), Escape(row.Details.Chars), Escape(row.Notes.Chars))
		}
	}
	for i, p := range n.Presets {
		if i == 0 {
			blocks = append(blocks, marks+" "+Escape(r.Phrase(messages.ManPresets)))
		}
		blocks = append(blocks, marks+"# "+Code(gen.Condition(p)), Code(p.Sets.String()))
	}
	for _, s := range n.Row.Outro {
		if s.Heading != "" {
			blocks = append(blocks, marks+" "+Escape(gen.WithoutColon(r.Text(s.Heading).Chars)))
		}
		blocks = append(blocks, proseBlocks(r.Lines(s.Text))...)
	}
	return blocks
}

// proseBlocks makes a block of code of each run of indented lines.
func proseBlocks(lines []layout.Text) (blocks []string) {
	for i, line := range lines {
		switch {
		case !strings.HasPrefix(line.Chars, " "):
			blocks = append(blocks, Escape(line.Chars))
		case i > 0 && strings.HasPrefix(lines[i-1].Chars, " "):
			blocks[len(blocks)-1] += "\n    " + line.Chars
		default:
			blocks = append(blocks, "    "+line.Chars)
		}
	}
	return blocks
}

// Code returns one line as a code span, whatever backquotes it has.
func Code(text string) string {
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if fence != "`" || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}

// A URL does not end with the punctuation of its sentence.
var url = regexp.MustCompile("https?://[^\\s<>`\\x{80}-\\x{10FFFF}]*[\\w/=#&~-]")

// Escape makes CommonMark and GitHub show one line as it is. A URL goes in
// angle brackets, since a backslash would become part of it.
func Escape(text string) string {
	var out strings.Builder
	done := 0
	for _, match := range url.FindAllStringIndex(text, -1) {
		out.WriteString(escapeMarks(text[done:match[0]], done == 0))
		out.WriteString("<" + text[match[0]:match[1]] + ">")
		done = match[1]
	}
	return out.String() + escapeMarks(text[done:], done == 0)
}

func escapeMarks(text string, startsLine bool) string {
	// A list or a rule can start only at the first mark after any digits.
	listMark := len(text) - len(strings.TrimLeft(text, "0123456789"))
	var out strings.Builder
	for i, c := range text {
		if strings.ContainsRune("\\`*_[]<>&|~#$", c) || startsLine && i == listMark && strings.ContainsRune("-+=.)", c) {
			out.WriteByte('\\')
		}
		out.WriteRune(c)
	}
	return out.String()
}
