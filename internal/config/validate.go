package config

import (
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/feature"
	"github.com/paramcat/paramcat/paramsdef"
)

func (c *Config) validate() diag.Diagnostics {
	var problems diag.Diagnostics
	require := func(ok bool, key, message string) {
		if !ok && !problems.Full() {
			problems.Add(diag.Errorf(c.Position(strings.SplitN(key, ".", 2)...), "%s", message))
		}
	}
	require(len(c.Sources) > 0, "sources", `sources must list at least one file, as in sources = ["params.def"]`)
	for _, source := range c.Sources {
		if strings.HasPrefix(source, CompilerPrefix) {
			problems.Add(diag.Errorf(c.Position("sources"), "a compiler is run only when it is named on the command line").
				WithHint("pin it with 'paramcat export %sNAME > params.json', and list that file", CompilerPrefix))
		}
	}
	for _, class := range c.Classes {
		if _, err := paramsdef.ParseClass(string(class)); err != nil && !problems.Full() {
			problems.Add(diag.Errorf(c.Position("classes"), "%v", err))
		}
	}
	for _, part := range c.Omit {
		require(feature.Omissible[part] != "", "omit", `the parts to omit are "settings", "environment" and "listing"`)
		require(c.Go == nil || !c.Go.Cobra || part != "listing", "omit", "the bridge to cobra needs the listing")
	}
	require(strings.Count(c.PO, LangPlaceholder) == 1, "po", "po must contain "+LangPlaceholder+` once, as in "locales/{lang}.po"`)
	require(c.MinCoverage >= 0 && c.MinCoverage <= 100, "min_coverage", "min_coverage must be a percentage, from 0 to 100")
	for _, name := range slices.Sorted(maps.Keys(c.Defines)) {
		require(isIdentifier(name), "defines."+name, "a macro's name must be a C identifier")
	}
	if c.Go != nil {
		require(c.Go.Dir != "", "go.dir", `[go] needs a folder, as in dir = "params"`)
		require(c.Go.Dir == "" || token.IsIdentifier(c.Go.Package) && c.Go.Package != "_", "go.package",
			`[go] needs a package name that is a Go identifier, as in package = "params"`)
	}
	if c.Go != nil && c.Go.Cobra {
		require(c.Go.Package != "main", "go.cobra", "the bridge to cobra cannot import the package main; give [go] a folder of its own")
	}
	if c.C != nil {
		require(c.C.Dir != "", "c.dir", `[c] needs a folder, as in dir = "src"`)
		require(isIdentifier(c.C.Prefix) && c.C.Prefix == strings.ToLower(c.C.Prefix) && c.C.Prefix[0] != '_', "c.prefix",
			"prefix must be a C identifier in lower case that starts with a letter")
	}
	if c.Man != nil {
		require(c.Man.Dir != "", "man.dir", `[man] needs a folder, as in dir = "man"`)
		require(c.Man.Name == "" || catalog.ValidName(c.Man.Name), "man.name", "name must be ASCII letters, digits, '-', '_' and '.'")
	}
	require(c.Completion == nil || c.Go == nil || !c.Go.Cobra, "completion", "cobra completes a program that uses the bridge; remove [completion]")
	return problems
}

func isIdentifier(name string) bool { return name != "" && catalog.ValidSymbol(name) }
