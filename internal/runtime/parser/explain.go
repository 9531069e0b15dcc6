package parser

import (
	"errors"
	"io"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/escape"
)

type host struct {
	name        string // or "" for the one in its definition
	usageStatus int
	language    Language
	handlers    []handler

	offerers []offerer
}

func usualHost(lang Language) *host { return &host{usageStatus: 2, language: lang} }

// calling returns the words that run a command, with the host's name for the program.
func (h *host) calling(n *node) string {
	own, _, _ := strings.Cut(n.Program, " ")
	return orElse(h.name, own) + n.Program[len(own):]
}

// ExplainError answers an error from this package, and returns the exit status.
// It writes help that was asked for to stdout, and anything else to stderr.
func ExplainError(err error, stdout, stderr io.Writer, lang Language, width int) int {
	return paramTable.explain(err, usualHost(lang), stdout, stderr, width)
}

func (t *table) explain(err error, h *host, stdout, stderr io.Writer, width int) int {
	if err == nil {
		return 0
	}
	e := &Error{in: t.In(root)}
	errors.As(err, &e)
	//paramcat:only program
	if e.Kind == HelpWanted {
		return statusOf(t.In(e.in.id).writeHelp(stdout, e.Value, h, width))
	}
	//paramcat:only completion
	if e.Kind == CompletionWanted {
		_, err := io.WriteString(stdout, t.complete(e.words, h))
		return statusOf(err)
	}
	//paramcat:only version
	if e.Kind == VersionWanted {
		_, err := io.WriteString(stdout, h.calling(&t.Nodes[root])+" "+e.Value+"\n")
		return statusOf(err)
	}
	lines := t.report(err, h)
	//paramcat:only program
	lines += fill(t.Chain(h.language).phrase(saySeeHelp), "command", h.calling(&t.Nodes[e.in.id])) + "\n"
	_, _ = io.WriteString(stderr, lines) // there is nowhere left to report a failure
	return h.usageStatus
}

// report puts the program's name before each line of an error.
func (t *table) report(err error, h *host) (lines string) {
	for _, line := range strings.Split(LocalizeError(err, h.language), "\n") {
		lines += strings.TrimPrefix(h.calling(&t.Nodes[root])+": ", ": ") + escape.Controls(line) + "\n"
	}
	return lines
}

func statusOf(writeError error) int {
	if writeError != nil {
		return 1
	}
	return 0
}
