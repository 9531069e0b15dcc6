package vet

import (
	"slices"
	"strings"
)

// probes finds the flags that a file tries out before it uses them. It follows
// them through variables, since builds list flags and then probe the list.
type probes struct {
	tried    []string            // flags and variables
	contents map[string][]string // the flags and variables that go into each variable
}

// note takes in a flag or a word, which is on its way into a variable unless that is "".
func (p *probes) note(text, variable string, probing bool) {
	switch {
	case probing:
		p.tried = append(p.tried, text)
	case variable != "" && !flagsName.MatchString(variable): // CFLAGS is in many a probe, but is not on trial
		if p.contents == nil {
			p.contents = make(map[string][]string)
		}
		p.contents[variable] = append(p.contents[variable], text)
	}
}

func (p *probes) all() map[string]bool {
	probed := make(map[string]bool)
	for queue := slices.Clone(p.tried); len(queue) > 0; queue = queue[1:] {
		if next := queue[0]; !probed[next] {
			probed[next] = true
			queue = append(queue, p.contents[next]...)
		}
	}
	return probed
}

// variableSetBy returns the variable that a word starts to fill, or "".
func variableSetBy(text, previous string) string {
	name, isAssignment := nameIn(text)
	switch {
	case slices.Contains(assignments, text):
		return previous
	case isAssignment || slices.Contains([]string{"set", "for", "foreach", "append"}, strings.ToLower(previous)):
		return name
	default:
		return ""
	}
}
