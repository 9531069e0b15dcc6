package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/git"
	"github.com/paramcat/paramcat/internal/terminal"
)

// The escapes of GitHub's workflow commands. Safe has removed the line ends.
var (
	escapeMessage  = strings.NewReplacer("%", "%25").Replace
	escapeProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C").Replace
)

// annotations repeats each position in its message. GitHub puts only the first
// few findings on their lines, and its log shows just the messages of the rest.
func annotations(findings diag.Diagnostics) string {
	here, _ := os.Getwd() // on failure, paths stay as they are
	top, _ := git.Top(here)
	top = cmp.Or(top, os.Getenv("GITHUB_WORKSPACE")) // a checkout may come without .git
	var out strings.Builder
	for _, d := range findings.Sorted() {
		properties := []string{"title=" + escapeProperty(strings.TrimSpace(program+" "+string(d.Code)))}
		message := d.Message
		if d.File != "" {
			place := diag.Position{File: pathFrom(top, d.File), Line: d.Line}
			properties = append(properties, "file="+escapeProperty(terminal.Safe(place.File)))
			message = place.String() + ": " + message
		}
		if d.Line > 0 {
			properties = append(properties, fmt.Sprintf("line=%d,col=%d", d.Line, max(d.Column, 1)))
		}
		fmt.Fprintf(&out, "::%s %s::%s", d.Severity, strings.Join(properties, ","), escapeMessage(terminal.Safe(message)))
		if d.Hint != "" {
			out.WriteString("%0A" + escapeMessage(terminal.Safe(d.Hint)))
		}
		out.WriteString("\n")
	}
	return out.String()
}

// pathFrom leaves a path as it is unless it is that of a file under top.
func pathFrom(top, path string) string {
	absolute, _ := filepath.Abs(path) // on failure, Rel fails too
	relative, err := filepath.Rel(top, absolute)
	if err != nil || !filepath.IsLocal(relative) || path == standardInputName {
		return filepath.ToSlash(path)
	}
	return filepath.ToSlash(relative)
}
