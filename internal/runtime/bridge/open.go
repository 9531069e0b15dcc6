// Package bridge is the fixed half of every generated bridge to cobra. It
// adds options to commands, and replaces all that cobra and pflag say.
//
// The generator copies every file but this one into the user's package, along
// with the neighbours that they import. Those files must build with
// Go 1.21. This file opens them to paramcat's own command.
package bridge

import (
	"io"

	"github.com/spf13/cobra"
)

// Execute translates a tree of commands, and runs it.
func Execute(root *cobra.Command, translate func(english string) string) error {
	return plainSpeaker(translate).execute(root)
}

// plainSpeaker is for a program with no generated options.
func plainSpeaker(translate func(english string) string) speaker {
	return speaker{Translate: translate, Explain: error.Error, Retirement: func(string) string { return "" }}
}

// Texts returns the English of a tree of commands, as [Execute] would ask for it.
func Texts(root *cobra.Command) []string {
	var texts []string
	record := func(english string) string {
		texts = append(texts, english)
		return english
	}
	plainSpeaker(record).translateTree(root)
	return texts
}

// TerminalWidth returns $COLUMNS, or else the width of w if it is a terminal, or else 80.
func TerminalWidth(w io.Writer) int { return terminalWidth(w) }
