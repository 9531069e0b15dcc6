package parser

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/escape"
)

// An Error describes a setting that was refused, or a request for help.
type Error struct {
	Kind       ErrorKind
	Name       string // as the user wrote it
	Value      string // as the user wrote it
	Suggestion string // the name or choice that was probably meant, or ""
	Line       int    // in a text of settings, or else 0

	table    *table
	option   *option
	isOption bool // and not a parameter
}

// Error returns the message in English.
func (e *Error) Error() string { return e.Localize(Language{}) }

// Localize returns the message in lang. It is one line, safe for a terminal.
func (e *Error) Localize(lang Language) string {
	if e.table == nil { // the caller has made it
		return shortened(e.Name) + "=" + shortened(e.Value)
	}
	locales := e.table.chain(lang)
	message := locales.phrase(e.english())
	if e.Suggestion != "" && e.Kind != Renamed {
		message += " " + locales.phrase(saySuggestion)
	}
	if e.Line > 0 {
		message = locales.phrase(sayLine) + " " + message
	}
	return fill(message, e.facts()...)
}

func (e *Error) english() string {
	//paramcat:only intervals
	if e.Kind == OutOfRange && e.option != nil && e.option.Interval != "" {
		return sayOutsideInterval
	}
	//paramcat:only program
	if e.Kind == HelpWanted {
		return saySeeHelp
	}
	//paramcat:only operands
	if e.Kind == MissingOperand && e.Value != "" {
		return sayMissingAfter
	}
	if e.Kind == BadLine && e.Name != "" {
		return sayBadQuotes
	}
	english := "{name}={value}"
	for _, w := range errorWordings {
		if w.kind == e.Kind && (e.isOption || !w.onlyOptions) {
			english = w.english
		}
	}
	return english
}

// facts returns pairs of a placeholder's name and its value.
func (e *Error) facts() []string {
	suggestion := e.Suggestion
	//paramcat:only params
	if e.option == nil && e.Kind != UnknownGroup && strings.HasPrefix(e.Name, "-") && !strings.HasPrefix(suggestion, "-") {
		suggestion = "--param " + suggestion
	}
	facts := []string{
		"name", shortened(e.Name), "value", shortened(e.Value), "suggestion", suggestion,
		"command", e.table.Program, "limit", strconv.Itoa(maxSettingLength), "line", strconv.Itoa(e.Line),
	}
	//paramcat:only abbreviations
	facts = append(facts, "candidates", strings.Join(e.table.startingWith(e.Name), ", "))
	o := e.option
	if o == nil {
		return append(facts, "choices", strings.Join(e.table.groups(), ", "))
	}
	//paramcat:only intervals
	facts = append(facts, "range", o.Interval)
	return append(facts, "min", o.format(o.Min), "max", o.format(o.Max), "choices", strings.Join(o.Choices, ", "))
}

// maxNameLength is the length in bytes of the longest name.
const maxNameLength = 128

// shortened makes what a user typed safe to show, however long it is.
func shortened(text string) string {
	for offset := range text {
		if offset >= maxNameLength {
			return escape.Controls(text[:offset]) + "..."
		}
	}
	return escape.Controls(text)
}

// explain answers an error as a program would, and returns its exit status.
func (t *table) explain(err error, stdout, stderr io.Writer, lang Language, width int) int {
	if err == nil {
		return 0
	}
	e := new(Error)
	errors.As(err, &e)
	speaker := t
	//paramcat:only commands
	if e.table != nil {
		speaker = e.table
	}
	if e.Kind == HelpWanted {
		return statusOf(speaker.writeHelp(stdout, e.Value, lang, width))
	}
	//paramcat:only version
	if e.Kind == VersionWanted {
		_, err := io.WriteString(stdout, t.Program+" "+e.Value+"\n")
		return statusOf(err)
	}
	var lines strings.Builder
	for _, line := range strings.Split(LocalizeError(err, lang), "\n") {
		//paramcat:only program
		lines.WriteString(t.Program + ": ")
		lines.WriteString(escape.Controls(line) + "\n")
	}
	//paramcat:only program
	lines.WriteString(speaker.helpRequest("--help", "").Localize(lang) + "\n")
	_, _ = io.WriteString(stderr, lines.String()) // there is nowhere left to report a failure
	return 2
}

func statusOf(writeError error) int {
	if writeError != nil {
		return 1
	}
	return 0
}

// LocalizeError returns the text of any error, with each [*Error] that it wraps
// or joins in lang.
func LocalizeError(err error, lang Language) string {
	return strings.NewReplacer(translationsIn(err, lang)...).Replace(err.Error())
}

// translationsIn returns pairs of English and translation.
func translationsIn(err error, lang Language) (pairs []string) {
	switch e := err.(type) { //nolint:errorlint // this walks the tree, as errors.As would
	case *Error:
		pairs = []string{e.Error(), e.Localize(lang)}
	case interface{ Unwrap() error }:
		pairs = translationsIn(e.Unwrap(), lang)
	case interface{ Unwrap() []error }:
		for _, inner := range e.Unwrap() {
			pairs = append(pairs, translationsIn(inner, lang)...)
		}
	}
	return pairs
}
