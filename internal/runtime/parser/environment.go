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
	//paramcat:only deprecated
	for _, d := range paramTable.Deprecations { // these come first, so that the new variable wins
		if d.New[0] == "" {
			continue
		}
		if err := paramTable.setFromVariable(&changed, d.Option, d.Old[0], d.Old[1], getenv); err != nil {
			return err
		}
	}
	for id, o := range paramTable.Options {
		if err := paramTable.setFromVariable(&changed, Option(id), o.Name, o.Variable, getenv); err != nil {
			return err
		}
	}
	return paramTable.commit(p, &changed)
}

func (t *table) setFromVariable(p *Params, id Option, name, variable string, getenv func(string) string) *Error {
	if variable == "" || !p.mayChoose(t.Options[id].Node) {
		return nil
	}
	if text := getenv(p.prefix + variable); text != "" {
		return t.setText(p, t.In(root).named(name), p.prefix+variable, text, SetByEnvironment)
	}
	return nil
}
