package main

import (
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/cli"
	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/status"
	"github.com/paramcat/paramcat/internal/terminal"
)

func statusCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "status [LANG]",
		Short: "Show the progress of each language",
		Long: `Status shows how many parameters each language has translated, to review and
missing. For one language it also lists the entries still to do.`,
		Example:           "  paramcat status de\n  paramcat status --html public/index.html",
		ValidArgsFunction: completeLanguages,
	}
	var lang tagFlag
	cmd.Flags().Var(&lang, "lang", "the same as the argument")
	cli.Complete(cmd, "lang", completeLanguages)
	cmd.Args = cobra.MatchAll(cobra.MaximumNArgs(1), func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		return lang.Set(args[0])
	})
	form := cli.ChoiceFlag(cmd, "format", "how to write the progress", textFormat, jsonFormat)
	page := cmd.Flags().String("html", "", "also write a self-contained web page to this `FILE`")
	cmd.RunE = cli.Run(cli.Failed, func(cmd *cobra.Command, _ []string) error {
		return withProject(cmd, project.Request{Write: *page != ""}, func(p *project.Project) error {
			warn(cmd, p.Strays...)
			documents := p.Languages
			if lang != "" {
				if documents = []*project.Document{p.Language(locale.Tag(lang))}; documents[0] == nil {
					return diag.Errorf(diag.Position{}, "there is no .po file for %s", lang).WithHint("add one with 'paramcat update --add %s'", lang)
				}
			}
			report := status.New(p, documents, lang != "")
			if *page != "" {
				if err := writePage(p, report, *page); err != nil {
					return err
				}
			}
			if form.Value == jsonFormat {
				return writeJSON(cmd, report)
			}
			return cli.Write(cmd, report.Text(terminal.Width(cmd.OutOrStdout()), terminal.PainterFor(cmd.OutOrStdout())))
		})
	})
	return cmd
}

func writePage(p *project.Project, report *status.Report, path string) error {
	content, err := report.HTML(p.Check())
	if err != nil {
		return err
	}
	changes, err := project.Replace(path, content)
	if err != nil {
		return err
	}
	return commit.Apply(changes)
}
