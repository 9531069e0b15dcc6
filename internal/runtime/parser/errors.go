package parser

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/suggest"
)

// ErrorKind says why a setting was refused.
type ErrorKind int

// The reasons for refusing a setting.
const (
	MissingArgument ErrorKind = iota + 1 // nothing follows --param
	MissingValue                         // an option with no value
	UnknownName                          // no such parameter
	NotInteger                           // not decimal or 0x digits
	OutOfRange                           // neither in the range nor the default
	UnknownValue                         // not one of the enum's choices
	Renamed                              // the Suggestion is the new name
	Removed                              // the option is gone for good
	TooLong                              // the setting is over 4096 bytes
	UnknownOption                        // no such option
	UnwantedValue                        // a value for an option that takes none
	NotNumber                            // not a finite decimal number
	NotBool                              // not true, false, 1 or 0
	NotText                              // a table or a list, for a string
	RivalChoices                         // two words of a set that exclude each other
	TooMany                              // a list is full, which happens only in C
	UnknownGroup                         // --help=GROUP names no group
	HelpWanted                           // not a fault: --help, with any group as the Value
	NotExact                             // a decoder may have changed the value, which needs quotes
)

// errorMessages has the words for each kind: for a parameter, and for any other option.
var errorMessages = [...]struct{ ofParam, ofOption textID }{
	MissingArgument: {messageMissingArgument, messageMissingArgument},
	MissingValue:    {messageMissingValue, messageOptionMissingValue},
	UnknownName:     {messageUnknownName, messageUnknownName},
	NotInteger:      {messageNotInteger, messageOptionNotInteger},
	OutOfRange:      {messageOutOfRange, messageOptionOutOfRange},
	UnknownValue:    {messageUnknownValue, messageOptionUnknownValue},
	Renamed:         {messageRenamed, messageOptionRenamed},
	Removed:         {messageRemoved, messageOptionRemoved},
	TooLong:         {messageTooLong, messageTooLong},
	UnknownOption:   {messageUnknownOption, messageUnknownOption},
	UnwantedValue:   {messageUnwantedValue, messageUnwantedValue},
	NotNumber:       {messageNotNumber, messageNotNumber},
	NotBool:         {messageNotBool, messageNotBool},
	NotText:         {messageNotText, messageNotText},
	NotExact:        {messageNotExact, messageNotExact},
	RivalChoices:    {messageRivalChoices, messageRivalChoices},
	TooMany:         {messageTooMany, messageTooMany},
	UnknownGroup:    {messageUnknownGroup, messageUnknownGroup},
	HelpWanted:      {messageSeeHelp, messageSeeHelp},
}

// An Error describes a setting that was refused, or a request for help.
type Error struct {
	Kind       ErrorKind
	Name       string // as the user wrote it
	Value      string // as the user wrote it
	Suggestion string // the name or choice that was probably meant, or ""

	table    *table
	option   *option
	isOption bool // and not a parameter
}

// refuse takes a nil spelling where there is no option to speak of.
func (t *table) refuse(kind ErrorKind, s *spelling, name, text string) *Error {
	e := &Error{Kind: kind, Name: strings.TrimSuffix(name, "="), Value: text, table: t}
	if s != nil && s.Option != helpOption {
		e.option = &t.Options[s.Option]
		e.isOption = s.Form != formParam
	}
	if kind == UnknownValue {
		e.Suggestion = suggest.Nearest(text, e.option.Choices)
	}
	if kind == NotBool {
		e.Suggestion = suggest.Nearest(text, []string{"true", "false"})
	}
	return e
}

func (t *table) retirement(name string) (kind ErrorKind, successor string) {
	for _, r := range t.Retired {
		if r.Name == name && r.Successor == "" {
			return Removed, ""
		}
		if r.Name == name {
			return Renamed, r.Successor
		}
	}
	return accepted, ""
}

// suggestible returns the spellings that are worth suggesting, of those that a filter takes.
func (t *table) suggestible(takes func(*spelling) bool) []string {
	var texts []string
	for i := range t.Spellings {
		s := &t.Spellings[i]
		if takes(s) && !s.Alias && (s.Option == helpOption || !t.Options[s.Option].Hidden) {
			texts = append(texts, s.Text)
		}
	}
	return texts
}

func (t *table) unknownName(name, text string, wanted form) *Error {
	e := &Error{Name: name, Value: text, table: t, isOption: !t.HasParams}
	e.Kind, e.Suggestion = t.retirement(name)
	if e.Kind != accepted {
		return e
	}
	e.Kind = UnknownName
	if !t.HasParams {
		e.Kind = UnknownOption
	}
	if t.named(name) != nil { // an option, but not one that --param sets
		e.Suggestion = t.firstSpelling(name)
		return e
	}
	e.Suggestion = suggest.Nearest(name, t.suggestible(func(s *spelling) bool { return s.Form == formParam || s.Form == wanted }))
	return e
}

func (t *table) unknownOption(arg string) *Error {
	name, text, hasValue := strings.Cut(arg, "=")
	if s := t.find(name + "="); s != nil && !hasValue {
		e := t.refuse(MissingValue, s, name, "")
		e.Suggestion = s.Text // the value may be in the next argument
		return e
	}
	if s := t.find(name); s != nil && hasValue {
		return t.refuse(UnwantedValue, s, name, text)
	}
	e := &Error{Name: name, Value: text, table: t, isOption: true}
	bare := strings.TrimLeft(name, "-")
	e.Kind, e.Suggestion = t.retirement(bare)
	switch s := t.named(bare); {
	case e.Kind == Renamed:
		e.Suggestion = t.firstSpelling(e.Suggestion)
	case e.Kind == Removed:
	case s != nil && s.Form == formParam:
		e.Kind = UnknownOption
		e.Suggestion = s.Text
	default:
		e.Kind = UnknownOption
		e.Suggestion = t.suggestOption(name)
	}
	return e
}

// firstSpelling returns the way to type a named option, a word before a letter.
func (t *table) firstSpelling(name string) string {
	index := t.named(name).Option
	letter := name
	for _, s := range t.Spellings {
		switch {
		case s.Option != index || s.Form == formName:
		case len(s.Text) > len("-o"):
			return s.Text
		case letter == name:
			letter = s.Text
		}
	}
	return letter
}

// suggestOption prefers an option that starts as the user's does. One letter is
// too little to go by, and one who turns something off does not mean to turn it on.
func (t *table) suggestOption(name string) string {
	if len(name) <= len("-o") {
		return ""
	}
	words := t.suggestible(func(s *spelling) bool {
		isOpposite := strings.HasPrefix(name, "--no-") && !strings.Contains(s.Text, "no-")
		return len(s.Text) > len("-o") && s.Text[0] == '-' && !isOpposite
	})
	for _, word := range words {
		if strings.HasPrefix(word, name) {
			return word
		}
	}
	return suggest.Nearest(name, words)
}

func (t *table) helpRequest(name, group string) *Error {
	e := &Error{Kind: HelpWanted, Name: name, Value: group, table: t}
	if group != "" && t.section(group) == nil {
		e.Kind = UnknownGroup
		e.Suggestion = suggest.Nearest(group, t.groups())
	}
	return e
}

// Error returns the message in English.
func (e *Error) Error() string { return e.Localize(Language{}) }

// Localize returns the message in lang. It is one line, safe for a terminal.
func (e *Error) Localize(lang Language) string {
	if e.table == nil || e.Kind < MissingArgument || e.Kind > NotExact { // made by the caller, not by the parser
		return shortened(e.Name) + "=" + shortened(e.Value)
	}
	locales := e.table.Chain(lang)
	message := locales.text(e.message()).Chars
	if e.Suggestion != "" && e.Kind != Renamed {
		message += " " + locales.text(messageSuggestion).Chars
	}
	o := e.option
	if o == nil {
		o = &option{Choices: e.table.groups()}
	}
	suggestion := e.Suggestion
	isForName := e.Kind == UnknownOption || e.Kind == UnknownName || e.Kind == Renamed
	if isForName && strings.HasPrefix(e.Name, "-") && !strings.HasPrefix(suggestion, "-") {
		suggestion = "--param " + suggestion
	}
	return fill(message,
		"name", shortened(e.Name), "value", shortened(e.Value), "suggestion", suggestion, "command", e.table.Program,
		"min", o.format(o.Min), "max", o.format(o.Max), "range", o.Interval, "choices", strings.Join(o.Choices, ", "),
		"limit", strconv.Itoa(maxSettingLength))
}

func (e *Error) message() textID {
	switch {
	case e.Kind == OutOfRange && e.option != nil && e.option.Interval != "":
		return messageOutsideInterval
	case e.isOption:
		return errorMessages[e.Kind].ofOption
	default:
		return errorMessages[e.Kind].ofParam
	}
}

// explain answers an error as a program would, and returns its exit status.
func (t *table) explain(err error, stdout, stderr io.Writer, lang Language, width int) int {
	var e *Error
	switch {
	case err == nil:
		return 0
	case errors.As(err, &e) && e.Kind == HelpWanted:
		if t.WriteHelp(stdout, e.Value, lang, width) != nil {
			return 1
		}
		return 0
	}
	lines := t.errorLines(err, lang)
	if t.Program != "" {
		lines += t.say(messageSeeHelp, lang, "command", t.Program) + "\n"
	}
	_, _ = io.WriteString(stderr, lines) // there is nowhere left to report a failure
	return 2
}

func (t *table) errorLines(err error, lang Language) string {
	var lines strings.Builder
	for _, line := range strings.Split(LocalizeError(err, lang), "\n") {
		if t.Program != "" {
			lines.WriteString(t.Program + ": ")
		}
		lines.WriteString(printable(line) + "\n")
	}
	return lines.String()
}

// LocalizeError returns the text of any error, with each [*Error] that it wraps
// or joins in lang.
func LocalizeError(err error, lang Language) string {
	return strings.NewReplacer(translationsIn(err, lang)...).Replace(err.Error())
}

// translationsIn returns pairs of English and translation.
func translationsIn(err error, lang Language) []string {
	switch e := err.(type) { //nolint:errorlint // this walks the tree, as errors.As would
	case *Error:
		return []string{e.Error(), e.Localize(lang)}
	case interface{ Unwrap() error }:
		return translationsIn(e.Unwrap(), lang)
	case interface{ Unwrap() []error }:
		var pairs []string
		for _, inner := range e.Unwrap() {
			pairs = append(pairs, translationsIn(inner, lang)...)
		}
		return pairs
	default:
		return nil
	}
}
