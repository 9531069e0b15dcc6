package parser

// A mention is an option that a constraint names, and how a user types it.
type mention struct {
	Option optionID
	Flag   string

	// Command has the option, which counts only if that was chosen.
	Command Command
}

// check returns the first constraint that the settings break.
func (t *table) check(p *Params) error {
	//paramcat:only commands
	t = t.in(p.Command)
	//paramcat:only required
	for _, m := range t.Required {
		if t.counts(m) && p.origins[m.Option] <= SetByPreset {
			return t.refuse(MissingOption, nil, m.Flag, "")
		}
	}
	//paramcat:only exclusive
	for _, rivals := range t.Exclusive {
		if given := t.givenAmong(p, rivals); len(given) > 1 {
			return t.refuse(RivalOptions, nil, given[0], given[1])
		}
	}
	return nil
}

func (t *table) counts(m mention) bool {
	//paramcat:only commands
	if !t.isWithin(m.Command) {
		return false
	}
	return true
}

// givenAmong leaves out a bool that was turned off, so that a user can overrule a file or a variable.
func (t *table) givenAmong(p *Params, rivals []mention) (flags []string) {
	for _, m := range rivals {
		isOff := t.Options[m.Option].Kind.name == BoolOption && p.load(m.Option).Int == 0
		if t.counts(m) && p.origins[m.Option] > SetByPreset && !isOff {
			flags = append(flags, m.Flag)
		}
	}
	return flags
}
