package parser

import "strings"

func (t *table) nameOf(o Option) string {
	if o == Operand {
		return "operand"
	}
	return t.Options[o].Name
}

func (t *table) isSet(p *Params, name string) bool {
	s := t.in(root).named(name)
	if s == nil {
		panic("there is no option named " + name)
	}
	return p.isGiven(s.Option)
}

func (t *table) get(p *Params, name string) (text string, found bool) {
	s := t.in(root).named(name)
	if s == nil {
		return "", false
	}
	return t.Options[s.Option].format(p.load(s.Option)), true
}

// summary returns the options that the user has set, as in "a=1,b=2".
func (t *table) summary(p *Params) string {
	var settings []string
	for id := range t.Options {
		if o := &t.Options[id]; p != nil && p.isGiven(Option(id)) {
			settings = append(settings, o.Name+"="+o.format(p.load(Option(id))))
		}
	}
	return strings.Join(settings, ",")
}
