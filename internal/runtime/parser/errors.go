package parser

import (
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

	//paramcat:only settings-file
	File string // that the text came from, or ""

	in        scope
	spelling  *spelling // or nil
	isOption  bool      // and not a parameter
	english   string    // or "" for the words of its kind
	choices   []string
	otherLine int
	reason    error    // the program's own
	words     []string // to complete the last of
}

// Error returns the message in English.
func (e *Error) Error() string { return e.Localize(Language{}) }

// Unwrap returns the reason that the program gave for refusing a value, or nil.
func (e *Error) Unwrap() error { return e.reason }

// Localize returns the message in lang. It is one line, safe for a terminal.
func (e *Error) Localize(lang Language) string {
	if e.in.table == nil { // the caller has made it
		return shortened(e.Name) + "=" + shortened(e.Value)
	}
	locales := e.in.Chain(lang)
	message := locales.phrase(e.wording())
	facts := e.facts()
	//paramcat:only named-operands
	message, facts = e.namingOperand(locales, message, facts)
	if e.reason != nil {
		message += ": {reason}"
		facts = append(facts, "reason", escape.Controls(LocalizeError(e.reason, lang)))
	}
	if e.Suggestion != "" && !strings.Contains(message, "{suggestion}") {
		message += " " + locales.phrase(saySuggestion)
	}
	//paramcat:only settings-file
	if e.File != "" {
		return escape.Controls(e.File) + fill(":{line}: "+message, facts...)
	}
	//paramcat:only settings
	if e.Line > 0 {
		message = locales.phrase(sayLine) + " " + message
	}
	return fill(message, facts...)
}

// namingOperand calls an operand what help does, and adds what help says of its values.
func (e *Error) namingOperand(locales chain, message string, facts []string) (string, []string) {
	if e.spelling == nil || e.spelling.Form != operandForm {
		return message, facts
	}
	usage, _, details := locales.Row(e.spelling.Option)
	if e.Kind != MissingOperand && e.reason == nil && details.Chars != "" {
		message += " {details}"
	}
	return message, append([]string{"name", usage.Chars, "details", details.Chars}, facts...)
}

func (e *Error) wording() string {
	//paramcat:only program
	if e.Kind == HelpWanted {
		return saySeeHelp
	}
	english := "{name}={value}"
	for _, w := range errorWordings {
		if w.kind == e.Kind && (e.isOption || !w.onlyOptions) {
			english = w.english
		}
	}
	return orElse(e.english, english)
}

func orElse(text, fallback string) string {
	if text == "" {
		return fallback
	}
	return text
}

// facts returns pairs of a placeholder's name and its value.
func (e *Error) facts() []string {
	suggestion := e.Suggestion
	if s := e.in.Find(suggestion); s != nil && s.Form == paramForm && e.spelling == nil && e.Kind != UnknownGroup && strings.HasPrefix(e.Name, "-") {
		suggestion = "--param " + suggestion
	}
	lines := strconv.Itoa(e.Line)
	//paramcat:only exclusive
	if e.otherLine > 0 {
		lines += ", " + strconv.Itoa(e.otherLine)
	}
	choices := strings.Join(e.choices, ", ")
	facts := []string{
		"name", shortened(e.Name), "names", e.Name, "value", shortened(e.Value), "suggestion", suggestion, "choices", choices, "candidates", choices,
		"command", e.in.node().Program, "limit", strconv.Itoa(maxSettingLength), "line", lines,
	}
	if e.spelling == nil || e.spelling.Option < 0 {
		return facts
	}
	o := &e.in.Options[e.spelling.Option]
	return append(facts, "range", o.Interval, "min", o.format(o.Min), "max", o.format(o.Max))
}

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
