package main

import (
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/cli"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/textfile"
	"github.com/paramcat/paramcat/internal/vet"
)

func vetCommand(flags compilerFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "vet FILE...",
		Short: "Find invalid --param flags in build files",
		Long: `Vet finds --param NAME=VALUE and --param=NAME=VALUE in Makefiles, CMake files,
scripts and compile_commands.json, and reports each that the catalog would
refuse. Comments, and values that come from a variable, are not judged.`,
		Example: "  paramcat vet Makefile build/compile_commands.json --catalog compiler:gcc-12",
		Args:    cobra.MinimumNArgs(1),
	}
	sources := cmd.Flags().StringArray("catalog", nil, "the `SOURCE` to judge by, instead of the project's; may be repeated")
	reader := addReader(cmd, "the language of the causes (default: the environment's)")
	defines := addDefines(cmd)
	cmd.RunE = cli.Run(cli.Failed, func(cmd *cobra.Command, paths []string) error {
		lang := reader.orEnvironment()
		in := inputs(cmd)
		in.Sources = flags.sources(*sources)
		in.Defines = defines
		p, err := project.OpenForReader(cmd.Context(), in, lang)
		if err != nil {
			return err
		}
		m, err := p.Model(messages.ShippedLanguages()...)
		if err != nil {
			return err
		}
		checker := vet.NewChecker(m, lang)
		var problems diag.Diagnostics
		for _, path := range paths {
			text, err := textfile.ReadClean(path, textfile.BulkLimit)
			problems.Add(err)
			problems.Add(checker.Check(&diag.Source{Name: path, Text: text}))
		}
		return problems.Err()
	})
	return cmd
}
