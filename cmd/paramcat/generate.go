package main

import (
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/project"
)

func generateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Write the Go, C and man outputs.",
		Long: `Generate writes every output that paramcat.toml asks for, and removes the
generated files that it no longer asks for. A file that paramcat did not
generate is never touched.`,
		Args: cobra.NoArgs,
	}
	check := cmd.Flags().Bool("check", false, "Write nothing, and fail if an output is stale.")
	cmd.RunE = failingWith(failed, func(cmd *cobra.Command, _ []string) error {
		if *check {
			return checkOutputs(cmd)
		}
		return project.Edit(cmd.Context(), inputs(cmd), func(p *project.Project) error { return writeOutputs(cmd, p) })
	})
	return cmd
}

func checkOutputs(cmd *cobra.Command) error {
	p, err := project.Open(cmd.Context(), inputs(cmd))
	if err != nil {
		return err
	}
	warn(cmd, p.Strays...)
	changes, err := p.Generate()
	if err != nil {
		return err
	}
	return project.Stale(changes).Err()
}

func writeOutputs(cmd *cobra.Command, p *project.Project) error {
	warn(cmd, p.Strays...)
	changes, err := p.Generate()
	if err != nil {
		return err
	}
	if len(changes) == 0 && !p.Config.HasOutputs() {
		warn(cmd, diag.Warningf(diag.In(p.Config.Path()), "", "there is nothing to generate").WithHint("add a [go], [c] or [man] table with a dir"))
	}
	if err := commit.Apply(cmd.Context(), changes); err != nil {
		return err
	}
	return write(cmd, describeChanges(changes))
}
