package prose

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/lists"
)

// Lines returns a text as help keeps it: a line for each paragraph, an empty one
// between paragraphs, and each indented line as it is.
func Lines(text string) []string {
	var lines, paragraph []string
	endParagraph := func() {
		if paragraph != nil {
			lines = append(lines, Reflow(strings.Join(paragraph, " ")))
			paragraph = nil
		}
	}
	for line := range strings.SplitSeq(strings.TrimRightFunc(text, isBlank), "\n") {
		line = withoutTabs(strings.TrimRightFunc(line, isBlank))
		if !IsVerbatim(line) {
			paragraph = append(paragraph, line)
			continue
		}
		endParagraph()
		if line != "" || len(lines) > 0 && lines[len(lines)-1] != "" {
			lines = append(lines, line)
		}
	}
	endParagraph()
	return lines
}

// IsVerbatim reports whether one of [Lines] is written as it is, and not wrapped.
func IsVerbatim(line string) bool { return line == "" || line[0] == ' ' }

func withoutTabs(line string) string {
	const tabStop = 8
	var out []rune
	for _, c := range line {
		out = append(out, plainBlank(c))
		if c == '\t' {
			out[len(out)-1] = ' '
			out = append(out, []rune(strings.Repeat(" ", (tabStop-len(out)%tabStop)%tabStop))...)
		}
	}
	return string(out)
}

// Usages returns each way to run a program, given them a line each. There is always one.
func Usages(text string) []string {
	lines := strings.Split(strings.TrimRightFunc(text, isBlank), "\n")
	return slices.Compact(lists.Map(lines, Reflow))
}
