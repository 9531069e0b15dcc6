package catalog

// A Flag is a spelling with nothing left to work out: exactly what a user types.
type Flag struct {
	// Text is such as "-o", "--no-elim" or "-ffp-contract=". It is the bare
	// word for --param.
	Text string
	Form Form
	// Implies is what the flag stands for if no value follows. Only a --long
	// flag that counts or implies [True] may have one as well.
	Implies Value
	Counts  bool // with no value, it adds one to a [Count]
	Removes bool // see [Alias]
	Alias   bool
}

// Flags returns everything that a user can type to set the option.
func (p *Param) Flags() []Flag {
	var flags []Flag
	for _, s := range p.Shown() {
		flags = append(flags, p.flagsOf(Alias{Spelling: s}, false)...)
	}
	for _, a := range p.Aliases {
		flags = append(flags, p.flagsOf(a, true)...)
	}
	return flags
}

func (p *Param) flagsOf(a Alias, isAlias bool) []Flag {
	on := Flag{Form: a.Form, Implies: a.Implies, Removes: a.Removes, Alias: isAlias}
	d := p.Kind.Domain()
	if a.Implies == Unset && d.Switch && a.Form != ParamForm {
		on.Implies, _ = p.Kind.Parse("1")
		on.Counts = d.IsNumber()
	}
	on.Text = flagText(a.Form, a.Positive(), on.Implies)
	if a.Negative() == "" {
		return []Flag{on}
	}
	off := Flag{Form: a.Form, Alias: isAlias}
	off.Implies, _ = p.Kind.Parse("0")
	off.Text = flagText(a.Form, a.Negative(), off.Implies)
	return []Flag{on, off}
}

func flagText(form Form, word string, implies Value) string {
	switch {
	case form == ParamForm:
		return word
	case form == LongForm:
		return "--" + word
	case form == WordForm && implies == Unset:
		return "-" + word + "="
	default:
		return "-" + word
	}
}
