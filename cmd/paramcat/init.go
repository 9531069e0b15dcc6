package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/config"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/terminal"
)

func (a *app) initCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "init [SOURCE...]",
		Short: "Start a project in this folder.",
		Long: `Init writes paramcat.toml, the template and a .po file for each language.
With no source it uses params.def, and writes a starter one if there is none.
A compiler's options are pinned in params.json. Nothing is overwritten.`,
		Example: "  paramcat init --lang es,de\n  paramcat init gcc/params.opt\n  paramcat init compiler:gcc-12 -O2",
	}
	langs := a.addLanguages(cmd, "lang", "The languages to start with.")
	reading := a.addReadingFlags(cmd)
	cmd.RunE = failingWith(failed, func(cmd *cobra.Command, sources []string) error {
		in := reading.inputs(cmd, sources)
		in.Config = cmp.Or(in.Config, config.FileName)
		p, changes, err := project.Init(cmd.Context(), in, *langs)
		if err != nil {
			return err
		}
		setUp, err := applyWithDriver(cmd, p, changes)
		if err != nil {
			return err
		}
		return write(cmd, describeChanges(changes)+setUp+nextSteps(p))
	})
	return cmd
}

func nextSteps(p *project.Project) string {
	var out strings.Builder
	fmt.Fprintf(&out, "\nThe project has %s.\n", terminal.Count(len(p.Catalog.Params), "option"))
	for _, d := range p.Documents() {
		if d.Exists && d.Stale() {
			fmt.Fprintf(&out, "%s was there already; bring it up to date with 'paramcat update'.\n", terminal.Safe(d.Path))
		}
	}
	if len(p.Languages) == 0 {
		out.WriteString("Add a language with 'paramcat update --add LANG', or 'paramcat import FILE.po'.\n")
	}
	if p.Config.Go == nil {
		out.WriteString("See the help with 'paramcat preview'. A parser needs the facts that the source marks unknown.\n")
	} else {
		out.WriteString("See the help with 'paramcat preview', and write the parser with 'paramcat generate'.\n")
	}
	return out.String()
}
