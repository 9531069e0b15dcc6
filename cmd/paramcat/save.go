package main

import (
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/project"
)

const (
	dryRunUsage = "Say what would change, and write nothing."
	dryRunNote  = "Dry run: nothing was written.\n"
)

// save stores the documents, and only then gives the account of what changed.
func save(cmd *cobra.Command, p *project.Project, documents []*project.Document, account string, dryRun bool) error {
	changes, err := p.Changes(documents)
	if err != nil {
		return err
	}
	account += describeConversions(documents)
	if dryRun {
		return write(cmd, account+dryRunNote)
	}
	if err := commit.Apply(cmd.Context(), changes); err != nil {
		return err
	}
	return write(cmd, account)
}

// currentTemplate returns the stored template if it is up to date, so that it
// can be kept so when a language gains an override. A stale one is for update,
// which needs it to bring the other languages along.
func currentTemplate(p *project.Project) []*project.Document {
	if p.POT == nil || p.POT.File.Changed() {
		return nil
	}
	return []*project.Document{p.POT}
}
