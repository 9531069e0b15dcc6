package main

import (
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/optimizer/interp"
	"github.com/paramcat/paramcat/optimizer/params"
	"github.com/paramcat/paramcat/optimizer/params/paramscobra"
	"github.com/paramcat/paramcat/optimizer/profile"
)

func runCommand(p *params.Params, lang params.Language) *cobra.Command {
	cmd := &cobra.Command{Use: "run " + params.MsgRunUsage(lang), Short: params.MsgAboutRun(lang), Args: cobra.MinimumNArgs(1)}
	cmd.Flags().SetInterspersed(false) // the program's arguments may be negative
	paramscobra.AddOptions(cmd, p, lang, "run")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		program, _, err := readProgram(args[0])
		if err != nil {
			return err
		}
		var machine interp.Machine
		var recorded func() *profile.Profile
		if p.ProfileOut != "" {
			recorded = profile.Record(program, &machine)
		}
		if err := machine.Run(program, args[1:], cmd.OutOrStdout()); err != nil {
			return err
		}
		if p.Count {
			cmd.PrintErrf("total_dyn_inst: %d\n", machine.Executed) // the line that Bril's tools look for
		}
		if recorded == nil {
			return nil
		}
		return recorded().Save(p.ProfileOut)
	}
	return cmd
}
