package parser

func (t *table) applyPresets(p *Params) {
	for first := 0; first < len(t.Presets); {
		end := first + 1
		for end < len(t.Presets) && t.Presets[end].Then.Option == t.Presets[first].Then.Option {
			end++
		}
		t.applyPresetsOfOne(p, t.Presets[first:end], p.held[first:end])
		first = end
	}
}

// applyPresetsOfOne takes all the presets for one option. It leaves the field alone
// unless one of them starts or stops holding, since the program may have written it.
func (t *table) applyPresetsOfOne(p *Params, presets []rule, held []bool) {
	changed := false
	for i := range presets {
		holds := p.meets(presets[i].When) && t.In(p.node).isWithin(presets[i].Node)
		changed = changed || holds != held[i]
		held[i] = holds
	}
	id := presets[0].Then.Option
	if !changed || p.isGiven(id) {
		return
	}
	p.store(id, t.Options[id].Default, SetByDefault)
	for i := range presets {
		if held[i] {
			t.assign(p, id, &setting{value: presets[i].Then.Value}, SetByPreset)
		}
	}
}

// forgetPresetsOf has the next change apply those of an option anew.
func (t *table) forgetPresetsOf(p *Params, id Option) {
	for i := range t.Presets {
		p.held[i] = p.held[i] && t.Presets[i].Then.Option != id
	}
}
