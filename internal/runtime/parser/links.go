//paramcat:only links

package parser

// A link is a rule that acts when one option is set.
type link struct {
	Trigger optionID
	Rule    rule
}

func (t *table) followLinks(p *Params, trigger optionID, origin OptionOrigin) {
	for i := range t.Links {
		if r := &t.Links[i].Rule; t.Links[i].Trigger == trigger && p.meets(r.When) && origin >= p.origins[r.Then.Option] {
			t.assign(p, r.Then.Option, &setting{value: r.Then.Value}, origin)
		}
	}
}
