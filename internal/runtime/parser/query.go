package parser

import "strings"

func (t *table) nameOf(o Option) string {
	if o == Operand {
		return "operand"
	}
	return t.Options[o].Name
}

// IsSet reports whether the user has set an option, even to its default. It
// panics if no option has the name.
func (p *Params) IsSet(name string) bool {
	s := paramTable.In(root).named(name)
	if s == nil {
		panic("there is no option named " + name)
	}
	return p.isGiven(s.Option)
}

// Get returns an option's value as it is written on the command line. A list
// has commas between its items.
func (p *Params) Get(name string) (value string, found bool) {
	s := paramTable.In(root).named(name)
	if s == nil {
		return "", false
	}
	return paramTable.Options[s.Option].format(p.load(s.Option)), true
}

// String returns the options that are set, as in "a=1,b=2".
func (p *Params) String() string {
	var settings []string
	for id := range paramTable.Options {
		if o := &paramTable.Options[id]; p != nil && p.isGiven(Option(id)) {
			settings = append(settings, o.Name+"="+o.shown(p.load(Option(id))))
		}
	}
	return strings.Join(settings, ",")
}

// Type names the flag's argument in pflag's usage.
func (p *Params) Type() string { return "name=value" }
