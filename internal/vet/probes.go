package vet

import (
	"regexp"
	"slices"
	"strings"
)

// probes finds the flags that a file tries out before it uses them. It follows
// them through variables, since builds list flags and then probe the list.
type probes struct {
	tried    []string            // flags and variables
	contents map[string][]string // the flags and variables that go into each variable
	// The flags of this command, and of the one before it.
	command, previous []string
}

// note records that a flag or a word is probed, or else that it goes into variable, if any.
func (p *probes) note(text, variable string, probing bool) {
	switch {
	case probing:
		p.tried = append(p.tried, text)
	case variable != "" && roleOfName(listNames, variable) != compiling: // CFLAGS is in many a probe, but is not on trial
		if p.contents == nil {
			p.contents = make(map[string][]string)
		}
		p.contents[variable] = append(p.contents[variable], text)
	}
}

func (p *probes) noteFlag(f flag, variable string) {
	p.note(f.text, variable, f.role == probing)
	p.command = append(p.command, f.text)
}

func (p *probes) endCommand() {
	p.previous = p.command
	p.command = nil
}

var autoconfTrial = regexp.MustCompile(`^AC_((COMPILE|LINK|RUN)_IFELSE|TRY_(COMPILE|LINK|RUN))$`)

// noteTrial looks for the signs of a probe that come after its flags: a compiler
// that is given no source, or Autoconf trying the CFLAGS that were just set.
func (p *probes) noteTrial(w word, afterCompiler bool) {
	switch {
	case afterCompiler && w.text == "/dev/null" && !w.isOutput:
		p.tried = append(p.tried, p.command...)
		p.command = nil
	case strings.HasPrefix(w.text, "AC_") && autoconfTrial.MatchString(w.text):
		p.tried = append(p.tried, p.previous...)
		p.previous = nil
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
