package parser

import "strings"

// setFromEnv applies the variables that are set and not empty.
func (t *table) setFromEnv(p *Params, prefix string, getenv func(string) string) error {
	if prefix != "" && !strings.HasSuffix(prefix, "_") {
		prefix += "_"
	}
	changed := *p
	for i := range t.Options {
		o := &t.Options[i]
		//paramcat:only few-variables
		if o.NoVariable {
			continue
		}
		variable := prefix + o.variable()
		text := getenv(variable)
		if text == "" {
			continue
		}
		if err := t.setText(&changed, t.named(o.Name), variable, text, SetByEnvironment); err != nil {
			return err
		}
	}
	return t.commit(p, &changed)
}

// variable returns the name of the option's variable, without a prefix.
func (o *option) variable() string {
	name := o.Name
	//paramcat:only pairs
	if o.Variable != "" {
		name = o.Variable
	}
	return strings.ToUpper(strings.ReplaceAll(strings.ReplaceAll(name, "-", "_"), ".", "_"))
}

// setText checks a value and applies it. name is what to call the option in an error.
func (t *table) setText(p *Params, s *spelling, name, text string, origin OptionOrigin) *Error {
	var checked setting
	if err := t.read(&checked, s, name, text); err != nil {
		return err
	}
	t.apply(p, &checked, origin)
	return nil
}
