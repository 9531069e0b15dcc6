package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/status"
	"github.com/paramcat/paramcat/internal/terminal"
)

func (a *app) statusCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "status [LANG]",
		Short: "Show the progress of each language.",
		Long: `Status shows how many texts each language has translated, to review and
missing. For one language it also lists the entries still to do.`,
		Example:           "  paramcat status de\n  paramcat status --html public/index.html",
		ValidArgsFunction: completeLanguages,
	}
	lang := a.addLanguage(cmd, "The same as the argument.")
	cmd.Args = cobra.MatchAll(cobra.MaximumNArgs(1), func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		return cmd.Flags().Set("lang", args[0])
	})
	form := a.addFormat(cmd, "How to write the progress.", textFormat, jsonFormat)
	page := cmd.Flags().String("html", "", "Also write a self-contained web page to this `FILE`; - prints only the page.")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		show := func(p *project.Project) error { return showStatus(cmd, p, *lang, *form, *page) }
		if *page != "" && *page != standardStream {
			return project.Edit(cmd.Context(), inputs(cmd), *lang, show)
		}
		p, err := project.OpenLanguage(cmd.Context(), inputs(cmd), *lang)
		if err != nil {
			return err
		}
		return show(p)
	}
	return cmd
}

func showStatus(cmd *cobra.Command, p *project.Project, lang locale.Tag, form format, page string) error {
	warn(cmd, p.Strays...)
	documents, err := p.Select(lang)
	if err != nil {
		return err
	}
	report := status.New(p, documents, lang != "")
	if page != "" {
		if err := writePage(cmd, p, report, lang, page); err != nil {
			return err
		}
	}
	switch out := cmd.OutOrStdout(); {
	case page == standardStream:
		return nil
	case form == jsonFormat:
		return writeJSON(cmd, report)
	default:
		return write(cmd, report.Text(cmp.Or(parser.TerminalWidth(), 80), terminal.PainterFor(out)))
	}
}

func writePage(cmd *cobra.Command, p *project.Project, report *status.Report, lang locale.Tag, path string) error {
	findings, err := p.CheckLanguage(cmd.Context(), lang)
	if err != nil {
		return err
	}
	content, err := report.HTML(findings)
	if err != nil {
		return err
	}
	if path == standardStream {
		return write(cmd, content)
	}
	change, err := p.ReplacePage(path, content)
	if err != nil {
		return err
	}
	return commit.Apply(cmd.Context(), []commit.Change{change})
}
