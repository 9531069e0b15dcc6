// Package parser is the fixed half of every generated Go package: it reads
// settings, chooses a language and lays out help, all from a table.
//
// The generator copies every file but this one into the user's package. Those
// files must build with Go 1.21, export only what the user should see, and
// import only the standard library and the packages layout, numeral and
// suggest, which are copied with them. This file opens the rest to paramcat,
// so that preview and vet run the very code that users get.
package parser

import (
	"embed"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/layout"
)

// Source is the files that the generator copies.
//
//go:embed errors.go fields.go help.go info.go kinds.go language.go scan.go set.go settings.go table.go texts.go system_*.go
var Source embed.FS

// The types of a table.
type (
	// Table is all that is known about a command line.
	Table = table
	// Option is what one option accepts.
	Option = option
	// Synonym is another word for a choice.
	Synonym = synonym
	// Value is a value of any kind.
	Value = value
	// Spelling is something that a user can type.
	Spelling = spelling
	// Form says how a spelling takes its value.
	Form = form
	// Section is a group in help.
	Section = section
	// Rule is a preset or a link.
	Rule = rule
	// Assignment is an option and a value.
	Assignment = assignment
	// Retired is a name that is gone.
	Retired = retired
	// Locale is one language's texts.
	Locale = locale
	// TextID is the line of a text in every locale.
	TextID = textID
	// Chain is the locales to try for a text.
	Chain = chain
)

// The forms of a spelling.
const (
	FormName   = formName
	FormParam  = formParam
	FormBare   = formBare
	FormSwitch = formSwitch
	FormLong   = formLong
	FormShort  = formShort
	FormWord   = formWord
	FormJoined = formJoined
	FormSuffix = formSuffix
)

// NameOfForm returns the word that follows "form" in the name of its constant.
func NameOfForm(f Form) string {
	return [...]string{
		formName: "name", formParam: "param", formBare: "bare", formSwitch: "switch", formLong: "long",
		formShort: "short", formWord: "word", formJoined: "joined", formSuffix: "suffix",
	}[f]
}

// HelpOption stands for --help in a spelling.
const HelpOption = helpOption

// MessageNames names the first texts of every locale.
func MessageNames() []string { return messageNames[:] }

var messageNames = [messageCount]string{
	messageMissingArgument:    "missing-argument",
	messageMissingValue:       "missing-value",
	messageUnknownName:        "unknown-name",
	messageNotInteger:         "not-integer",
	messageOutOfRange:         "out-of-range",
	messageUnknownValue:       "unknown-value",
	messageRenamed:            "renamed",
	messageRemoved:            "removed",
	messageTooLong:            "too-long",
	messageSuggestion:         "suggestion",
	messageUnknownOption:      "unknown-option",
	messageOptionMissingValue: "option-missing-value",
	messageOptionNotInteger:   "option-not-integer",
	messageOptionOutOfRange:   "option-out-of-range",
	messageOptionUnknownValue: "option-unknown-value",
	messageOptionRenamed:      "option-renamed",
	messageOptionRemoved:      "option-removed",
	messageUnwantedValue:      "unwanted-value",
	messageNotNumber:          "not-number",
	messageOutsideInterval:    "outside-interval",
	messageNotBool:            "not-bool",
	messageNotText:            "not-text",
	messageNotExact:           "not-exact",
	messageRivalChoices:       "rival-choices",
	messageTooMany:            "too-many",
	messageUnknownGroup:       "unknown-group",
	messageSeeHelp:            "see-help",
}

// KindNamed returns the kind that a catalog calls by a name.
func KindNamed(name string) (kind OptionKind, found bool) {
	for i := range kinds {
		if kinds[i].name == name {
			return OptionKind(i), true
		}
	}
	return 0, false
}

// Read parses a value that the catalog has validated. It ignores a refusal, since
// the option's range may not be filled in yet.
func (o *option) Read(text string) Value {
	if text == "" && o.Kind == EnumOption {
		return value{Int: int64(len(o.Choices))}
	}
	v, _ := kinds[o.Kind].parse(o, text, false)
	return v
}

// Index fills in the slots, once the spellings are all there.
func (t *table) Index() {
	size := 1
	for size <= 2*len(t.Spellings) {
		size *= 2
	}
	t.Slots = make([]int32, size)
	for i, s := range t.Spellings {
		t.Slots[t.slotOf(s.Text)] = int32(i + 1)
	}
}

// Check returns the error that a generated Parse would for one argument, or nil.
func (t *table) Check(arg string) *Error {
	_, err := (&scanner{table: t, args: []string{arg}}).next()
	return err
}

// OptionOf returns the option with a name or a spelling, or nil.
func (t *table) OptionOf(text string) *option {
	if s := t.find(text); s != nil && s.Option != helpOption {
		return &t.Options[s.Option]
	}
	return nil
}

// Knows reports whether a name or a spelling is in the table, without the
// search for a suggestion that an error costs.
func (t *table) Knows(text string) bool { return t.find(text) != nil }

// Refusal returns an error as the parser would make it.
func (t *table) Refusal(kind ErrorKind, name, suggestion string) *Error {
	return &Error{Kind: kind, Name: strings.TrimSuffix(name, "="), Suggestion: suggestion, table: t, isOption: strings.HasPrefix(name, "-")}
}

// HelpOf returns the lines that help has for one option. Its error is for a
// name that the table does not have.
func (t *table) HelpOf(name string, lang Language, width int) (string, *Error) {
	s := t.find(name)
	if s == nil || s.Option == helpOption {
		return "", t.unknownName(name, "", formName)
	}
	texts := t.Chain(lang).all()
	page := newHelpPage(texts, t.Sections, width)
	writeRow(page, texts, t.Options[s.Option].Text)
	return string(page.Out), nil
}

// Texts returns every text in a language, by its [TextID].
func (t *table) Texts(lang Language) []layout.Text { return t.Chain(lang).all() }

// Fill replaces the {placeholders} of a message, given in pairs of name and value.
func Fill(message string, pairs ...string) string { return fill(message, pairs...) }

// EscapeMessage returns one of a program's messages as a locale stores it.
func EscapeMessage(message string) string {
	return strings.NewReplacer("\n", newlineEscape, "\t", tabEscape).Replace(message)
}
