package main

import (
	"encoding/json"
	"io"

	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/terminal"
)

func write(cmd *cobra.Command, text string) error {
	_, err := io.WriteString(cmd.OutOrStdout(), text)
	return err
}

func writeJSON[T any](cmd *cobra.Command, value T) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func warn(cmd *cobra.Command, warnings ...diag.Diagnostic) {
	terminal.Report(cmd.ErrOrStderr(), program, diag.Diagnostics(warnings))
}

// writeFindings writes the report for JSON, and otherwise the findings and then the summary.
// Unless all is ok, it ends the process as failed.
func writeFindings[T any](cmd *cobra.Command, form format, findings diag.Diagnostics, report T, summary string, ok bool) (err error) {
	switch form {
	case jsonFormat:
		err = writeJSON(cmd, report)
	case githubFormat:
		err = write(cmd, annotations(findings)+summary)
	default:
		warn(cmd, findings...)
		err = write(cmd, summary)
	}
	if !ok {
		return exit{failed, err}
	}
	return err
}
