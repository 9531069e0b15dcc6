package helptext

import "strings"

const lineWidth = 100

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`, "??", `?\?`)

// quote returns a text as C strings, one for each of its lines, and more for a long one.
func quote(text string) string {
	const longest = 76
	var pieces []string
	for line := range strings.Lines(text) {
		for len(line) > longest+len("\n") && strings.Contains(line[:longest], " ") {
			end := strings.LastIndexByte(line[:longest], ' ') + 1
			pieces = append(pieces, escaper.Replace(line[:end]))
			line = line[end:]
		}
		pieces = append(pieces, escaper.Replace(line))
	}
	return `"` + strings.Join(pieces, "\"\n\"") + `"`
}

// statement starts a new line before each argument that would not fit.
func statement(macro string, args ...string) string {
	indent := "\n" + strings.Repeat(" ", len(macro+" ("))
	text := macro + " (" + strings.ReplaceAll(args[0], "\n", indent)
	for i, arg := range args[1:] {
		lastLine := text[strings.LastIndexByte(text, '\n')+1:]
		followsLines := i > 0 && strings.Contains(args[i], "\n")
		if len(lastLine+", "+arg+")") > lineWidth && len(arg) > len("false") || followsLines || strings.Contains(arg, "\n") {
			text += "," + indent + strings.ReplaceAll(arg, "\n", indent)
		} else {
			text += ", " + arg
		}
	}
	return text + ")"
}
