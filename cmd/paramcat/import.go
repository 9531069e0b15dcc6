package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/terminal"
	"github.com/paramcat/paramcat/internal/translate"
)

func (a *app) importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Fill in translations from another project's .po or .mo files.",
		Long: `Import fills in translations from files that it only reads. It never replaces
a live translation, and keeps the credit of those that it takes. A file's
language comes from its name, or else its header; a new one is added.`,
		Example: "  paramcat import gcc/po/*.po\n  paramcat import /usr/share/locale/ru/LC_MESSAGES/gcc-12.mo",
		Args:    cobra.MinimumNArgs(1),
	}
	lang := a.addLanguage(cmd, "The language, if the file's name and header disagree or give none.")
	dryRun := cmd.Flags().Bool("dry-run", false, dryRunUsage)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		return project.Edit(cmd.Context(), inputs(cmd), "", func(p *project.Project) error {
			warn(cmd, p.Strays...)
			touched := currentTemplate(p)
			imports, err := p.Import(paths, *lang)
			if err != nil {
				return err
			}
			var account strings.Builder
			for _, i := range imports {
				if !slices.Contains(touched, i.Into) {
					touched = append(touched, i.Into)
					account.WriteString(describeSideUpdate(i.Into))
				}
				account.WriteString(describeImport(p, i))
			}
			if slices.ContainsFunc(imports, leftWorkBehind) {
				account.WriteString("To take the drafts and corrections in a copy of this project's own file, use 'paramcat merge'.\n")
			}
			return save(cmd, p, saving{documents: touched, account: account.String(), dryRun: *dryRun})
		})
	}
	return cmd
}

func leftWorkBehind(i *project.Import) bool {
	return len(i.Report[translate.PassedOver]) > 0 || len(i.Report[translate.Kept]) > 0
}

func describeImport(p *project.Project, i *project.Import) string {
	count := p.Progress(i.Into).Own
	return fmt.Sprintf("%s: %d imported from %s; %d of %s translated\n%s", terminal.Safe(i.Into.Path),
		len(i.Report[translate.Imported]), terminal.Safe(i.From),
		count.Translated, terminal.Count(count.Total, p.TextNoun()), describeOutcomes(i.Report))
}
