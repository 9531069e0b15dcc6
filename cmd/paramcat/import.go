package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/cli"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/terminal"
)

func importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Fill in translations from other .po or .mo files",
		Long: `Import fills in translations from files that it only reads. It never replaces
a live translation, and keeps the credit of those that it takes. A file's
language comes from its header, or else its path; a new one is added.`,
		Example: "  paramcat import gcc/po/*.po\n  paramcat import /usr/share/locale/ru/LC_MESSAGES/gcc-12.mo",
		Args:    cobra.MinimumNArgs(1),
	}
	var lang tagFlag
	cmd.Flags().Var(&lang, "lang", "the language of the files, whatever they say")
	cli.Complete(cmd, "lang", completeLanguages)
	dryRun := cmd.Flags().Bool("dry-run", false, dryRunUsage)
	cmd.RunE = cli.Run(cli.Failed, func(cmd *cobra.Command, paths []string) error {
		return withProject(cmd, project.Request{Write: true}, func(p *project.Project) error {
			warn(cmd, p.Strays...)
			meter := terminal.StartMeter(cmd.ErrOrStderr(), "reading", len(paths))
			imports, err := p.Import(paths, locale.Tag(lang), meter.Step)
			if meter.Stop(); err != nil {
				return err
			}
			var touched []*project.Document
			var out strings.Builder
			for _, i := range imports {
				if !slices.Contains(touched, i.Into) {
					if touched = append(touched, i.Into); i.Into.Exists && len(i.Into.Updated) > 0 {
						out.WriteString(describeUpdate(i.Into))
					}
				}
				out.WriteString(describeImport(p, i))
			}
			return save(cmd, touched, out.String(), *dryRun)
		})
	})
	return cmd
}
