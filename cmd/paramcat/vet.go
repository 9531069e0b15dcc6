package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/terminal"
	"github.com/paramcat/paramcat/internal/textfile"
	"github.com/paramcat/paramcat/internal/vet"
)

type verdict struct {
	Catalog string `json:"catalog"`
	OK      bool   `json:"ok"`
	*vet.Tally
	Findings diag.Diagnostics `json:"findings"`

	judge *vet.Judge
}

type vetReport struct {
	OK       bool       `json:"ok"`
	Files    int        `json:"files"`
	Catalogs []*verdict `json:"catalogs"`
}

func (a *app) vetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "vet FILE...",
		Short: "Find flags in build files that a compiler would refuse.",
		Long: `Vet reads build files, the folders that hold them, or - for standard input. It
reports each --param, and each other option in the catalog, that would be
refused. To silence a line, write paramcat:ignore in a comment on it.`,
		Example: "  paramcat vet . --catalog compiler:gcc-12 --catalog gcc-9.json\n  make -nB | paramcat vet - --catalog compiler:gcc --class params,optimizers",
		Args:    cobra.MinimumNArgs(1),
	}
	catalogs := cmd.Flags().StringArray("catalog", nil, "Judge by this `SOURCE`, instead of the project's; repeat it for one verdict each.")
	allowed := cmd.Flags().StringSlice("allow", nil, "Pass the option with this `NAME`; may be repeated.")
	excluded := cmd.Flags().StringArray("exclude", nil, "Leave out the file or folder with this `NAME` or path; may be repeated.")
	form := a.addFormat(cmd, "How to write the findings.", textFormat, jsonFormat, githubFormat)
	reader := a.addReader(cmd, "The language of the causes, instead of the environment's.")
	reading := a.addReadingFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		verdicts, err := startVerdicts(cmd, reading.inputs(cmd, *catalogs), reader.orEnvironment(), *allowed)
		if err != nil {
			return err
		}
		files, err := vetFiles(cmd, paths, *excluded, verdicts)
		if err != nil {
			return err
		}
		return reportVerdicts(cmd, vetReport{Files: files, Catalogs: verdicts}, *form)
	}
	return cmd
}

func shippedFor(lang parser.Language) []locale.Tag {
	return slices.DeleteFunc(messages.ShippedLanguages(), func(tag locale.Tag) bool { return !tag.Serves(lang) })
}

func startVerdicts(cmd *cobra.Command, in project.Inputs, lang parser.Language, allowed []string) ([]*verdict, error) {
	var verdicts []*verdict
	for _, one := range eachSource(in) {
		p, err := project.OpenForReader(cmd.Context(), one, lang)
		if err != nil {
			return nil, err
		}
		m, err := p.Model(shippedFor(lang)...)
		if err != nil {
			return nil, err
		}
		judge := vet.NewJudge(m, lang, allowed)
		v := &verdict{Catalog: p.Config.Path(), Tally: &judge.Tally, Findings: diag.Diagnostics{}, judge: judge}
		if len(one.Sources) > 0 {
			v.Catalog = one.Sources[0].String()
		}
		verdicts = append(verdicts, v)
	}
	return verdicts, nil
}

// vetFiles returns how many files it read. It fails only if one cannot be.
func vetFiles(cmd *cobra.Command, paths, excluded []string, verdicts []*verdict) (count int, err error) {
	var problems diag.Diagnostics
	var families vet.Families
	for _, v := range verdicts {
		families += v.judge.Families()
	}
	for _, path := range paths {
		files, err := vet.Files(path, excluded)
		problems.Add(err)
		for _, name := range files {
			source, err := readInput(cmd, name, textfile.BulkLimit)
			problems.Add(err)
			file, err := vet.Scan(source, families)
			problems.Add(err)
			count++
			for _, v := range verdicts {
				v.Findings.Add(v.judge.Check(file))
			}
		}
	}
	return count, problems.Err()
}

func reportVerdicts(cmd *cobra.Command, report vetReport, form format) error {
	report.OK = true
	var all diag.Diagnostics
	var summary strings.Builder
	for _, v := range report.Catalogs {
		v.OK = v.Findings.Err() == nil
		report.OK = report.OK && v.OK
		summary.WriteString(v.summary(report.Files))
		for _, d := range v.Findings {
			if len(report.Catalogs) > 1 {
				d.Message = v.Catalog + ": " + d.Message
			}
			all.Add(d)
		}
	}
	return writeFindings(cmd, form, all, report, summary.String(), report.OK)
}

func (v *verdict) summary(files int) string {
	errors := len(slices.DeleteFunc(slices.Clone(v.Findings), func(d diag.Diagnostic) bool { return d.Severity != diag.Error }))
	return fmt.Sprintf("%s: %s, %s in %s; %s judged, %d not judged\n", terminal.Safe(v.Catalog),
		terminal.Count(errors, "error"), terminal.Count(len(v.Findings)-errors, "warning"), terminal.Count(files, "file"),
		terminal.Count(v.Judged, "flag"), v.Unjudged)
}
