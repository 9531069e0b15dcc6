package prose

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Placeholders returns the names in a message's {braces}, each once. A brace
// that is doubled stands for itself.
func Placeholders(message string) ([]string, error) {
	var names []string
	for {
		start := strings.IndexAny(message, "{}")
		if start < 0 {
			return names, nil
		}
		message = message[start:]
		if strings.HasPrefix(message, "{{") || strings.HasPrefix(message, "}}") {
			message = message[2:]
			continue
		}
		name, rest, closed := strings.Cut(message[1:], "}")
		if message[0] != '{' || !closed || strings.Contains(name, "{") {
			return nil, errors.New("a brace is not part of a placeholder")
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
		if len(names) > MaxPlaceholders {
			return nil, fmt.Errorf("there are more placeholders than the limit of %d", MaxPlaceholders)
		}
		message = rest
	}
}

// MaxPlaceholders is the greatest number of different placeholders in a message.
const MaxPlaceholders = 32

// CheckPlaceholders returns an error unless a translation has the same
// {placeholders} as the English, in any order and number.
func CheckPlaceholders(english, translation string) error {
	want, _ := Placeholders(english) // its source has been checked
	got, err := Placeholders(translation)
	if err != nil {
		return fmt.Errorf("%w; this message has %s", err, inBraces(want))
	}
	for _, name := range got {
		if !slices.Contains(want, name) {
			return fmt.Errorf("unknown placeholder %.60q; this message has %s", "{"+name+"}", inBraces(want))
		}
	}
	for _, name := range want {
		if !slices.Contains(got, name) {
			return fmt.Errorf("the placeholder {%s} is missing", name)
		}
	}
	return nil
}

// CountPlaceholder is the one that chooses the form of a plural.
const CountPlaceholder = "count"

// HasCount reports whether a message shows its count.
func HasCount(message string) bool {
	names, _ := Placeholders(message) // a broken message has none
	return slices.Contains(names, CountPlaceholder)
}

// CheckForm is [CheckPlaceholders] for a form of a plural, which may leave the count out, as in "one file".
func CheckForm(english, form string) error {
	const count = " {" + CountPlaceholder + "}"
	return CheckPlaceholders(english+count, form+count)
}

func inBraces(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	return "{" + strings.Join(names, "}, {") + "}"
}
