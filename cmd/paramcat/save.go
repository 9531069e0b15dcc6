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

// A saving is what a command has to store, all or none, and its account of that.
type saving struct {
	documents          []*project.Document
	outputs            []commit.Change
	account            string
	dryRun, withDriver bool
}

// save gives the account only once the files are stored.
func save(cmd *cobra.Command, p *project.Project, s saving) error {
	changes, err := p.Changes(s.documents)
	if err != nil {
		return err
	}
	changes = append(changes, s.outputs...)
	account := s.account + describeConversions(s.documents) + describeChanges(s.outputs)
	var ending string
	switch {
	case s.dryRun:
		ending = dryRunNote
	case s.withDriver:
		ending, err = applyWithDriver(cmd, p, changes)
	default:
		err = commit.Apply(cmd.Context(), changes)
	}
	if err != nil {
		return err
	}
	return write(cmd, account+ending)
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
