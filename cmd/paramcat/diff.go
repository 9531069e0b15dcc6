package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/project"
)

// As with diff(1), trouble must not look like a difference.
const (
	different = failed
	trouble   = wrongUsage
)

type diffReport struct {
	Breaking bool             `json:"breaking"`
	Changes  []catalog.Change `json:"changes"`
}

func (a *app) diffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "List what changed between two catalogs.",
		Long: `Diff lists the options that were added, removed, probably renamed or changed
between two sources, and marks the changes that can break a command line.
The exit status is 0 if there are none, 1 if there are some, and 2 for trouble.`,
		Example: "  paramcat diff compiler:gcc-9 compiler:gcc-12\n  paramcat diff released.json params.def --breaking",
		Args:    cobra.ExactArgs(2),
	}
	form := a.addFormat(cmd, "How to write the changes.", textFormat, markdownFormat, jsonFormat)
	onlyBreaking := cmd.Flags().Bool("breaking", false, "Count only the changes that can break a command line.")
	withWording := cmd.Flags().Bool("wording", false, "Show the changes in help, instead of their number.")
	reading := a.addReadingFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, sources []string) error {
		changes, err := changesBetween(cmd, eachSource(reading.inputs(cmd, sources)))
		if err != nil {
			return exit{trouble, err}
		}
		if *onlyBreaking {
			changes = slices.DeleteFunc(changes, func(c catalog.Change) bool { return !c.Breaking })
		}
		if err := writeChanges(cmd, changes, *form, *withWording); err != nil {
			return exit{trouble, err}
		}
		if len(changes) == 0 {
			return nil
		}
		return exit{status: different}
	}
	return cmd
}

func changesBetween(cmd *cobra.Command, sides []project.Inputs) ([]catalog.Change, error) {
	var catalogs []*catalog.Catalog
	var problems diag.Diagnostics
	for _, in := range sides {
		p, err := project.OpenCatalog(cmd.Context(), in)
		problems.Add(err)
		if err == nil {
			catalogs = append(catalogs, p.Catalog)
		}
	}
	if len(problems) > 0 {
		return nil, problems
	}
	return catalog.Diff(catalogs[0], catalogs[1]), nil
}

func writeChanges(cmd *cobra.Command, changes []catalog.Change, form format, withWording bool) error {
	switch form {
	case jsonFormat:
		breaking := slices.ContainsFunc(changes, func(c catalog.Change) bool { return c.Breaking })
		return writeJSON(cmd, diffReport{breaking, append([]catalog.Change{}, changes...)})
	case markdownFormat:
		return write(cmd, markdownDiff.format(changes, withWording))
	default:
		return write(cmd, textDiff.format(changes, withWording))
	}
}
