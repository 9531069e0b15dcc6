package parser

type link struct {
	Trigger Option
	Rule    rule
}

func (t *table) followLinks(p *Params, trigger Option, origin OptionOrigin) {
	for i := range t.Links {
		r := &t.Links[i].Rule
		// A file's own value stays, wherever in the file it is.
		outranks := origin > p.origins[r.Then.Option] || origin == p.origins[r.Then.Option] && origin != SetByFile
		if t.Links[i].Trigger == trigger && p.meets(r.When) && outranks {
			t.assign(p, r.Then.Option, &setting{value: r.Then.Value}, origin)
		}
	}
}
