package catalog

// A Flag is a spelling with nothing left to work out: exactly what a user types.
type Flag struct {
	// Text is such as "-o", "--no-elim" or "-ffp-contract=". It is the bare
	// word for --param.
	Text string
	Form Form
	// Implies is what the flag stands for if no value follows. Only a --long
	// flag that implies [True] may have one as well.
	Implies Value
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
	if a.Implies == Unset && p.Kind.Domain().Switch && a.Form != ParamForm {
		a.Implies = True
	}
	flags := []Flag{{Text: flagText(a.Form, a.Positive(), a.Implies), Form: a.Form, Implies: a.Implies, Removes: a.Removes, Alias: isAlias}}
	if word := a.Negative(); word != "" {
		flags = append(flags, Flag{Text: flagText(a.Form, word, False), Form: a.Form, Implies: False, Alias: isAlias})
	}
	return flags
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
