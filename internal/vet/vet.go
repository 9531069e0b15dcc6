// Package vet finds the --param flags in build files that a catalog refuses.
package vet

import (
	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/parser"
	"github.com/paramcat/paramcat/internal/tables"
)

// A Checker judges settings with the code of the generated parser.
type Checker struct {
	model    *tables.Model
	params   map[string]*catalog.Param
	lang     parser.Language
	verdicts map[string]*parser.Error // a compilation database repeats its flags
}

// NewChecker returns a checker that gives its causes in lang.
func NewChecker(m *tables.Model, lang parser.Language) *Checker {
	return &Checker{m, m.Catalog.ByName(), lang, make(map[string]*parser.Error)}
}

// Check returns an error for each refused setting in a file.
func (c *Checker) Check(source *diag.Source) diag.Diagnostics {
	var problems diag.Diagnostics
	for s := range settings(source) {
		if err := c.judge(s); err != nil {
			problems.Add(diag.Errorf(source.At(s.offset), "%s", err.Localize(c.lang)))
		}
	}
	return problems
}

func (c *Checker) judge(s setting) *parser.Error {
	p := c.params[s.name]
	switch {
	case p == nil && !s.assigned: // another tool's flag, as in xsltproc --param name value
		return nil
	case p != nil && s.assigned && (s.computed || s.value != "" && (p.Unknown.Range || p.Unknown.Values)):
		return nil
	}
	text := s.name + "=" + s.value
	err, judged := c.verdicts[text]
	if !judged {
		err = c.model.Table.Check(text)
		c.verdicts[text] = err
	}
	return err
}
