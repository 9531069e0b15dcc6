package main

import (
	"encoding/json"
	"slices"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/cli"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/terminal"
)

// inputs names the project that the command line asks for.
func inputs(cmd *cobra.Command) project.Inputs {
	return project.Inputs{Config: cmd.Flag(configFlag).Value.String()}
}

func warn(cmd *cobra.Command, warnings ...diag.Diagnostic) {
	terminal.Report(cmd.ErrOrStderr(), program, diag.Diagnostics(warnings))
}

// warnIfUnserved explains why a language that was asked for shows as English.
func warnIfUnserved(cmd *cobra.Command, p *project.Project, lang *readerFlag) {
	names := lang.orEnvironment().Names()
	if lang.list != "" && len(p.Languages) == 0 && len(names) > 0 && !slices.Contains(names, "en") {
		warn(cmd, append(p.Strays, diag.Warningf(diag.Position{}, "", "there is no .po file for %s, so the help is in English", lang.list).
			WithHint("add one with 'paramcat update --add LANG', or with 'paramcat import'"))...)
	}
}

// completeLanguages offers the languages that the project has.
func completeLanguages(cmd *cobra.Command, _ []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	p, err := project.Open(cmd.Context(), inputs(cmd))
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	var completions []cobra.Completion
	for _, d := range p.Languages {
		completions = append(completions, cobra.CompletionWithDesc(string(d.Lang), d.Lang.Name()))
	}
	return completions, cobra.ShellCompDirectiveNoFileComp
}

func addLanguage(cmd *cobra.Command, lang *tagFlag, usage string) {
	cmd.Flags().Var(lang, "lang", usage)
	cli.Complete(cmd, "lang", completeLanguages)
}

func addReader(cmd *cobra.Command, usage string) *readerFlag {
	lang := new(readerFlag)
	cmd.Flags().Var(lang, "lang", usage)
	cli.Complete(cmd, "lang", completeLanguages)
	return lang
}

func writeJSON[T any](cmd *cobra.Command, value T) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
