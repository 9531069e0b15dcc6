package main

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/cli"
	"github.com/paramcat/paramcat/internal/parser"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/tables"
	"github.com/paramcat/paramcat/internal/terminal"
)

func previewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "preview [NAME...]",
		Short:             "Show the help as the generated code will print it",
		Example:           "  paramcat preview --lang es\n  paramcat preview max-depth --lang ja --width 40",
		ValidArgsFunction: completeNames,
	}
	reader := addReader(cmd, "the language, or a list such as es_MX:de (default: the environment's)")
	columns := cmd.Flags().Uint16("width", 0, "the width in terminal `cells` (default: the terminal's)")
	cmd.RunE = cli.Run(cli.Failed, func(cmd *cobra.Command, names []string) error {
		lang := reader.orEnvironment()
		width := cmp.Or(int(*columns), terminal.Width(cmd.OutOrStdout()))
		p, err := project.OpenForReader(cmd.Context(), inputs(cmd), lang)
		if err != nil {
			return err
		}
		m, err := p.Model()
		if err != nil {
			return err
		}
		warnIfUnserved(cmd, p, reader)
		if len(names) == 0 {
			return m.Table.WriteHelp(cmd.OutOrStdout(), lang, width)
		}
		return previewSome(cmd, m, names, lang, width)
	})
	return cmd
}

func previewSome(cmd *cobra.Command, m *tables.Model, names []string, lang parser.Language, width int) error {
	var out strings.Builder
	var problems diag.Diagnostics
	byName := m.Catalog.ByName()
	for _, name := range names {
		rows, err := m.Table.HelpOf(name, lang, width)
		if out.WriteString(rows); err != nil {
			problems.Add(err)
		} else if p := byName[name]; p.Undocumented {
			problems.Add(diag.Errorf(p.Pos, "%q is undocumented, so help leaves it out", name))
		}
	}
	if len(problems) > 0 {
		return problems
	}
	return cli.Write(cmd, out.String())
}

func completeNames(cmd *cobra.Command, _ []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	p, err := project.OpenCatalog(cmd.Context(), inputs(cmd))
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	var completions []cobra.Completion
	for _, param := range p.Catalog.Params {
		completions = append(completions, cobra.CompletionWithDesc(param.Name, prose.Reflow(param.Help)))
	}
	return completions, cobra.ShellCompDirectiveNoFileComp
}
