package vet

import (
	"encoding/json"
	"errors"
	"io"
	"strings"
)

const databaseName = "compile_commands.json"

// scanDatabase finds the flags in each "command" and in each list of "arguments".
// It reports whether the file is a compile_commands.json, under any name.
func (f *File) scanDatabase(families Families) bool {
	text := f.source.Text
	decoder := json.NewDecoder(strings.NewReader(text))
	if first, _ := decoder.Token(); first != json.Delim('[') { // an error gives no token
		return false
	}
	var start int
	finder := newFinder(dialect{role: compiling, hasCommands: true}, families, func(next flag, _ int) {
		next.role = compiling
		next.computed = false
		f.add(next, func() int { return start + max(strings.Index(text[start:decoder.InputOffset()], next.name()), 0) })
	})
	for decoder.More() {
		start = int(decoder.InputOffset())
		var entry command
		err := decoder.Decode(&entry)
		if _, isOtherJSON := errors.AsType[*json.UnmarshalTypeError](err); err != nil && !isOtherJSON {
			return false
		}
		entry.handTo(finder)
	}
	_, errClosing := decoder.Token()
	_, errAfter := decoder.Token()
	return errClosing == nil && errors.Is(errAfter, io.EOF)
}

type command struct {
	Command   string
	Arguments []string
}

func (c command) handTo(f *finder) {
	f.exactWords = false
	(&wordScanner{finder: f}).scan(c.Command)
	f.leaveTo(1)
	f.exactWords = true
	for i, argument := range c.Arguments {
		for field := range strings.FieldsSeq(argument) {
			f.take(word{text: field, quote: i + 1, inText: !strings.HasPrefix(argument, "-")})
		}
	}
	f.endStatement()
	f.probes = probes{command: f.probes.previous[:0]} // a database has no probes, so only the memory is kept
}
