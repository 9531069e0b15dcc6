//paramcat:only commands

package parser

import (
	"io"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/suggest"
)

// Command returns the one that has been chosen so far.
func (s *Scanner) Command() Command { return Command(s.in.id) }

// WriteCommandHelp is [WriteHelp] for one command.
func WriteCommandHelp(w io.Writer, command Command, lang Language, width int) error {
	return paramTable.In(nodeID(command)).writeHelp(w, "", usualHost(lang), width)
}

// words returns those that choose a command, without the program's name.
func (n *node) words() string {
	_, words, _ := strings.Cut(n.Program, " ")
	return words
}

func (n *node) commandWords() (words []string) {
	for _, s := range n.Commands.Spellings {
		if !s.Alias {
			words = append(words, s.Text)
		}
	}
	return words
}

// enterCommand takes an argument that names a command, or should.
func (s *Scanner) enterCommand(word string) (isCommand bool, err *Error) {
	n := s.in.node()
	if s.operands > 0 || s.AfterDashes || n.Commands.Spellings == nil {
		return false, nil
	}
	switch found := n.Commands.Find(word); {
	case found != nil:
		s.in.id = found.Node
		return true, nil
	case word == "help":
		if stranger := s.enterCommandsAhead(); stranger != "" {
			return true, s.in.unknownCommand(stranger)
		}
		return true, s.in.helpRequest(word, "")
	case n.MaxOperands == 0:
		return true, s.in.unknownCommand(word)
	default:
		return false, nil
	}
}

// enterCommandsAhead takes the words after a request for help, and returns the first that names no command.
func (s *Scanner) enterCommandsAhead() (stranger string) {
	for _, word := range s.args {
		if found := s.in.node().Commands.Find(word); found != nil && s.operands == 0 {
			s.in.id = found.Node
		} else if !strings.HasPrefix(word, "-") {
			return word
		}
	}
	return ""
}

func (in scope) unknownCommand(word string) *Error {
	e := in.refuse(UnknownCommand, nil, word, "")
	e.Suggestion = suggest.Nearest(word, in.node().commandWords())
	return e
}
