//paramcat:only deprecated

package parser

import (
	"io"
	"slices"
	"strings"
)

// A deprecatedUse has a bit for each origin that has used a name, and any line that has.
type deprecatedUse struct{ origins, line int32 }

func (t *table) noteDeprecated(p *Params, s *spelling, origin OptionOrigin) {
	use := &p.deprecatedUses[t.deprecationOf(s)]
	use.origins |= 1 << origin
	if origin == SetByFile {
		use.line = p.lines[s.Option]
	}
}

func (t *table) deprecationOf(s *spelling) int {
	return slices.IndexFunc(t.Retired, func(r retired) bool { return r.Name == s.Deprecated })
}

// WriteWarnings writes a line for each deprecated name that has been used.
func (p *Params) WriteWarnings(w io.Writer, lang Language) error {
	return paramTable.writeWarnings(p, usualHost(lang), w)
}

func (t *table) writeWarnings(p *Params, h *host, w io.Writer) error {
	var lines strings.Builder
	for i := range t.Retired {
		for origin := SetByFile; origin <= SetByCommandLine; origin++ {
			if p.deprecatedUses[i].origins&(1<<origin) != 0 {
				lines.WriteString(t.report(p.placed(t.warning(p, &t.Retired[i], origin), origin, p.deprecatedUses[i].line), h))
			}
		}
	}
	_, err := io.WriteString(w, lines.String())
	return err
}

func (t *table) warning(p *Params, r *retired, origin OptionOrigin) *Error {
	e := t.In(root).refuse(Deprecated, nil, p.called(&optionRow{Name: r.Name, Variable: r.Variable, Flag: r.Flag}, origin), "")
	if successor := t.Options[r.Option]; successor.Name != r.Name {
		successor.Flag = r.NewFlag
		e.Suggestion = p.called(&successor, origin)
		e.english = sayUseInstead
	}
	return e
}
