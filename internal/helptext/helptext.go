// Package helptext reads help as GNU programs print it, in any language.
//
// [Split] serves both for a program's whole --help, from which [Define] writes a
// params.def, and for the pieces of it that are in the program's catalogs.
package helptext

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/paramcat/paramcat/internal/prose"
)

// A Block is a row, which describes an option, or else a run of other lines.
type Block struct {
	Terms []Term // nil unless it is a row
	// Text is a row's help on one line, or the other lines as they are.
	Text string
}

// A Term is one spelling in a row, such as -o or --output=FILE.
type Term struct {
	Flag, Value string
	Optional    bool
}

// Flags returns a row's flags, sorted, with spaces between them.
func (b Block) Flags() string {
	var flags []string
	for _, t := range b.Terms {
		flags = append(flags, t.Flag)
	}
	slices.Sort(flags)
	return strings.Join(slices.Compact(flags), " ")
}

// maxRowIndent is how far a row may be indented. A line further in goes on with the row above.
const maxRowIndent = 8

// Split cuts a text into blocks. A blank line ends one.
func Split(text string) (blocks []Block) {
	var lines [][]string // of each block
	rowIndent := 0
	isOpen := false
	for line := range strings.SplitSeq(text, "\n") {
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		indent := indentOf(line)
		terms, help := cutTerms(strings.TrimLeftFunc(line, unicode.IsSpace))
		inRow := isOpen && blocks[len(blocks)-1].Terms != nil
		isRow := terms != nil && (indent > 0 || inRow || !isOpen || strings.Contains(line, "   ")) && indent <= maxRowIndent
		switch {
		case line == "":
		case isRow:
			blocks = append(blocks, Block{Terms: terms})
			lines = append(lines, []string{help})
			rowIndent = indent
		case inRow && indent > min(rowIndent, 3), isOpen && !inRow:
			lines[len(lines)-1] = append(lines[len(lines)-1], line)
		default:
			blocks = append(blocks, Block{})
			lines = append(lines, []string{line})
		}
		isOpen = line != ""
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

var (
	// A flag, and then any value that is joined to it: [=WHEN], [SUFFIX], =FILE or <n>.
	joinedTerm = regexp.MustCompile(`^(--[\w\[][\w.\[\]+-]*?|-[\w?#@%][\w-]*)(?:\[=?(\S+)\]|=(\S*[^\s,])|(<\S+>))?(?:[,，、]\s*|\s+|$)`)
	// What may be a value after a space, or the rest of one that has a space.
	spacedValue = regexp.MustCompile(`^(<[^<>]+>|[^\p{Ll}\s,-][^\p{Ll}\s,]*(?: [^\p{Ll}\s,-][^\p{Ll}\s,]*)?)(?:,\s*(-)|\s\s+|\t|$)`)
)

// maxTerms is the most spellings in a row. Any more are taken for its help.
const maxTerms = 16

// cutTerms returns the terms that a line starts with, and its help.
func cutTerms(line string) (terms []Term, help string) {
	for strings.HasPrefix(line, "-") && len(terms) < maxTerms {
		match := joinedTerm.FindStringSubmatch(line)
		if match == nil {
			break
		}
		t := Term{Flag: match[1], Value: match[2] + match[3] + match[4], Optional: match[2] != ""}
		gap := match[0][len(strings.TrimRightFunc(match[0], unicode.IsSpace)):]
		hasComma := strings.ContainsAny(match[0][len(match[0])-len(gap)-1:], ",")
		line = line[len(match[0]):]
		if value, rest := cutSpacedValue(line); value != "" && gap == " " && !hasComma {
			t.Value = strings.TrimSpace(t.Value + " " + value)
			line = rest
			hasComma = strings.HasPrefix(rest, "-")
		}
		terms = append(terms, t)
		// Help may start with an option too, but only the gap after a letter may stand for a comma.
		if !hasComma && len(gap) > 0 && len(t.Flag) > len("-o") || len(gap) > 3 {
			break
		}
	}
	return terms, line
}

// cutSpacedValue takes a last word of a line only if it is in capitals, since help in Chinese has no case.
func cutSpacedValue(line string) (value, rest string) {
	match := spacedValue.FindStringSubmatch(line)
	if match == nil || match[1] == line && line[0] != '<' && strings.ToLower(line) == line {
		return "", line
	}
	return match[1], line[len(match[0])-len(match[2]):]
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
	line, _, _ := strings.Cut(text, "\n")
	first := usageLine.FindStringSubmatch(line)
	if first == nil {
		return "", nil, text
	}
	program = first[1]
	rest = text
	var joined strings.Builder // the usages, each after a newline
	for line := range strings.Lines(text) {
		if match := usageLine.FindStringSubmatch(strings.TrimSuffix(line, "\n")); match != nil {
			joined.WriteString("\n" + match[2])
		} else if indentOf(strings.TrimSuffix(line, "\n")) > 0 {
			joined.WriteString(continuation(program, strings.TrimSpace(line)))
		} else {
			break
		}
		rest = rest[len(line):]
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
