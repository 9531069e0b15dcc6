package lint

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/prose"
)

// Sources returns the findings in the catalog, with the warnings of its readers.
func (l *Linter) Sources(fromReaders diag.Diagnostics) Findings {
	findings := lists.Map(fromReaders, func(d diag.Diagnostic) Finding { return Finding{Diagnostic: d, Param: l.definedAt(d.Position)} })
	byHelp := make(map[string]*catalog.Param)
	for i := range l.catalog.Params {
		p := &l.catalog.Params[i]
		found := l.staleMentions(p)
		if d := p.Kind.Domain(); d.IsNumber() && !p.Unknown.Default && !p.Unknown.Range && !p.Kind.Contains(p.Default) {
			found.Add(diag.Warningf(p.Pos, DefaultOutOfRange, "the default %s of %q is outside its range %s", p.Default, p.Name, d).
				WithHint("it is accepted all the same; widen the range unless it stands for \"unset\""))
		}
		hasHelp := !p.Undocumented && strings.TrimSpace(p.Help) != ""
		gist := string(p.Command) + ": " + prose.Gist(p.Help) // two commands may well have the same option
		if first := byHelp[gist]; first != nil && hasHelp {
			found.Add(diag.Warningf(p.Pos, SameHelp, "%q has the same help as %q", p.Name, first.Name).WithHint("say how they differ"))
		} else if hasHelp {
			byHelp[gist] = p
		}
		for _, d := range found {
			findings = append(findings, Finding{Diagnostic: d, Param: p})
		}
	}
	return findings
}

func (l *Linter) definedAt(pos diag.Position) *catalog.Param {
	for i := range slices.Backward(l.catalog.Params) {
		if p := &l.catalog.Params[i]; p.Pos.File == pos.File && p.Pos.Line <= pos.Line {
			return p
		}
	}
	return nil
}

func (l *Linter) staleMentions(p *catalog.Param) diag.Diagnostics {
	var found diag.Diagnostics
	all := terms(p.Help)
	for i, term := range all {
		named := i > 0 && all[i-1] == "--param" && strings.Contains(term, "-") && !isOption(term)
		if l.params[term] != nil || !named && !l.looksLikeParameter(term) || hasTerm([]string{p.Name}, term) || slices.Contains(p.Kind.Domain().Choices, term) {
			continue
		}
		d := diag.Warningf(p.Pos, StaleMention, "the help of %q mentions %q, which is not a parameter", p.Name, term).WithHint("reword the help")
		found.Add(d.WithSuggestion(cmp.Or(l.former[term], l.endings[term])))
	}
	return found
}

// looksLikeParameter tells names from English such as "fall-through".
func (l *Linter) looksLikeParameter(term string) bool {
	if !strings.ContainsAny(term, "-_") {
		return false
	}
	_, former := l.former[term]
	limit := strings.HasPrefix(term, "max-") || strings.HasPrefix(term, "min-")
	return former || l.params[term] != nil || l.endings[term] != "" || limit && !slices.Contains(limitWords, term)
}

// limitWords only look like the names of limits.
var limitWords = strings.Fields("max-cut max-flow max-heap max-min min-cost min-cut min-heap min-max")
