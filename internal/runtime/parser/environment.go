//paramcat:only variables

package parser

import "strings"

// SetFromEnv applies variables such as PREFIX_MAX_DEPTH, unless they are empty; pass it os.Getenv.
// If it fails, the error is an [*Error] for the first bad one, and nothing changes.
func (p *Params) SetFromEnv(prefix string, getenv func(string) string) error {
	changed := *p
	changed.prefix = prefix
	if prefix != "" && !strings.HasSuffix(prefix, "_") {
		changed.prefix += "_"
	}
	//paramcat:only retired|deprecated
	for _, r := range paramTable.Retired { // these come first, so that a new variable wins
		if r.Option != noOption && paramTable.Options[r.Option].Name == r.Name {
			continue
		}
		if err := paramTable.setFromVariable(&changed, r.Node, r.Name, r.Variable, getenv); err != nil {
			return err
		}
	}
	for _, o := range paramTable.Options {
		if err := paramTable.setFromVariable(&changed, o.Node, o.Name, o.Variable, getenv); err != nil {
			return err
		}
	}
	return paramTable.commit(p, &changed)
}

func (t *table) setFromVariable(p *Params, owner nodeID, name, variable string, getenv func(string) string) *Error {
	if variable == "" || !p.mayChoose(owner) {
		return nil
	}
	text := getenv(p.prefix + variable)
	if text == "" {
		return nil
	}
	//paramcat:only retired
	if t.In(root).named(name) == nil {
		e := t.In(root).unknownName(name, "", nameForm)
		e.Name = p.prefix + variable
		if e.Kind == Renamed {
			e.Suggestion = p.prefix + t.Options[t.In(root).named(e.Suggestion).Option].Variable
		}
		return e
	}
	return t.setText(p, t.In(root).named(name), p.prefix+variable, text, SetByEnvironment)
}
