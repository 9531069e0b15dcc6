package config

import (
	"errors"
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/paramcat/paramcat/catalog/diag"
)

// decode decodes a file into target. Its error is a positioned diagnostic.
func decode[T any](source *diag.Source, target *T) (toml.MetaData, error) {
	if offset, found := findDeepNesting(source.Text); found {
		return toml.MetaData{}, diag.Errorf(source.At(offset), "keys or values nest deeper than the limit of %d", maxNesting)
	}
	meta, err := toml.Decode(source.Text, target)
	if err == nil {
		return meta, nil
	}
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return meta, diag.Errorf(source.Line(syntax.Position.Line, syntax.Position.Col), "%s", syntax.Message)
	}
	return meta, diag.Errorf(source.Line(0, 0), "%v", err)
}

// maxNesting spares the TOML library, whose memory grows with the square of the depth.
const maxNesting = 8

// tomlMarks matches strings and comments, and outside them the marks of nesting.
const tomlMarks = `"""(?s:\\.|.)*?"{3,5}|'''(?s:.)*?'{3,5}|"(?:\\.|[^"\n])*"|'[^'\n]*'|#.*|[][{}.=\n]`

func findDeepNesting(text string) (offset int, found bool) {
	if strings.Count(text, ".")+strings.Count(text, "[")+strings.Count(text, "{") <= maxNesting {
		return 0, false
	}
	var brackets, dots int
	for _, match := range regexp.MustCompile(tomlMarks).FindAllStringIndex(text, -1) {
		switch text[match[0]] {
		case '[', '{':
			brackets++
		case ']', '}':
			brackets--
		case '.':
			dots++
		case '=', '\n':
			dots = 0
		}
		if brackets+dots > maxNesting {
			return match[0], true
		}
	}
	return 0, false
}

// keyLinesOf returns the line of each key and table, by its names with dots
// between them. The TOML library gives no positions for keys.
func keyLinesOf(text string) map[string]int {
	plain := strings.NewReplacer(`"`, "", "'", "", " ", "", "\t", "")
	lines := make(map[string]int)
	table := ""
	for i, line := range strings.Split(text, "\n") {
		key, _, _ := strings.Cut(plain.Replace(line), "=")
		if header, isHeader := strings.CutPrefix(key, "["); isHeader {
			header, _, _ = strings.Cut(header, "]")
			lines[header] = i + 1
			table = header + "."
		} else {
			lines[table+key] = i + 1
		}
	}
	return lines
}
