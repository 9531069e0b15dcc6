package bridge

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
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

func (s speaker) usageError(cmd *cobra.Command, err error) error {
	if err == nil || errors.Is(err, pflag.ErrHelp) {
		return err
	}
	return s.newUsageError(cmd, err)
}

func (s speaker) newUsageError(cmd *cobra.Command, err error) *UsageError {
	return &UsageError{Message: s.words(err), Advice: s.say(saySeeHelp, "{command}", cmd.CommandPath()), Cause: err}
}

// otherError leaves an error as it is, unless its words change.
func (s speaker) otherError(err error) error {
	if err == nil || s.words(err) == err.Error() {
		return err
	}
	return fmt.Errorf("%s%.0w", s.words(err), err) // wraps the cause, and prints none of it
}

// words returns an error's text, with each error inside it that the bridge or the parser knows translated.
func (s speaker) words(err error) string {
	var unknown *pflag.NotExistError
	if errors.As(err, &unknown) && s.Retirement("--"+unknown.GetSpecifiedName()) != "" {
		return strings.Replace(err.Error(), unknown.Error(), s.Retirement("--"+unknown.GetSpecifiedName()), 1)
	}
	text, isCobras := s.reword(err.Error())
	causes := causesOf(err)
	if causes == nil && !isCobras {
		return s.Explain(err)
	}
	for _, cause := range causes {
		text = strings.Replace(text, cause.Error(), s.words(cause), 1)
	}
	return text
}

func causesOf(err error) []error {
	if joined, isJoined := err.(interface{ Unwrap() []error }); isJoined {
		return joined.Unwrap()
	}
	if cause := errors.Unwrap(err); cause != nil {
		return []error{cause}
	}
	return nil
}
