//paramcat:only required|exclusive

package parser

import "slices"

// A constraint is options of which at least one must be given, or else at most one may be.
type constraint struct {
	Options []Option
	Flags   string // as a user types them
	Local   bool   // it does not hold for the commands under its own
}

// CheckSettings returns an [*Error] if a required option is missing, or if two
// exclude each other. Call it after every source has been applied.
func (p *Params) CheckSettings() error {
	in := paramTable.In(p.node)
	//paramcat:only exclusive
	for _, n := range in.lineage() {
		for _, rivals := range n.Exclusive {
			if err := in.settleRivalry(p, rivals.Options); err != nil {
				return err
			}
		}
	}
	//paramcat:only required
	for depth, n := range in.lineage() {
		for _, r := range n.Required {
			switch {
			case r.Local && depth > 0 || slices.ContainsFunc(r.Options, p.isGiven):
			//paramcat:only alternatives
			case len(r.Options) > 1:
				return in.refuse(MissingOption, nil, r.Flags, "").saying(sayOneRequired)
			default:
				return in.refuse(MissingOption, nil, r.Flags, "")
			}
		}
	}
	return nil
}

// settleRivalry lets the option of the highest origin win, and gives the others their defaults again.
func (in scope) settleRivalry(p *Params, rivals []Option) *Error {
	given := slices.DeleteFunc(slices.Clone(rivals), func(id Option) bool { return !in.isOn(p, id) })
	slices.SortStableFunc(given, func(a, b Option) int { return int(p.origins[b]) - int(p.origins[a]) })
	if len(given) < 2 {
		return nil
	}
	if origin := p.origins[given[0]]; origin == p.origins[given[1]] {
		e := in.refuse(RivalOptions, nil, p.called(&in.Options[given[0]], origin), p.called(&in.Options[given[1]], origin))
		e.otherLine = int(p.lines[given[1]])
		return p.placed(e, origin, p.lines[given[0]])
	}
	for _, loser := range given[1:] {
		p.store(loser, in.Options[loser].Default, SetByDefault)
		//paramcat:only presets
		in.forgetPresetsOf(p, loser)
	}
	in.settle(p)
	return nil
}

// isOn leaves out a bool that is off and a counter at 0.
func (t *table) isOn(p *Params, id Option) bool {
	kind := t.Options[id].Kind.name
	return p.isGiven(id) && (kind != BoolOption && kind != CountOption || p.load(id).Int != 0)
}
