// Package helptext reads help as GNU programs print it, in any language, and
// as cobra, clap, argparse and Go's flag do.
//
// [Split] serves both for a program's whole --help, from which [Define] writes a
// params.def, and for the pieces of it that are in the program's catalogs.
package helptext

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/prose"
)

// A Block is a row, which describes an option, or else a run of other lines.
type Block struct {
	Terms []Term // nil unless it is a row
	// Text is a row's help on one line, or the other lines as they are.
	Text string

	afterTerms string // the rest of the line that has the terms, with its gaps
}

// Flags returns a row's flags, sorted, with spaces between them.
func (b Block) Flags() string {
	flags := lists.Map(b.Terms, func(t Term) string { return t.Flag })
	slices.Sort(flags)
	return strings.Join(slices.Compact(flags), " ")
}

// IsSwitch reports whether a row has just some flags, as [Block.Flags] gives them, and no value.
func (b Block) IsSwitch(flags string) bool {
	return b.Flags() == flags && !slices.ContainsFunc(b.Terms, func(t Term) bool { return t.Value != "" })
}

// maxRowIndent is how far a row may be indented. A line further in goes on with the row above.
const maxRowIndent = 8

// Split cuts a text into blocks. A blank line ends one, unless a row's help goes on after it, far in.
func Split(text string) (blocks []Block) {
	var lines [][]string // of each block
	rowIndent := 0
	previous := ""
	for line := range strings.SplitSeq(text, "\n") {
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		indent := indentOf(line)
		terms, rest := cutTerms(strings.TrimLeftFunc(line, unicode.IsSpace))
		help := strings.TrimLeft(rest, ",，、")
		last := len(blocks) - 1
		inRow := last >= 0 && blocks[last].Terms != nil && (previous != "" || indent > maxRowIndent)
		inProse := previous != "" && !inRow
		inSentence := inProse && indent == 0 && !strings.HasSuffix(previous, ":") && !strings.Contains(line, "   ")
		isRow := terms != nil && !inSentence && indent <= maxRowIndent
		switch {
		case line == "":
		case isRow && inRow && blocks[last].afterTerms == "," && len(lines[last]) == 1 && len(blocks[last].Terms)+len(terms) <= maxTerms:
			blocks[last] = Block{Terms: append(blocks[last].Terms, terms...), afterTerms: rest}
			lines[last][0] = help
		case isRow:
			blocks = append(blocks, Block{Terms: terms, afterTerms: rest})
			lines = append(lines, []string{help})
			rowIndent = indent
		case inRow && indent > min(rowIndent, 3), inProse:
			lines[last] = append(lines[last], line)
		default:
			blocks = append(blocks, Block{})
			lines = append(lines, []string{line})
		}
		previous = line
	}
	for i, b := range blocks {
		blocks[i].Text = strings.Join(lines[i], "\n")
		if b.Terms != nil {
			blocks[i].Text = Unwrap(blocks[i].Text)
		}
	}
	return blocks
}

func indentOf(line string) (cells int) {
	for _, c := range line {
		switch {
		case c == '\t':
			cells += maxRowIndent
		case unicode.IsSpace(c):
			cells++
		default:
			return cells
		}
	}
	return cells
}

var wrapInUnspacedText = regexp.MustCompile(`([\p{Han}\p{Hiragana}\p{Katakana}ー、。，；：）])\s*\n\s*([\p{Han}\p{Hiragana}\p{Katakana}（])`)

// Unwrap puts a text on one line. Chinese and Japanese get no space where a line ended.
func Unwrap(text string) string {
	if strings.Contains(text, "\n") {
		text = wrapInUnspacedText.ReplaceAllString(text, "$1$2")
	}
	return prose.Reflow(text)
}

// CutHeading parts a block's last line from the others, if that is a heading for the rows after it.
func CutHeading(text string) (before, heading string) {
	start := strings.LastIndexByte(text, '\n') + 1
	if !strings.HasSuffix(text, ":") || start > 0 && !strings.HasSuffix(text[:start], ".\n") {
		return text, ""
	}
	return strings.TrimSuffix(text[:start], "\n"), strings.TrimSpace(text[start:])
}

// CutTitle parts a block's first line from the others, if that is a title such as "Exit status:".
func CutTitle(text string) (title, after string) {
	const mostWords = 3
	title, after, _ = strings.Cut(text, "\n")
	if !strings.HasSuffix(title, ":") || after == "" || len(strings.Fields(title)) > mostWords {
		return "", text
	}
	return strings.TrimSpace(title), after
}

var usageLine = regexp.MustCompile(`^(?i:usage:|\s+or:)\s+(\S+)\s*(.*)$`)

// CutUsages returns the program's name and what follows it in each usage line, if an
// English block starts with those, and the rest of the block.
func CutUsages(text string) (program string, usages []string, rest string) {
	rest = text
	var joined strings.Builder // the usages, each after a newline
	for line := range strings.SplitSeq(text, "\n") {
		if match := usageLine.FindStringSubmatch(line); match != nil {
			program = cmp.Or(program, match[1])
			joined.WriteString("\n" + match[2])
		} else if program != "" && indentOf(line) > 0 {
			joined.WriteString(continuation(program, strings.TrimSpace(line)))
		} else {
			break
		}
		_, rest, _ = strings.Cut(rest, "\n")
	}
	return program, strings.Split(joined.String(), "\n")[1:], rest
}

// continuation takes an indented line, which is another usage if it starts with the program's name.
func continuation(program, line string) string {
	if usage, isNew := strings.CutPrefix(line, program+" "); isNew {
		return "\n" + usage
	}
	return " " + line
}
