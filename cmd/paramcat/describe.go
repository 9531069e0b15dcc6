package main

import (
	"fmt"
	"strings"

	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/project"
	"github.com/paramcat/paramcat/internal/terminal"
	"github.com/paramcat/paramcat/internal/translate"
)

func describeChanges(changes []commit.Change) string {
	var out strings.Builder
	for _, c := range changes {
		verb := "wrote"
		if c.Remove {
			verb = "removed"
		}
		fmt.Fprintf(&out, "%s %s\n", verb, terminal.Safe(c.Old.Path))
	}
	return out.String()
}

func describeUpdates(documents []*project.Document) string {
	return strings.Join(lists.Map(documents, describeUpdate), "")
}

func describeUpdate(d *project.Document) string {
	path := terminal.Safe(d.Path)
	switch {
	case !d.Exists:
		return path + ": new file\n"
	case len(d.Updated) == 0:
		return path + ": up to date\n"
	case d.Lang == "":
		return path + ": updated\n"
	default:
		return path + ": updated\n" + describeOutcomes(d.Updated)
	}
}

// describeSideUpdate tells of an update that another command had to make first.
func describeSideUpdate(d *project.Document) string {
	if !d.Exists || len(d.Updated) == 0 {
		return ""
	}
	return describeUpdate(d)
}

func describeOutcomes(report translate.Report) string {
	var out strings.Builder
	for _, outcome := range translate.Outcomes {
		if names := report[outcome]; len(names) > 0 {
			fmt.Fprintf(&out, "    %d %s: %s\n", len(names), outcome, terminal.Safe(firstFew(names)))
		}
	}
	return out.String()
}

func firstFew(names []string) string {
	const most = 3
	if len(names) > most {
		return strings.Join(names[:most], ", ") + ", ..."
	}
	return strings.Join(names, ", ")
}

func describeConversions(documents []*project.Document) string {
	var out strings.Builder
	for _, d := range documents {
		if charset := d.File.LegacyCharset(); charset != "" && d.File.Changed() {
			fmt.Fprintf(&out, "%s: converted from %s to UTF-8\n", terminal.Safe(d.Path), terminal.Safe(charset))
		}
	}
	return out.String()
}
