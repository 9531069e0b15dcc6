package main

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/config"
	"github.com/paramcat/paramcat/internal/helptext"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/terminal"
	"github.com/paramcat/paramcat/internal/textfile"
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
	fromHelp := cmd.Flags().String("from-help", "", "Write params.def from a program's help in `FILE`, or in standard input for -.")
	cmd.Args = func(cmd *cobra.Command, sources []string) error {
		if *fromHelp != "" {
			return cobra.MaximumNArgs(0)(cmd, sources)
		}
		return nil
	}
	reading := a.addReadingFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, sources []string) error {
		in := reading.inputs(cmd, sources)
		in.Config = cmp.Or(in.Config, config.FileName)
		definition, err := defineFromHelp(cmd, *fromHelp)
		if err != nil {
			return err
		}
		p, changes, err := project.Init(cmd.Context(), in, definition.Text, *langs)
		if err != nil {
			return err
		}
		setUp, err := applyWithDriver(cmd, p, changes)
		if err != nil {
			return err
		}
		return write(cmd, describeChanges(changes)+setUp+nextSteps(p, definition))
	}
	return cmd
}

// defineFromHelp returns nothing for the path "".
func defineFromHelp(cmd *cobra.Command, path string) (helptext.Definition, error) {
	if path == "" {
		return helptext.Definition{}, nil
	}
	help, err := readInput(cmd, path, textfile.ConfigLimit)
	if err != nil {
		return helptext.Definition{}, err
	}
	definition := helptext.Define(help.Text)
	if definition.IsEmpty || !utf8.ValidString(help.Text) {
		return definition, diag.Errorf(diag.In(help.Name), "this is not a program's help in UTF-8: it needs a usage line, or a row such as '  -v, --verbose  help'").
			WithHint("run the program with LC_ALL=C, and add 2>&1 if it writes its help to standard error")
	}
	return definition, nil
}

func nextSteps(p *project.Project, definition helptext.Definition) string {
	var out strings.Builder
	fmt.Fprintf(&out, "\nThe project has %s.\n", terminal.Count(len(p.Catalog.Params), "option"))
	if definition.Unplaced > 0 {
		fmt.Fprintf(&out, "%s of the help could not be placed; look for \"Not placed\" in params.def.\n", terminal.Count(definition.Unplaced, "part"))
	}
	if definition.Guessed > 0 {
		fmt.Fprintf(&out, "For %s the help does not tell which values are taken; look for \"Check\" in params.def.\n", terminal.Count(definition.Guessed, "option"))
	}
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
