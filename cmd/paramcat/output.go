package main

import (
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strings"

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
func writeFindings[T any](cmd *cobra.Command, form format, findings diag.Diagnostics, report T, summary string) error {
	switch form {
	case jsonFormat:
		return writeJSON(cmd, report)
	case githubFormat:
		return write(cmd, annotations(findings)+summary)
	default:
		warn(cmd, findings...)
		return write(cmd, summary)
	}
}

// The escapes of GitHub's workflow commands. Safe has removed the line ends.
var (
	escapeMessage  = strings.NewReplacer("%", "%25").Replace
	escapeProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C").Replace
)

func annotations(findings diag.Diagnostics) string {
	var out strings.Builder
	for _, d := range findings.Sorted() {
		properties := []string{"title=" + escapeProperty(strings.TrimSpace(program+" "+string(d.Code)))}
		if d.File != "" {
			properties = append(properties, "file="+escapeProperty(terminal.Safe(filepath.ToSlash(d.File))))
		}
		if d.Line > 0 {
			properties = append(properties, fmt.Sprintf("line=%d,col=%d", d.Line, max(d.Column, 1)))
		}
		fmt.Fprintf(&out, "::%s %s::%s", d.Severity, strings.Join(properties, ","), escapeMessage(terminal.Safe(d.Message)))
		if d.Hint != "" {
			out.WriteString("%0A" + escapeMessage(terminal.Safe(d.Hint)))
		}
		out.WriteString("\n")
	}
	return out.String()
}
