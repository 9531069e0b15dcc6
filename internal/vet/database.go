package vet

import (
	"encoding/json"
	"strings"
)

const databaseName = "compile_commands.json"

// isDatabase recognizes a compile_commands.json, under any name.
func isDatabase(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "[") && json.Valid([]byte(text))
}

// scanDatabase finds the flags in each "command" and in each list of "arguments".
func scanDatabase(text string, withOptions bool, found func(flag)) {
	var entries []json.RawMessage
	_ = json.Unmarshal([]byte(text), &entries) // it is a valid list
	offset := 0
	for _, raw := range entries {
		offset += strings.Index(text[offset:], string(raw))
		var entry struct {
			Command   string
			Arguments []string
		}
		_ = json.Unmarshal(raw, &entry) // anything else has no flags
		start := offset
		f := newFinder(dialect{}, withOptions, func(next flag) {
			next.compiler = true
			next.computed = false
			next.offset = start + max(strings.Index(string(raw), next.name()), 0)
			found(next)
		})
		(&wordScanner{finder: f}).scan(entry.Command)
		f.exactWords = true
		for i, argument := range entry.Arguments {
			for field := range strings.FieldsSeq(argument) {
				f.take(word{text: field, quote: i + 1})
			}
		}
		f.endCommand()
		offset += len(raw)
	}
}

func (f flag) name() string {
	name, _, _ := strings.Cut(f.text, "=")
	return name
}
