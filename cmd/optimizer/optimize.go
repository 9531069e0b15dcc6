package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/optimizer"
	"github.com/paramcat/paramcat/optimizer/bril"
	"github.com/paramcat/paramcat/optimizer/input"
	"github.com/paramcat/paramcat/optimizer/ir"
	"github.com/paramcat/paramcat/optimizer/params"
	"github.com/paramcat/paramcat/optimizer/params/paramscobra"
	"github.com/paramcat/paramcat/optimizer/profile"
)

func optimizeCommand(p *params.Params, lang params.Language) *cobra.Command {
	cmd := paramscobra.NewCommand()
	cmd.Args = cobra.MaximumNArgs(1)
	paramscobra.AddOptions(cmd, p, lang, "options", "params")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := applySettings(p, lang); err != nil {
			return err
		}
		if p.PrintParams {
			_, err := io.WriteString(cmd.OutOrStdout(), optimizer.FormatFile(p))
			return err
		}
		return optimize(cmd, append(args, "-")[0], p, lang)
	}
	return cmd
}

func applySettings(p *params.Params, lang params.Language) error {
	if p.ParamsFile == "" {
		return nil
	}
	source, err := input.Read(p.ParamsFile, input.SettingsLimit)
	if err != nil {
		return err
	}
	return optimizer.ApplyFile(p, source, lang)
}

func optimize(cmd *cobra.Command, path string, p *params.Params, lang params.Language) error {
	program, isJSON, err := readProgram(path)
	if err != nil {
		return err
	}
	if p.Profile != "" {
		if err := profile.Load(p.Profile, program); err != nil {
			return err
		}
	}
	report := optimizer.Optimize(program, *p)
	if p.TimeReport {
		cmd.PrintErr(report.Text(lang))
	}
	syntax := program.Syntax()
	syntax.JSON = isJSON
	_, err = io.WriteString(cmd.OutOrStdout(), syntax.String())
	return err
}

func readProgram(path string) (program *ir.Program, isJSON bool, err error) {
	source, err := input.Read(path, input.ProgramLimit)
	if err != nil {
		return nil, false, err
	}
	syntax, err := bril.Parse(source)
	if err != nil {
		return nil, false, err
	}
	program, err = ir.Build(source, syntax)
	return program, syntax.JSON, err
}
