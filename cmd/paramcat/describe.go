package main

import (
	"fmt"
	"strings"

	"github.com/paramcat/paramcat/internal/commit"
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

func describeImport(p *project.Project, i project.Import) string {
	count := p.Progress(i.Into).Parameters
	return fmt.Sprintf("%s: %d imported from %s; %d of %s translated\n%s", terminal.Safe(i.Into.Path),
		len(i.Report[translate.Imported]), terminal.Safe(i.From),
		count.Translated, terminal.Count(count.Total, "parameter"), describeOutcomes(i.Report))
}

func describeOutcomes(report translate.Report) string {
	const mostNames = 3
	var out strings.Builder
	for _, o := range []struct {
		outcome translate.Outcome
		label   string
	}{
		{translate.Added, "new"},
		{translate.Fuzzy, "to review"},
		{translate.Cosmetic, "live, with a cosmetic change in the English"},
		{translate.Restored, "restored"},
		{translate.Obsoleted, "kept as obsolete"},
		{translate.Dropped, "dropped, never translated"},
		{translate.Relabeled, "with only a new comment, such as a name or range"},
		{translate.Tidied, "approved, and rid of the old English"},
		{translate.Kept, "not taken, since the project has its own"},
	} {
		names, more := report[o.outcome], ""
		if len(names) > mostNames {
			more = ", ..."
		}
		if len(names) > 0 {
			fmt.Fprintf(&out, "    %d %s: %s%s\n", len(names), o.label, terminal.Safe(strings.Join(names[:min(len(names), mostNames)], ", ")), more)
		}
	}
	return out.String()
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
