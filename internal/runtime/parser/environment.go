//paramcat:only variables

package parser

import "strings"

// SetFromEnv applies variables such as PREFIX_MAX_DEPTH, unless they are empty; pass it os.Getenv.
// If it fails, the error is an [*Error] for the first bad one, and nothing changes.
func (p *Params) SetFromEnv(prefix string, getenv func(string) string) error {
	if prefix != "" && !strings.HasSuffix(prefix, "_") {
		prefix += "_"
	}
	//paramcat:only retired
	if err := paramTable.checkRetiredVariables(p, prefix, getenv); err != nil {
		return err
	}
	changed := *p
	changed.prefix = prefix
	for i := range paramTable.Options {
		o := &paramTable.Options[i]
		if o.Variable == "" || !paramTable.readsVariablesOf(p, o.Node) {
			continue
		}
		if text := getenv(prefix + o.Variable); text != "" {
			if err := paramTable.setText(&changed, paramTable.In(root).named(o.Name), prefix+o.Variable, text, SetByEnvironment); err != nil {
				return err
			}
		}
	}
	return paramTable.commit(p, &changed)
}

// readsVariablesOf passes over the commands that were not chosen, once that is known.
func (t *table) readsVariablesOf(p *Params, owner nodeID) bool {
	return !p.isParsed || t.In(p.node).isWithin(owner)
}
