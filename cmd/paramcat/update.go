package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/commit"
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
	cmd.RunE = failingWith(failed, func(cmd *cobra.Command, _ []string) error {
		return project.Edit(cmd.Context(), inputs(cmd), func(p *project.Project) error {
			warn(cmd, p.Strays...)
			if err := p.Add(*add...); err != nil {
				return err
			}
			return saveUpdate(cmd, p, p.Documents(), nil, *dryRun)
		})
	})
	return cmd
}

// saveUpdate stores some documents and any outputs, all or none.
func saveUpdate(cmd *cobra.Command, p *project.Project, documents []*project.Document, outputs []commit.Change, dryRun bool) error {
	changes, err := p.Changes(documents)
	if err != nil {
		return err
	}
	var account strings.Builder
	for _, d := range documents {
		account.WriteString(describeUpdate(d))
	}
	account.WriteString(describeConversions(documents) + describeChanges(outputs))
	if dryRun {
		return write(cmd, account.String()+dryRunNote)
	}
	setUp, err := applyWithDriver(cmd, p, append(changes, outputs...))
	if err != nil {
		return err
	}
	return write(cmd, account.String()+setUp)
}
