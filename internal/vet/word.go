package vet

import (
	"path"
	"strings"
)

type word struct {
	text   string
	offset int
	// quote numbers the quoted string that the word ends in; 0 means none.
	quote                   int
	opensQuote, closesQuote bool // the word is the first, or the last, in its quoted string
	// inText is for a word that is amid prose: in a here-document, or in a
	// string that starts with neither a flag nor a variable.
	inText     bool
	afterComma bool // the word follows a comma, or a semicolon in a string, as in CMake's lists
	isOutput   bool // the word follows a ">"
	unfinished bool // more is joined to the word, as in "n=" + value or before a backslash
}

func (w word) isOption() bool { return len(w.text) > 1 && w.text[0] == '-' }

// isPlain tells a name as it is written from a string, a variable and a flag.
func (w word) isPlain() bool { return w.quote == 0 && !w.isOption() && !strings.Contains(w.text, "$") }

// isWhole reports whether the word is an argument by itself.
func (w word) isWhole() bool { return w.quote == 0 || w.opensQuote && w.closesQuote }

// isComputed looks for what starts a variable in some language.
func (w word) isComputed() bool { return w.unfinished || startsVariable.index(w.text) < len(w.text) }

var startsVariable = newByteSet("$`%@*")

// name returns the program or the variable that the word ends with, such as CC for $(Q)$(CC).
func (w word) name() string {
	text := strings.TrimRight(w.text, ")}:")
	return path.Base(text[strings.LastIndexAny(text, "$({)}@")+1:])
}

// assignedName returns the NAME of a word such as NAME=value, NAME+=value, NAME:-value or NAME:.
func (w word) assignedName() (name string, isAssignment bool) {
	if !strings.Contains(w.text, "=") && !strings.Contains(w.text, ":") {
		return "", false
	}
	name, _, isAssignment = strings.Cut(w.text, "=")
	name, _, hasDefault := strings.Cut(name, ":---")
	isKey := strings.HasSuffix(w.text, ":") && roleOfName(listNames, w.name()) != undecided
	name = strings.TrimRight(name, "+:?")
	return name, (isAssignment || hasDefault || isKey) && name != "" && !w.opensQuote && !strings.ContainsAny(name, ":/")
}

func (w word) from(start int) word {
	w.text = w.text[start:]
	w.offset += start
	w.opensQuote = false
	return w
}
