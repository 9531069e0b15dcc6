package parser

import "strings"

// setFromEnv applies the variables that are set and not empty.
func (t *table) setFromEnv(p *Params, prefix string, getenv func(string) string) error {
	if prefix != "" && !strings.HasSuffix(prefix, "_") {
		prefix += "_"
	}
	//paramcat:only retired
	if err := t.checkRetiredVariables(p, prefix, getenv); err != nil {
		return err
	}
	changed := *p
	changed.prefix = prefix
	for i := range t.Options {
		o := &t.Options[i]
		if o.Variable == "" || !t.readsVariablesOf(p, o.Node) {
			continue
		}
		if text := getenv(prefix + o.Variable); text != "" {
			if err := t.setText(&changed, t.in(root).named(o.Name), prefix+o.Variable, text, SetByEnvironment); err != nil {
				return err
			}
		}
	}
	return t.commit(p, &changed)
}

// readsVariablesOf passes over the commands that were not chosen, once that is known.
func (t *table) readsVariablesOf(p *Params, owner nodeID) bool {
	return !p.isParsed || t.in(p.node).isWithin(owner)
}
