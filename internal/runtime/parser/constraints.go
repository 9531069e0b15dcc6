//paramcat:only required|exclusive

package parser

import (
	"slices"
)

// A requirement is options of which at least one must be given.
type requirement struct {
	Options []Option
	Flags   string // as a user types them
	Local   bool   // it does not hold for the commands under its own
}

// A mention is an option that excludes others, and how a user types it.
type mention struct {
	Option Option
	Flag   string
}

// CheckSettings returns an [*Error] if a required option is missing, or if two
// exclude each other. Call it after every source has been applied.
func (p *Params) CheckSettings() error {
	in := paramTable.In(p.node)
	//paramcat:only exclusive
	for _, n := range in.lineage() {
		for _, rivals := range n.Exclusive {
			if err := in.settleRivalry(p, rivals); err != nil {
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
func (in scope) settleRivalry(p *Params, rivals []mention) *Error {
	given := slices.DeleteFunc(slices.Clone(rivals), func(m mention) bool { return !in.isOn(p, m.Option) })
	slices.SortStableFunc(given, func(a, b mention) int { return int(p.origins[b.Option]) - int(p.origins[a.Option]) })
	if len(given) < 2 {
		return nil
	}
	if p.origins[given[0].Option] == p.origins[given[1].Option] {
		return in.refuseRivals(p, given[0], given[1])
	}
	for _, loser := range given[1:] {
		p.store(loser.Option, in.Options[loser.Option].Default, SetByDefault)
		//paramcat:only presets
		in.forgetPresetsOf(p, loser.Option)
	}
	in.settle(p)
	return nil
}

// isOn leaves out a bool that is off and a counter at 0.
func (t *table) isOn(p *Params, id Option) bool {
	kind := t.Options[id].Kind.name
	return p.isGiven(id) && (kind != BoolOption && kind != CountOption || p.load(id).Int != 0)
}

// refuseRivals names two options as their origin has them.
func (in scope) refuseRivals(p *Params, a, b mention) *Error {
	e := in.refuse(RivalOptions, nil, a.Flag, b.Flag)
	first, second := &in.Options[a.Option], &in.Options[b.Option]
	switch p.origins[a.Option] {
	case SetByEnvironment:
		e.Name, e.Value = first.Variable, p.prefix+second.Variable
	case SetByFile:
		e.Name, e.Value = first.Name, second.Name
		e.otherLine = int(p.lines[b.Option])
	default:
	}
	return p.placed(e, p.origins[a.Option], a.Option)
}
