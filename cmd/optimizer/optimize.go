package main

import (
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/cli"
	"github.com/paramcat/paramcat/internal/textfile"
	"github.com/paramcat/paramcat/optimizer"
	"github.com/paramcat/paramcat/optimizer/message"
	"github.com/paramcat/paramcat/optimizer/params"
	"github.com/paramcat/paramcat/optimizer/profile"
)

func (a *app) optimizeCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "optimizer [OPTION...] [FILE]", Short: a.Text(message.About), Args: a.arguments(0, 1)}
	flags, explicit := cmd.Flags(), params.Defaults()
	level := cli.ChoiceFlagP(cmd, "optimize", "O", a.Text(message.LevelFlag), optimizer.O2, optimizer.O1, optimizer.O0)
	flags.Var(&explicit, "param", a.Text(message.ParamFlag))
	cli.Complete(cmd, "param", a.completeParam)
	paramsFile := flags.String("params-file", "", a.Text(message.ParamsFileFlag))
	printParams := flags.Bool("print-params", false, a.Text(message.PrintParamsFlag))
	profileFile := flags.String("profile", "", a.Text(message.ProfileFlag))
	timeReport := flags.Bool("time-report", false, a.Text(message.TimeReportFlag))

	cmd.RunE = cli.Run(cli.Failed, func(cmd *cobra.Command, args []string) error {
		p := optimizer.Preset(level.Value)
		if err := ifGiven(*paramsFile, textfile.ConfigLimit, func(s *diag.Source) error { return optimizer.ApplyFile(&p, s, a.lang) }); err != nil {
			return err
		}
		if err := optimizer.Override(&p, &explicit); err != nil {
			return err
		}
		if *printParams {
			return cli.Write(cmd, optimizer.FormatFile(&p))
		}
		program, isJSON, err := readProgram(cmd, append(args, "-")[0])
		if err != nil {
			return err
		}
		if err := ifGiven(*profileFile, textfile.BulkLimit, func(s *diag.Source) error { return profile.Apply(s, program) }); err != nil {
			return err
		}
		if report := optimizer.Optimize(program, p); *timeReport {
			cmd.PrintErr(report.Text(a.Printer))
		}
		syntax := program.Syntax()
		syntax.JSON = isJSON
		return cli.Write(cmd, syntax.String())
	})
	return cmd
}
