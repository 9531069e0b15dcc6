//paramcat:only deprecated

package parser

import (
	"io"
	"slices"
)

// A deprecation is a name that still sets an option, with a warning.
type deprecation struct {
	Option Option
	// Old is what a user writes, and New is "" or what to write instead. Each has a
	// name, a variable and a flag, which is the order of the origins.
	Old, New [3]string
}

func (t *table) deprecationOf(s *spelling) int {
	return slices.IndexFunc(t.Deprecations, func(d deprecation) bool { return d.Old[0] == s.Deprecated })
}

// WriteWarnings writes a line for each deprecated name that has been used.
func (p *Params) WriteWarnings(w io.Writer, lang Language) error {
	return paramTable.writeWarnings(p, usualHost(lang), w)
}

func (t *table) writeWarnings(p *Params, h *host, w io.Writer) error {
	lines := ""
	for i := range t.Deprecations {
		for origin := SetByFile; origin <= SetByCommandLine; origin++ {
			if p.deprecatedUses[i]&(1<<origin) != 0 {
				lines += t.report(p.placed(t.warning(i, origin), origin, t.Deprecations[i].Option), h)
			}
		}
	}
	_, err := io.WriteString(w, lines)
	return err
}

func (t *table) warning(deprecation int, origin OptionOrigin) *Error {
	d := &t.Deprecations[deprecation]
	e := t.In(root).refuse(Deprecated, nil, d.Old[origin-SetByFile], "")
	e.Suggestion = d.New[origin-SetByFile]
	if e.Suggestion != "" {
		e.english = sayUseInstead
	}
	return e
}
