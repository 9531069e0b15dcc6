package main

import (
	"math"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/cli"
	"github.com/paramcat/paramcat/optimizer/interp"
	"github.com/paramcat/paramcat/optimizer/message"
	"github.com/paramcat/paramcat/optimizer/profile"
)

func (a *app) runCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "run [OPTION...] FILE [ARG...]", Short: a.Text(message.AboutRun), Args: a.arguments(1, math.MaxInt)}
	cmd.Flags().SetInterspersed(false) // the program's arguments may be negative
	count := cmd.Flags().Bool("count", false, a.Text(message.CountFlag))
	profileFile := cmd.Flags().String("profile-out", "", a.Text(message.ProfileOutFlag))

	cmd.RunE = cli.Run(cli.Failed, func(cmd *cobra.Command, args []string) error {
		program, _, err := readProgram(cmd, args[0])
		if err != nil {
			return err
		}
		var machine interp.Machine
		var recorded func() *profile.Profile
		if *profileFile != "" {
			recorded = profile.Record(program, &machine)
		}
		if err := machine.Run(program, args[1:], cmd.OutOrStdout()); err != nil {
			return err
		}
		if *count {
			cmd.PrintErrf("total_dyn_inst: %d\n", machine.Executed) // the line that Bril's tools look for
		}
		if recorded == nil {
			return nil
		}
		return recorded().Save(*profileFile)
	})
	return cmd
}
