//paramcat:only program

package parser

import (
	"os"
	"strconv"
)

// TerminalWidth returns $COLUMNS, or else the width of standard output if that is a terminal, or else 0.
func TerminalWidth() int {
	if width, err := strconv.ParseUint(os.Getenv("COLUMNS"), 10, 16); err == nil && width > 0 {
		return int(width)
	}
	return columnsOf(os.Stdout.Fd())
}

// A Hook changes what ParseOrExit and Exit do.
type Hook func(*host)

// On calls a function with each value of an option on the command line, in order, or
// else with its value from the environment or a file. An error refuses the value.
func On(option Option, take func(value string) error) Hook {
	return func(h *host) { h.handlers = append(h.handlers, handler{option, take}) }
}

// Named gives the program another name, in help and in errors.
func Named(name string) Hook { return func(h *host) { h.name = name } }

// UsageStatus gives another exit status than 2 for a mistake.
func UsageStatus(status int) Hook { return func(h *host) { h.usageStatus = status } }

// InLanguage gives another language than the environment's.
func InLanguage(lang Language) Hook { return func(h *host) { h.language = lang } }

func hostWith(hooks []Hook) *host {
	h := usualHost(LanguageFromEnv(os.Getenv))
	for _, hook := range hooks {
		hook(h)
	}
	return h
}

// ParseOrExit returns the program's settings and operands. If there is a mistake
// in them, or if help is asked for, it answers in the user's language and exits.
func ParseOrExit(hooks ...Hook) (p Params, operands []string) {
	h := hostWith(hooks)
	p = Defaults()
	// The arguments come first, so that a bad variable does not stand in the way of help.
	operands, err := paramTable.parse(&p, os.Args[min(1, len(os.Args)):], h.handlers)
	//paramcat:only environment
	if err == nil {
		err = p.SetFromEnv(paramTable.Prefix, os.Getenv)
	}
	//paramcat:only settings-file
	if err == nil {
		err = p.ReadSettings()
	}
	//paramcat:only deprecated
	if err == nil {
		_ = paramTable.writeWarnings(&p, h, os.Stderr) // there is nowhere left to report a failure
	}
	//paramcat:only required|exclusive
	if err == nil {
		err = p.CheckSettings()
	}
	//paramcat:only environment|settings-file
	if err == nil {
		err = paramTable.handOverStored(&p, h.handlers)
	}
	if err != nil {
		Exit(err, hooks...)
	}
	return p, operands
}

// Exit answers an error as [ParseOrExit] would, and exits.
func Exit(err error, hooks ...Hook) {
	os.Exit(paramTable.explain(err, hostWith(hooks), os.Stdout, os.Stderr, TerminalWidth()))
}

// handOverStored gives each handler the value that its option has from the environment or a file.
func (t *table) handOverStored(p *Params, handlers []handler) error {
	for _, h := range handlers {
		if h.option == Operand || !p.isGiven(h.option) || p.origins[h.option] == SetByCommandLine {
			continue
		}
		o := &t.Options[h.option]
		texts := []string{o.format(p.load(h.option))}
		if o.Kind.name == ListOption {
			texts = *p.items(h.option)
		}
		for _, text := range texts {
			if reason := h.take(text); reason != nil {
				name := p.called(o, p.origins[h.option])
				return p.placed(t.In(p.node).refuseFor(reason, t.In(root).named(o.Name), name, text), p.origins[h.option], p.lines[h.option])
			}
		}
	}
	return nil
}
