package runtime

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/feature"
)

// Trim returns Go or C without its guards, and without what they guard unless
// some features need it.
func Trim(source string, features feature.Set) string {
	var kept []string
	lines := strings.Split(source, "\n")
	for i := 0; i < len(lines); i++ {
		condition, isGuard := guardIn(lines[i])
		switch {
		case !isGuard:
			kept = appendLine(kept, lines[i])
		case features.Meets(condition):
			kept = trimEnd(kept, func(line string) bool { return line == "//" }) // gofmt parts a guard from a doc comment
		case lines[i+1] == "":
			return ""
		default:
			kept = trimEnd(kept, isComment)
			i += guardedLines(lines[i+1:])
		}
	}
	return strings.Join(kept, "\n")
}

func guardIn(line string) (c feature.Condition, found bool) {
	_, rest, found := strings.Cut(line, "paramcat:only ")
	return feature.Condition(strings.TrimSuffix(rest, " */")), found
}

func isComment(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "//") || strings.HasPrefix(line, "/*") || strings.HasPrefix(line, "* ")
}

func trimEnd(lines []string, goes func(string) bool) []string {
	for len(lines) > 0 && goes(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// appendLine leaves out the blank lines that a removal has made needless.
func appendLine(lines []string, line string) []string {
	if line == "" && (len(lines) == 0 || lines[len(lines)-1] == "" || opensBlock(lines[len(lines)-1])) {
		return lines
	}
	if closesBlock(line) {
		lines = trimEnd(lines, func(line string) bool { return line == "" })
	}
	return append(lines, line)
}

func opensBlock(line string) bool {
	code, _, _ := strings.Cut(line, " // ")
	code, _, _ = strings.Cut(code, " /* ")
	return !isComment(line) && (strings.HasSuffix(code, "{") || strings.HasSuffix(code, "("))
}

func closesBlock(line string) bool {
	return slices.Contains([]string{"}", "};", "},", ")"}, strings.TrimSpace(line))
}

// guardedLines counts the lines of the item that starts a text: its first, those
// that are indented further, and those that carry it on, such as its last brace.
func guardedLines(lines []string) int {
	depth := indentOf(lines[0])
	isOpen := opensBlock(lines[0])
	count := 1
	for i := 1; i < len(lines); i++ {
		text := strings.TrimSpace(lines[i])
		switch indent := indentOf(lines[i]); {
		case text == "":
			continue
		case indent == depth && (isOpen || text == "{" || strings.HasPrefix(text, "else")):
			isOpen = opensBlock(text) || isOpen && !strings.ContainsAny(text[:1], "})")
		case indent <= depth:
			return count
		}
		count = i + 1
	}
	return count
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
