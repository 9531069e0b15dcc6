package main

import (
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/cli"
	"github.com/paramcat/paramcat/internal/export"
	"github.com/paramcat/paramcat/internal/parser"
	"github.com/paramcat/paramcat/internal/project"
)

func exportCommand(flags compilerFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export [SOURCE...]",
		Short: "Write the catalog as JSON, a JSON Schema or Markdown",
		Long: `Export writes the project's catalog, or that of the sources given, which need
no project. The JSON can be read back as a source. The schema lets editors
check and complete a file of settings. The Markdown is a reference page.`,
		Example: "  paramcat export compiler:gcc-12 -O3 > params.json\n  paramcat export --format markdown --lang de",
	}
	form := cli.ChoiceFlag(cmd, "format", "what to write", jsonFormat, schemaFormat, markdownFormat)
	reader := addReader(cmd, "give the help that a user of this language would see")
	defines := addDefines(cmd)
	cmd.RunE = cli.Run(cli.Failed, func(cmd *cobra.Command, sources []string) error {
		lang := parser.ParseLanguage(reader.list)
		in := inputs(cmd)
		in.Sources = flags.sources(sources)
		in.Defines = defines
		p, err := project.OpenForReader(cmd.Context(), in, lang)
		if err != nil {
			return err
		}
		m, err := p.Model()
		if err != nil {
			return err
		}
		warnIfUnserved(cmd, p, reader)
		switch r := m.Reader(lang); form.Value {
		case markdownFormat:
			return cli.Write(cmd, export.Markdown(r))
		case schemaFormat:
			return writeJSON(cmd, export.JSONSchema(export.Localized(p.Catalog, r)))
		default:
			return export.Localized(p.Catalog, r).WriteJSON(cmd.OutOrStdout())
		}
	})
	return cmd
}
