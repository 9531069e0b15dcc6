package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/textfile"
	"github.com/paramcat/paramcat/paramsdef"
)

func inputs(cmd *cobra.Command) project.Inputs {
	return project.Inputs{Config: cmd.Flag(configFlag).Value.String()}
}

func readInput(cmd *cobra.Command, path string, limit textfile.Limit) (*diag.Source, error) {
	if path != standardStream {
		text, err := textfile.ReadClean(path, limit)
		return &diag.Source{Name: path, Text: text}, err
	}
	text, err := textfile.ReadFrom(standardInputName, cmd.InOrStdin(), limit)
	return &diag.Source{Name: standardInputName, Text: textfile.Clean(text)}, err
}

type readingFlags struct {
	compilers compilerFlags
	defines   map[string]string
	classes   []paramsdef.Class
}

func (a *app) addReadingFlags(cmd *cobra.Command) *readingFlags {
	f := &readingFlags{compilers: a.compilerFlags, defines: make(map[string]string)}
	cmd.Flags().Var(checkedFlag{placeholder: "NAME[=VALUE]", set: func(definition string) error {
		name, body, hasBody := strings.Cut(definition, "=")
		if name == "" || !catalog.ValidSymbol(name) {
			return a.complain(notAMacroName)
		}
		if !hasBody {
			body = "1"
		}
		f.defines[name] = body
		return nil
	}}, "define", "Set a macro for the sources; may be repeated.")

	classes := words(paramsdef.Classes())
	cmd.Flags().Var(checkedFlag{placeholder: "CLASS,...", set: func(list string) error {
		for class := range strings.SplitSeq(list, ",") {
			if err := a.checkChoice(class, classes); err != nil {
				return err
			}
			f.classes = append(f.classes, paramsdef.Class(class))
		}
		return nil
	}}, "class", "What to read from .opt files and compilers: params, optimizers or both.")
	complete(cmd, "class", cobra.FixedCompletions(classes, cobra.ShellCompDirectiveNoFileComp))
	return f
}

func (f *readingFlags) inputs(cmd *cobra.Command, sources []string) project.Inputs {
	in := inputs(cmd)
	in.Sources = f.compilers.sources(sources)
	in.Defines = f.defines
	in.Classes = f.classes
	return in
}

// eachSource makes a catalog of each source by itself.
func eachSource(in project.Inputs) []project.Inputs {
	if len(in.Sources) == 0 {
		return []project.Inputs{in}
	}
	return lists.Map(in.Sources, func(source project.Source) project.Inputs {
		in.Sources = []project.Source{source}
		return in
	})
}
