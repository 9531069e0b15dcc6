package main

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

func (a *app) previewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "preview [NAME...]",
		Short:             "Show the help as the generated code will print it.",
		Example:           "  paramcat preview --lang es\n  paramcat preview max-depth --lang ja --width 40",
		ValidArgsFunction: completeNames,
	}
	reader := a.addReader(cmd, "The language, or a list such as es_MX:de, instead of the environment's.")
	columns := cmd.Flags().Uint16("width", 0, "Wrap at `N` terminal cells, instead of the terminal's width.")
	group := cmd.Flags().String("group", "", "Show only the group with this `NAME`.")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		lang := reader.orEnvironment()
		width := cmp.Or(int(*columns), parser.TerminalWidth())
		p, err := project.OpenForReader(cmd.Context(), inputs(cmd), lang)
		if err != nil {
			return err
		}
		m, err := p.Model()
		if err != nil {
			return err
		}
		reader.warnIfUnserved(cmd, p)
		if n := m.Node(catalog.Path(strings.Join(names, " "))); n != nil {
			return m.Table.In(n.ID).WriteHelp(cmd.OutOrStdout(), *group, lang, width)
		}
		return previewSome(cmd, m, names, lang, width)
	}
	return cmd
}

func previewSome(cmd *cobra.Command, m *gen.Model, names []string, lang parser.Language, width int) error {
	var out strings.Builder
	var problems diag.Diagnostics
	for _, name := range names {
		if o := m.Option(name); o != nil && o.Undocumented {
			problems.Add(diag.Errorf(o.Pos, "%q is undocumented, so help leaves it out", name))
			continue
		}
		problems.Add(m.Table.In(parser.Root).WriteHelp(&out, name, lang, width))
	}
	if len(problems) > 0 {
		return problems
	}
	return write(cmd, out.String())
}

func completeNames(cmd *cobra.Command, _ []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	p, err := project.OpenCatalog(cmd.Context(), inputs(cmd))
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	describe := func(param catalog.Param) string {
		return cobra.CompletionWithDesc(param.Name, prose.Reflow(param.Help))
	}
	return lists.Map(p.Catalog.Params, describe), cobra.ShellCompDirectiveNoFileComp
}
