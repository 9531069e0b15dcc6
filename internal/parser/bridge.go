// Package parser is the fixed half of every generated Go package: it reads
// settings, chooses a language and lays out help, all from a table.
//
// The generator copies every file but this one into the user's package. Those
// files may import only the standard library, must build with Go 1.21, and
// export only what the user should see. This file opens the rest to paramcat,
// so that preview and vet run the very code that users get.
package parser

import (
	"embed"
	"math"
)

// Source is the files that the generator copies.
//
//go:embed errors.go help.go language.go set.go suggest.go table.go wrap.go
var Source embed.FS

type (
	// Table is all that is known about the parameters.
	Table = table
	// Param is what one parameter accepts.
	Param = param
	// Retired is a name that is gone.
	Retired = retired
	// Locale is one language's texts.
	Locale = locale
	// Chain is the locales to try for a text.
	Chain = chain
	// Text is a string with its shape.
	Text = text
)

// The parser's own messages.
const (
	MessageMissingArgument = messageMissingArgument
	MessageMissingValue    = messageMissingValue
	MessageUnknownName     = messageUnknownName
	MessageNotInteger      = messageNotInteger
	MessageOutOfRange      = messageOutOfRange
	MessageUnknownValue    = messageUnknownValue
	MessageRenamed         = messageRenamed
	MessageRemoved         = messageRemoved
	MessageTooLong         = messageTooLong
	MessageSuggestion      = messageSuggestion
	MessageCount           = messageCount
)

// The marks of a text's shape.
const (
	ShapeJoined = shapeJoined
	ShapeCell   = shapeCell
	ShapeBreak  = shapeBreak
)

// Check returns the error that a generated Set would, or nil.
func (t *table) Check(setting string) *Error {
	_, _, err := t.resolve(setting)
	return err
}

// HelpOf returns the lines that help has for one parameter. Its error is for a
// name that the table does not have.
func (t *table) HelpOf(name string, lang Language, width int) (string, *Error) {
	index, found := t.find(name)
	if !found {
		kind, suggestion := t.explainUnknown(name)
		return "", &Error{Kind: kind, Name: name, Suggestion: suggestion, table: t}
	}
	locales, page := t.Chain(lang), t.helpPage(width)
	page.row(name, locales.Help(index), locales.Details(index))
	return page.out.String(), nil
}

// Fill replaces the {placeholders} of a message, given in pairs of name and value.
func Fill(message string, pairs ...string) string { return fill(message, pairs...) }

// A Row is a term and what is said about it.
type Row struct {
	Term string
	Text Text
}

// Columns lays rows out as the parameters' help is laid out.
func Columns(rows []Row, width int) string {
	p := newPage(width)
	for _, r := range rows {
		p.fitColumn(r.Term)
	}
	for _, r := range rows {
		p.row(r.Term, r.Text, text{})
	}
	return p.out.String()
}

// Paragraph wraps a text to width.
func Paragraph(t Text, width int) string {
	p := newPage(width)
	p.write(t)
	p.endLine()
	return p.out.String()
}

// Pieces cuts a text wherever a line may break, and keeps the spaces.
func (t text) Pieces() []string {
	var pieces []string
	for t.Chars != "" {
		_, rest := t.cut(math.MaxInt, true)
		rest, _ = rest.cutSpace()
		pieces = append(pieces, t.Chars[:len(t.Chars)-len(rest.Chars)])
		t = rest
	}
	return pieces
}
