package parser

import (
	"os"
	"strconv"
)

// TerminalWidth returns $COLUMNS, or else the width of standard output if that is a terminal, or else 0.
//
//paramcat:only program
func TerminalWidth() int {
	if width, err := strconv.ParseUint(os.Getenv("COLUMNS"), 10, 16); err == nil && width > 0 {
		return int(width)
	}
	return columnsOf(os.Stdout.Fd())
}

// parseOrExit reads the arguments first, so that a bad variable does not stand in the way of help.
func (t *table) parseOrExit(p *Params) []string {
	operands, err := t.parse(p, os.Args[min(1, len(os.Args)):])
	//paramcat:only environment
	if err == nil {
		err = t.setFromEnv(p, t.Prefix, os.Getenv)
	}
	//paramcat:only required|exclusive
	if err == nil {
		err = t.check(p)
	}
	if err != nil {
		os.Exit(t.explain(err, os.Stdout, os.Stderr, LanguageFromEnv(os.Getenv), TerminalWidth()))
	}
	return operands
}
