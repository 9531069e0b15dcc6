package main

import (
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/gen/docgen"
	"github.com/paramcat/paramcat/internal/gen/tunegen"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

func (a *app) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export [SOURCE...]",
		Short: "Write the catalog as JSON, a JSON Schema, Markdown or a tuner's search space.",
		Long: `Export writes the project's catalog, or that of the sources given, which need
no project. The JSON can be read back as a source. The schema lets editors
check and complete a file of settings. The Markdown is a reference page.`,
		Example: "  paramcat export compiler:gcc-12 -O3 > params.json\n  paramcat export --format markdown --lang de\n  paramcat export --format irace compiler:gcc -O2 tune.def",
	}
	form := a.addFormat(cmd, "What to write.", jsonFormat, schemaFormat, markdownFormat, iraceFormat, spaceFormat)
	reader := a.addReader(cmd, "Give the help that a user of this language would see.")
	reading := a.addReadingFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, sources []string) error {
		lang := parser.ParseLanguage(reader.list)
		p, err := project.OpenForReader(cmd.Context(), reading.inputs(cmd, sources), lang)
		if err != nil {
			return err
		}
		m, err := p.Model()
		if err != nil {
			return err
		}
		reader.warnIfUnserved(cmd, p)
		switch r := m.Reader(lang); *form {
		case markdownFormat:
			return write(cmd, docgen.Markdown(r))
		case schemaFormat:
			return writeJSON(cmd, docgen.JSONSchema(r))
		case iraceFormat, spaceFormat:
			return writeSpace(cmd, tunegen.SpaceOf(m), *form)
		default:
			return r.Localized().WriteJSON(cmd.OutOrStdout())
		}
	}
	return cmd
}

func writeSpace(cmd *cobra.Command, space *tunegen.Space, form format) error {
	warn(cmd, space.Notes()...)
	switch {
	case space.IsEmpty():
		return diag.Errorf(diag.Position{}, "there is nothing to search").WithHint("name some options with DEFTUNE")
	case form == iraceFormat:
		return write(cmd, space.Irace())
	default:
		return writeJSON(cmd, space.ConfigSpace())
	}
}
