package main

import (
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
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

// applyWithDriver makes some changes, sets git up to merge the project's .po
// files, and returns an account of the latter.
func applyWithDriver(cmd *cobra.Command, p *project.Project, changes []commit.Change) (account string, err error) {
	driver, err := p.Driver(cmd.Context())
	if err != nil {
		return "", err
	}
	if driver == nil {
		return "", commit.Apply(cmd.Context(), changes)
	}
	if err := commit.Apply(cmd.Context(), append(changes, driver.Attributes...)); err != nil {
		return "", err
	}
	account = describeChanges(driver.Attributes)
	registered, err := driver.Register(cmd.Context())
	if err != nil { // the files are written by now, and check guards a merge by lines
		warn(cmd, diag.Warningf(diag.Position{}, "", "cannot register the merge driver: %v", err).
			WithHint("to do without it, set merge_driver = false in paramcat.toml"))
	} else if registered {
		account += "registered paramcat in this clone as git's merge driver for .po files\n"
	}
	return account, nil
}
