package main

import (
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/cli"
	"github.com/paramcat/paramcat/internal/export"
	"github.com/paramcat/paramcat/internal/project"
)

// As with diff(1), trouble must not look like a difference.
const (
	different = cli.Failed
	trouble   = cli.WrongUsage
)

func diffCommand(flags compilerFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "List what changed between two catalogs",
		Long: `Diff lists the parameters that were added, removed, probably renamed or changed
between two sources, and marks the changes that can break a command line.
The exit status is 0 if there are none, 1 if there are some, and 2 for trouble.`,
		Example: "  paramcat diff compiler:gcc-9 compiler:gcc-12\n  paramcat diff released.json params.def --format markdown",
		Args:    cobra.ExactArgs(2),
	}
	form := cli.ChoiceFlag(cmd, "format", "how to write the changes", textFormat, markdownFormat, jsonFormat)
	defines := addDefines(cmd)
	cmd.RunE = cli.Run(trouble, func(cmd *cobra.Command, sources []string) error {
		var catalogs [2]*catalog.Catalog
		var problems diag.Diagnostics
		for i, source := range flags.sources(sources) {
			in := inputs(cmd)
			in.Sources = []project.Source{source}
			in.Defines = defines
			p, err := project.OpenCatalog(cmd.Context(), in)
			problems.Add(err)
			if err == nil {
				catalogs[i] = p.Catalog
			}
		}
		if len(problems) > 0 {
			return problems
		}
		diff := export.NewDiff(catalogs[0], catalogs[1])
		if err := writeDiff(cmd, diff, form.Value); err != nil || len(diff.Changes) == 0 {
			return err
		}
		return cli.Exit{Status: different}
	})
	return cmd
}

func writeDiff(cmd *cobra.Command, diff export.Diff, form format) error {
	switch form {
	case jsonFormat:
		return writeJSON(cmd, diff)
	case markdownFormat:
		return cli.Write(cmd, diff.Markdown())
	default:
		return cli.Write(cmd, diff.Text())
	}
}
