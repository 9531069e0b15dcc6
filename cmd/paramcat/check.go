package main

import (
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/project"
)

type checkReport struct {
	OK       bool             `json:"ok"`
	Findings diag.Diagnostics `json:"findings"`
}

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Find mistakes in sources and translations, and stale files.",
		Long: `Check is the one gate for CI, and is quiet when all is well. It fails on bad
input, stale files, and a language below min_coverage. It warns of likely
mistakes, such as an option's name or a number that changed in translation.
To silence a warning, give its entry the flag ignore-CODE.`,
		Args: cobra.NoArgs,
	}
	form := a.addFormat(cmd, "How to write the findings.", textFormat, jsonFormat, githubFormat)
	strict := cmd.Flags().Bool("strict", false, "Fail on warnings too.")
	lang := a.addLanguage(cmd, "Show only the findings in this language's file.")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var findings diag.Diagnostics
		findings.Add(check(cmd, *lang))
		ok := findings.Err() == nil && (!*strict || len(findings) == 0)
		report := checkReport{ok, append(diag.Diagnostics{}, findings.Sorted()...)}
		return writeFindings(cmd, *form, findings, report, "", ok)
	}
	return cmd
}

// check returns warnings too.
func check(cmd *cobra.Command, lang locale.Tag) error {
	p, err := project.OpenLanguage(cmd.Context(), inputs(cmd), lang)
	if err != nil {
		return err
	}
	findings, err := p.CheckLanguage(cmd.Context(), lang)
	if err != nil {
		return err
	}
	return findings.Diagnostics()
}
