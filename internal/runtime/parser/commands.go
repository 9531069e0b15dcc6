package parser

import (
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/suggest"
)

// in returns the table as one command sees it.
func (t *table) in(c Command) *table {
	scoped := *t
	scoped.level = t.Commands[c]
	return &scoped
}

// words returns those that choose a command, without the program's name.
func (l *level) words() string {
	_, words, _ := strings.Cut(l.Program, " ")
	return words
}

func (l *level) lastWord() string { return l.Program[strings.LastIndexByte(l.Program, ' ')+1:] }

// isWithin reports whether the table's command is some other one, or is under it.
func (t *table) isWithin(ancestor Command) bool {
	c := t.Command
	for c != ancestor && c != NoCommand {
		c = t.Commands[c].Parent
	}
	return c == ancestor
}

// findInCommands is find for the spellings that only a command has.
func (t *table) findInCommands(text string) *spelling {
	for c := t.Command; c != NoCommand; c = t.Commands[c].Parent {
		if s := t.spellingIn(t.index.rowIn(c, text), text); s != nil {
			return s
		}
	}
	return nil
}

// inheritedSections returns those of the command's ancestors, the nearest first.
func (t *table) inheritedSections() (sections []section) {
	for c := t.Command; c != NoCommand; c = t.Commands[c].Parent {
		for _, s := range t.Commands[t.Commands[c].Parent].Sections {
			if s.Inherited != "" {
				sections = append(sections, section{Group: s.Group, Heading: s.Inherited, Rows: s.Rows})
			}
		}
	}
	return sections
}

// expectsCommand reports whether an argument names a command, or should.
func (s *scanner) expectsCommand(word string) bool {
	if s.rest != nil || !s.HasCommands {
		return s.wantsHelp
	}
	return s.wantsHelp || s.MaxOperands == 0 || word == "help" || s.index.commandIn(s.Command, word) != NoCommand
}

func (s *scanner) enterCommand(word string) *Error {
	switch c := s.index.commandIn(s.Command, word); {
	case c != NoCommand:
		s.level = s.Commands[c]
	case word == "help":
		s.wantsHelp = true
	default:
		return s.unknownCommand(word)
	}
	return nil
}

func (t *table) unknownCommand(word string) *Error {
	var words []string
	for _, l := range t.Commands[1:] {
		if l.Parent == t.Command && !l.Hidden {
			words = append(words, l.lastWord())
		}
	}
	e := t.refuse(UnknownCommand, nil, "", "")
	e.Name = word
	e.Suggestion = suggest.Nearest(word, words)
	return e
}
