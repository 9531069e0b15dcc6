package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/lists"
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
	update := cmd.Flags().Bool("update", false, "Bring the template and the .po files up to date too.")
	outputDir := cmd.Flags().String("output-dir", "", "Write under `DIR`, and leave the project's folder alone.")
	cmd.MarkFlagsMutuallyExclusive("check", "update", "output-dir")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		switch {
		case *check:
			return checkOutputs(cmd)
		case *outputDir != "":
			return writeOutputsInto(cmd, *outputDir)
		default:
			return project.Edit(cmd.Context(), inputs(cmd), "", func(p *project.Project) error { return writeOutputs(cmd, p, *update) })
		}
	}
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

// buildDate reads the variable of reproducible builds. It is zero if that is not set.
func buildDate() (time.Time, error) {
	const variable = "SOURCE_DATE_EPOCH"
	if os.Getenv(variable) == "" {
		return time.Time{}, nil
	}
	seconds, err := strconv.ParseUint(os.Getenv(variable), 10, 37) // up to a year of four digits
	if err != nil {
		return time.Time{}, fmt.Errorf("%s must be a number of seconds since 1970", variable)
	}
	return time.Unix(int64(seconds), 0).UTC(), nil
}

func prepareToWrite(cmd *cobra.Command, p *project.Project) (err error) {
	warn(cmd, p.Strays...)
	if !p.Config.HasOutputs() {
		warn(cmd, diag.Warningf(diag.In(p.Config.Path()), "", "there is nothing to generate").WithHint("add a [go], [c] or [man] table with a dir"))
	}
	p.BuildDate, err = buildDate()
	return err
}

func writeOutputs(cmd *cobra.Command, p *project.Project, withUpdate bool) error {
	if err := prepareToWrite(cmd, p); err != nil {
		return err
	}
	changes, err := p.Generate()
	if err != nil {
		return err
	}
	updated := lists.Filter(p.Documents(), func(d *project.Document) bool { return withUpdate && d.File.Changed() })
	return save(cmd, p, saving{documents: updated, outputs: changes, account: describeUpdates(updated), withDriver: withUpdate})
}

func writeOutputsInto(cmd *cobra.Command, dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	lock, err := commit.Lock(filepath.Join(dir, ".paramcat-lock"))
	if err != nil {
		return err
	}
	defer lock.Close()
	p, err := project.Open(cmd.Context(), inputs(cmd))
	if err != nil {
		return err
	}
	if err := prepareToWrite(cmd, p); err != nil {
		return err
	}
	changes, err := p.GenerateInto(dir)
	if err != nil {
		return err
	}
	return save(cmd, p, saving{outputs: changes})
}
