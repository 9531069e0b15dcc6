package messages

import (
	"fmt"
	"slices"
	"strings"
)

// CheckPlaceholders returns an error unless a translation has the same
// {placeholders} as the English, in any order and number.
func CheckPlaceholders(english, translation string) error {
	want, _ := placeholders(english)
	got, balanced := placeholders(translation)
	if !balanced {
		return fmt.Errorf("a brace is not part of a placeholder; this message has %s", list(want))
	}
	for _, name := range got {
		if !slices.Contains(want, name) {
			return fmt.Errorf("unknown placeholder %.60q; this message has %s", name, list(want))
		}
	}
	for _, name := range want {
		if !slices.Contains(got, name) {
			return fmt.Errorf("the placeholder %s is missing", name)
		}
	}
	return nil
}

func placeholders(text string) (names []string, balanced bool) {
	for {
		start := strings.IndexAny(text, "{}")
		if start < 0 {
			return names, true
		}
		size := strings.IndexAny(text[start+1:], "{}") + len("{}")
		if text[start] != '{' || text[start+size-1] != '}' {
			return nil, false
		}
		names, text = append(names, text[start:start+size]), text[start+size:]
	}
}

func list(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	return strings.Join(slices.Compact(names), ", ")
}
