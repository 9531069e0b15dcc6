package main

import (
	"github.com/spf13/cobra"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/commit"
	"github.com/paramcat/paramcat/internal/project"
)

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
