package vet

import (
	"iter"
	"path/filepath"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
)

// A setting is what follows a --param. Make, CMake, shells and JSON quote in
// different ways, but none lets a quote be part of a valid setting, so one
// scanner that passes over all quotes serves them all.
type setting struct {
	name, value string
	assigned    bool // an '=' follows the name
	computed    bool // the value is not all in the file
	offset      int
}

const (
	flag       = "--param"
	quotes     = `"'\`
	separators = " \t\n,;" + quotes        // between the flag and its setting
	enders     = separators + "()[]}<>|&#" // after a setting
	variables  = "$`%@{*"                  // each starts one in some language
)

// settings yields those whose name is written out.
func settings(source *diag.Source) iter.Seq[setting] {
	return func(yield func(setting) bool) {
		text := source.Text
		if filepath.Ext(source.Name) != ".json" {
			text = blankComments(text)
		}
		for rest := text; ; {
			before, after, found := strings.Cut(rest, flag)
			if !found {
				return
			}
			rest = after
			if endsInWord(before) && !strings.HasSuffix(before, ":-") { // as in ${CFLAGS:---param=n=v}
				continue
			}
			start, joined := cutEquals(after)
			if start = strings.TrimLeft(start, pick(joined, quotes, separators)); len(start) == len(after) {
				continue
			}
			var s setting
			s, rest = readSetting(start)
			if s.offset = len(text) - len(start); s.name != "" && !strings.ContainsAny(s.name, variables) && !yield(s) {
				return
			}
		}
	}
}

func endsInWord(text string) bool { return text != "" && catalog.ValidName("x"+text[len(text)-1:]) }

func pick(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

// cutEquals also knows the escape that some JSON writers put for '='.
func cutEquals(text string) (rest string, found bool) {
	if rest, found = strings.CutPrefix(text, `\u003d`); found {
		return rest, true
	}
	return strings.CutPrefix(text, "=")
}

func cutWord(text, ends string) (word, rest string) {
	if end := strings.IndexAny(text, ends); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

func readSetting(text string) (s setting, rest string) {
	if strings.HasPrefix(text, "-") { // the next flag
		return s, text
	}
	s.name, rest = cutWord(text, enders+"=")
	if closed := strings.TrimLeft(rest, `"'`); strings.HasPrefix(closed, "=") {
		rest = closed
	}
	if rest, s.assigned = cutEquals(rest); !s.assigned {
		return s, rest
	}
	unquoted := strings.TrimLeft(rest, quotes)
	quoted := len(unquoted) < len(rest)
	s.value, rest = cutWord(unquoted, enders)
	next := strings.TrimLeft(rest, quotes)
	s.computed = strings.ContainsAny(s.value+next[:min(1, len(next))], variables) ||
		quoted && (s.value == "" || len(next) == len(rest)) // the string ends, as in "n=" + value
	return s, rest
}

// blankComments overwrites "# ..." and CMake's "#[[ ... ]]" with spaces.
func blankComments(text string) string {
	out := []byte(text)
	var quote byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\n' || c == quote:
			quote = 0
		case c == '\\':
			i++
		case quote != 0:
		case c == '"' || c == '\'':
			quote = c
		case c == '#' && (i == 0 || strings.IndexByte(" \t\n;@", text[i-1]) >= 0):
			comment, _, _ := strings.Cut(text[i:], pick(strings.HasPrefix(text[i:], "#[["), "]]", "\n"))
			i += copy(out[i:], strings.Repeat(" ", len(comment))) - 1
		}
	}
	return string(out)
}
