package main

import (
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/cli"
	"github.com/paramcat/paramcat/internal/project"
)

// A checkReport is the JSON that check writes.
type checkReport struct {
	OK       bool             `json:"ok"`
	Findings diag.Diagnostics `json:"findings"`
}

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Find mistakes in sources and translations, and stale files",
		Long: `Check is the one gate for CI, and is quiet when all is well. It fails on bad
input, stale files, and a language below min_coverage. It warns of likely
mistakes, such as an option's name or a number that changed in translation.
To silence a warning, give its entry the flag ignore-CODE.`,
		Args: cobra.NoArgs,
	}
	form := cli.ChoiceFlag(cmd, "format", "how to write the findings", textFormat, jsonFormat)
	strict := cmd.Flags().Bool("strict", false, "fail on warnings too")
	cmd.RunE = cli.Run(cli.Failed, func(cmd *cobra.Command, _ []string) error {
		var findings diag.Diagnostics
		p, err := project.Open(cmd.Context(), inputs(cmd))
		findings.Add(err)
		if err == nil {
			findings = p.Check().Diagnostics()
		}
		ok := findings.Err() == nil && (!*strict || len(findings) == 0)
		if form.Value == textFormat {
			warn(cmd, findings...)
		} else if err := writeJSON(cmd, checkReport{ok, append(diag.Diagnostics{}, findings.Sorted()...)}); err != nil {
			return err
		}
		if !ok {
			return cli.Exit{Status: cli.Failed}
		}
		return nil
	})
	return cmd
}
