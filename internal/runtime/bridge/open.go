// Package bridge is the fixed half of every generated bridge to cobra. It
// adds options to commands, and translates what cobra and pflag say.
//
// The generator copies every file but this one into the user's package, along
// with the neighbours that they import. Those files must build with
// Go 1.21. This file opens them to paramcat's own command.
package bridge

import "github.com/spf13/cobra"

//nolint:revive // the generator fills these in
type (
	OptionInfo = optionInfo
	FlagInfo   = flagInfo
)

// Execute translates a tree of commands, and runs it.
func Execute(root *cobra.Command, translate func(english string) string) error {
	return plainSpeaker(translate).execute(root)
}

// plainSpeaker is for a program with no generated options.
func plainSpeaker(translate func(english string) string) speaker {
	return speaker{Translate: translate, Explain: error.Error, Retirement: func(string) string { return "" }}
}
