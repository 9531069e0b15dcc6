package bridge

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/paramcat/paramcat/internal/runtime/escape"
	"github.com/paramcat/paramcat/internal/runtime/suggest"
)

// A UsageError is a command line that was refused, in the user's language.
type UsageError struct {
	Message string
	// Advice says how to get help.
	Advice string
	Cause  error
}

func (e *UsageError) Error() string { return e.Message }

// Unwrap returns the error as cobra or pflag gave it.
func (e *UsageError) Unwrap() error { return e.Cause }

// An operandError comes from a command's check of its arguments.
type operandError struct{ error }

func (e operandError) Unwrap() error { return e.error }

func asOperandError(err error) error {
	if err == nil {
		return nil
	}
	return operandError{err}
}

// asUsageError returns nil for an error that is not about usage.
func (s speaker) asUsageError(cmd *cobra.Command, err error) *UsageError {
	message := s.flagError(cmd, err)
	if message == "" {
		message = s.commandError(cmd, err.Error())
	}
	if message == "" && errors.As(err, new(operandError)) {
		message = s.Explain(err)
	}
	if message == "" {
		return nil
	}
	return &UsageError{Message: escape.Controls(message), Advice: s.say(saySeeHelp, "{command}", cmd.CommandPath()), Cause: err}
}

func (s speaker) flagError(cmd *cobra.Command, err error) string {
	var unknown *pflag.NotExistError
	var malformed *pflag.InvalidSyntaxError
	var missing *pflag.ValueRequiredError
	var invalid *pflag.InvalidValueError
	switch {
	case errors.As(err, &unknown):
		return s.unknownOption(cmd, typed(unknown.GetSpecifiedName(), unknown.GetSpecifiedShortnames()))
	case errors.As(err, &malformed):
		return s.unknownOption(cmd, malformed.GetSpecifiedFlag())
	case errors.As(err, &missing):
		return s.say(sayOptionMissingValue, "{name}", typed(missing.GetSpecifiedName(), missing.GetSpecifiedShortnames()))
	case errors.As(err, &invalid):
		return s.invalidValue(invalid)
	default:
		return ""
	}
}

func typed(name, shorthands string) string {
	if shorthands != "" {
		return "-" + name
	}
	return "--" + name
}

func (s speaker) unknownOption(cmd *cobra.Command, name string) string {
	if message := s.Retirement(name); message != "" {
		return message
	}
	message := s.say(sayUnknownOption, "{name}", name)
	if setting := asParameter(cmd, name); setting != "" {
		return s.withSuggestion(message, setting)
	}
	var known []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if !f.Hidden && len(name) > len("-o") {
			known = append(known, "--"+f.Name)
		}
	})
	return s.suggesting(message, name, known)
}

// asParameter returns the way to set a parameter that was typed as an option, or "".
func asParameter(cmd *cobra.Command, option string) string {
	name := strings.TrimPrefix(option, "--")
	if f := cmd.Flags().Lookup("param"); f != nil {
		if params, isOurs := f.Value.(*paramsValue); isOurs && slices.Contains(params.names, name) {
			return "--param " + name
		}
	}
	return ""
}

func (s speaker) unknownCommand(parent *cobra.Command, name string) string {
	if !parent.HasSubCommands() {
		return s.say(sayExtraArgument, "{value}", name)
	}
	return s.suggesting(s.say(sayUnknownCommand, "{name}", name), name, commandsLike(parent, name))
}

func commandsLike(parent *cobra.Command, name string) []string {
	var names []string
	for _, cmd := range parent.Commands() {
		if cmd.IsAvailableCommand() && !parent.DisableSuggestions && name != "" {
			names = append(names, cmd.Name())
		}
	}
	return names
}

// suggesting prefers a word that starts as the user's does.
func (s speaker) suggesting(message, word string, known []string) string {
	nearest := suggest.Nearest(word, known)
	if i := slices.IndexFunc(known, func(candidate string) bool { return strings.HasPrefix(candidate, word) }); i >= 0 {
		nearest = known[i]
	}
	return s.withSuggestion(message, nearest)
}

func (s speaker) withSuggestion(message, suggestion string) string {
	if suggestion == "" {
		return message
	}
	return message + " " + s.say(saySuggestion, "{suggestion}", suggestion)
}

func (s speaker) invalidValue(err *pflag.InvalidValueError) string {
	message := s.say(sayBadValue, "{value}", err.GetValue(), "{name}", "--"+err.GetFlag().Name)
	switch value := err.GetFlag().Value; value.(type) {
	case *optionValue, *paramsValue, *helpValue:
		if errors.Is(err, errTakesNoValue) {
			return message
		}
		return s.Explain(err.Unwrap())
	default:
		if isPflags(value) { // its cause is in English, and about Go's functions
			return message
		}
		return message + ": " + s.Explain(err.Unwrap())
	}
}

func isPflags(value pflag.Value) bool { return strings.HasPrefix(fmt.Sprintf("%T", value), "*pflag.") }

// Cobra's own errors have no types, so they are known by their words.
var (
	unknownPattern  = regexp.MustCompile(`^(unknown command|invalid argument) ("(?:\\.|[^"])*") for "`)
	countPattern    = regexp.MustCompile(`^(?:requires at least|accepts(?: at most| between \d+ and)?) (\d+) arg\(s\), (?:only )?received (\d+)$`)
	groupedPatterns = []struct {
		pattern *regexp.Regexp
		phrase  phrase
	}{
		{regexp.MustCompile(`^required flag\(s\) (".*") not set$`), sayRequired},
		{regexp.MustCompile(`^if any flags in the group \[(.*?)\] are set they must all be set`), sayRequiredTogether},
		{regexp.MustCompile(`^at least one of the flags in the group \[(.*?)\] is required`), sayOneRequired},
		{regexp.MustCompile(`^if any flags in the group \[(.*?)\] are set none of the others can be`), sayExclusive},
	}
)

func (s speaker) commandError(cmd *cobra.Command, english string) string {
	if m := unknownPattern.FindStringSubmatch(english); m != nil {
		word, _ := strconv.Unquote(m[2])
		if m[1] == "unknown command" {
			return s.unknownCommand(cmd, word)
		}
		return s.suggesting(s.say(sayBadValue, "{value}", word, "{name}", cmd.Name()), word, cmd.ValidArgs)
	}
	if m := countPattern.FindStringSubmatch(english); m != nil {
		most, _ := strconv.Atoi(m[1])
		if args := cmd.Flags().Args(); len(args) > most {
			return s.say(sayExtraArgument, "{value}", args[most])
		}
		return s.say(sayMissingOperand, "{command}", cmd.Name())
	}
	for _, grouped := range groupedPatterns {
		if m := grouped.pattern.FindStringSubmatch(english); m != nil {
			names := strings.FieldsFunc(m[1], func(c rune) bool { return strings.ContainsRune(`", `, c) })
			return s.say(grouped.phrase, "{names}", "--"+strings.Join(names, ", --"))
		}
	}
	return ""
}
