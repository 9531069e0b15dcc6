package parser

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// ErrorKind says why a setting was refused.
type ErrorKind int

// The reasons for refusing a setting.
const (
	MissingArgument ErrorKind = iota + 1 // nothing follows --param
	MissingValue                         // a name with no "=value"
	UnknownName                          // no such parameter
	NotInteger                           // not decimal or 0x digits
	OutOfRange                           // neither in the range nor the default
	UnknownValue                         // not one of the enum's choices
	Renamed                              // the Suggestion is the new name
	Removed                              // the parameter is gone for good
	TooLong                              // the setting is over 4096 bytes
)

// An Error describes a setting that was refused.
type Error struct {
	Kind       ErrorKind
	Name       string // as the user wrote it
	Value      string // as the user wrote it
	Suggestion string // the name or choice that was probably meant, or ""

	table *table
}

// Error returns the message in English.
func (e *Error) Error() string { return e.Localize(Language{}) }

// Localize returns the message in lang. It is one line, safe for a terminal.
func (e *Error) Localize(lang Language) string {
	if e.table == nil { // made by the caller, not by the parser
		return printable(e.Name) + "=" + printable(e.Value)
	}
	var p param
	if index, found := e.table.find(e.Name); found {
		p = e.table.Params[index]
	}
	locales := e.table.Chain(lang)
	message := locales.message(messageID(e.Kind - MissingArgument))
	if e.Suggestion != "" && e.Kind != Renamed {
		message += " " + locales.message(messageSuggestion)
	}
	return fill(message,
		"name", printable(e.Name), "value", printable(e.Value), "suggestion", e.Suggestion,
		"min", strconv.Itoa(p.Min), "max", strconv.Itoa(p.Max), "choices", strings.Join(p.Values, ", "),
		"limit", strconv.Itoa(maxSettingLength))
}

// fill replaces each {name} in message, given pairs of name and value.
func fill(message string, pairs ...string) string {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(message, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		name, rest, _ := strings.Cut(after, "}")
		for i := 0; i+1 < len(pairs); i += 2 {
			if pairs[i] == name {
				out.WriteString(pairs[i+1])
			}
		}
		message = rest
	}
}

// printable shortens what a user typed, and escapes what a terminal would obey.
func printable(s string) string {
	const hex = "0123456789abcdef"
	var out strings.Builder
	for i := 0; i < len(s); {
		if i >= maxNameLength {
			return out.String() + "..."
		}
		c, size := utf8.DecodeRuneInString(s[i:])
		if unicode.IsControl(c) || c == utf8.RuneError && size == 1 {
			out.Write([]byte{'\\', 'x', hex[s[i]>>4], hex[s[i]&15]})
			size = 1
		} else {
			out.WriteString(s[i : i+size])
		}
		i += size
	}
	return out.String()
}
