// Package cli holds what the two commands share in their use of cobra.
package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/terminal"
)

// A Status is how a process ends.
type Status int

// The exit statuses.
const (
	Fine       Status = 0
	Failed     Status = 1 // bad input, or findings
	WrongUsage Status = 2
)

// An Exit is an error that says how the process should end. Any other error
// from a command is wrong usage, as all those from cobra itself are.
type Exit struct {
	Status Status
	Err    error // nil if there is nothing more to say
}

func (e Exit) Error() string { return fmt.Sprintf("exit status %d: %v", e.Status, e.Err) }

// Run adapts the body of a command, whose errors end the process with a status.
func Run(status Status, body func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		err := body(cmd, args)
		if _, decided := errors.AsType[Exit](err); decided || err == nil {
			return err
		}
		return Exit{status, err}
	}
}

// Execute runs a command line and reports its error. Each command has its own
// words for wrong usage, which explain prints.
func Execute(root *cobra.Command, explain func(cmd *cobra.Command, err error)) Status {
	cmd, err := root.ExecuteC()
	if err == nil {
		return Fine
	}
	if exit, ok := errors.AsType[Exit](err); ok {
		terminal.Report(root.ErrOrStderr(), root.Name(), exit.Err)
		return exit.Status
	}
	explain(cmd, err)
	return WrongUsage
}

// Write prints a command's result.
func Write(cmd *cobra.Command, text string) error {
	_, err := io.WriteString(cmd.OutOrStdout(), text)
	return err
}

// A Choice is the value of a flag that takes one of a few words.
type Choice[T ~string] struct {
	Value   T
	choices []string
}

// ChoiceFlag adds such a flag to a command. The first choice is the default.
func ChoiceFlag[T ~string](cmd *cobra.Command, name, usage string, choices ...T) *Choice[T] {
	return ChoiceFlagP(cmd, name, "", usage, choices...)
}

// ChoiceFlagP is [ChoiceFlag] with a shorthand.
func ChoiceFlagP[T ~string](cmd *cobra.Command, name, shorthand, usage string, choices ...T) *Choice[T] {
	c := &Choice[T]{Value: choices[0]}
	for _, choice := range choices {
		c.choices = append(c.choices, string(choice))
	}
	cmd.Flags().VarP(c, name, shorthand, usage)
	Complete(cmd, name, cobra.FixedCompletions(c.choices, cobra.ShellCompDirectiveNoFileComp))
	return c
}

// Set implements pflag.Value.
func (c *Choice[T]) Set(word string) error {
	if !slices.Contains(c.choices, word) {
		return errors.New("choose from " + strings.Join(c.choices, ", "))
	}
	c.Value = T(word)
	return nil
}

func (c *Choice[T]) String() string { return string(c.Value) }

// Type implements pflag.Value.
func (c *Choice[T]) Type() string { return strings.Join(c.choices, "|") }

// Complete tells the shell how to complete a flag that the command has.
func Complete(cmd *cobra.Command, flag string, complete cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, complete); err != nil {
		panic(err) // the flag's name is misspelt
	}
}

// release is set by the linker in a release archive.
var release string

// Version returns the release, or else what the go command recorded of the build.
func Version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "devel"
}
