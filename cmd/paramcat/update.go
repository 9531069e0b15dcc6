package main

import (
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/project"
)

func (a *app) updateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "update",
		Short: "Bring the template and the .po files up to date.",
		Long: `Update brings the template and every .po file up to date with the sources.
A translation stays live if its English changed only in white space, the first
letter's case or a final period. After any other change it is kept for review,
and if its English is gone it is kept as obsolete.`,
		Example: "  paramcat update --add pt_BR",
		Args:    cobra.NoArgs,
	}
	add := a.addLanguages(cmd, "add", "Start a .po file for these languages.")
	dryRun := cmd.Flags().Bool("dry-run", false, dryRunUsage)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return project.Edit(cmd.Context(), inputs(cmd), "", func(p *project.Project) error {
			warn(cmd, p.Strays...)
			if err := p.Add(*add...); err != nil {
				return err
			}
			return save(cmd, p, saving{documents: p.Documents(), account: describeUpdates(p.Documents()), dryRun: *dryRun, withDriver: true})
		})
	}
	return cmd
}
