package catalog

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A fact is what one statement says, for [Diff].
type fact struct {
	text string
	// A command line that was accepted may be refused when a fact that restricts comes, or one that permits goes.
	restricts, permits bool
	least, most        int // of operands
}

// facts returns the statements other than options, by the names that a [Change] gives them.
func (c *Catalog) facts() map[string]fact {
	facts := make(map[string]fact)
	if c.Version != nil {
		facts["option --version"] = fact{permits: true}
	}
	if e := c.Environment; e != nil {
		facts["environment"] = fact{text: strings.Join(append([]string{e.Prefix}, e.Options...), " ")}
	}
	for _, p := range c.Presets {
		name := "preset " + p.When.String()
		facts[name] = fact{text: strings.TrimSpace(facts[name].text + " " + p.Sets.String())}
	}
	for _, command := range c.Commands {
		facts["command "+string(command.Command)] = fact{permits: true}
	}
	for _, s := range c.Syntax {
		facts[s.label("syntax "+string(s.Rule))] = fact{restricts: s.Rule != Abbreviations, permits: true}
	}
	for _, o := range c.Operands {
		facts[o.label("operands")] = fact{text: fmt.Sprintf("%d..%d", o.Min, o.Max), restricts: o.Min > 0 || o.Max < AnyNumber, least: o.Min, most: o.Max}
	}
	for _, s := range c.Shortcuts {
		for _, spelling := range s.Spellings {
			facts[s.label("shortcut "+spelling.Format(false))] = fact{text: s.Sets.String(), permits: true}
		}
	}
	for _, constraint := range c.Constraints {
		facts[string(constraint.Rule)+" "+strings.Join(slices.Sorted(slices.Values(constraint.Options)), " ")] = fact{restricts: true}
	}
	return facts
}

func (p Place) label(name string) string {
	if p.Command == "" {
		return name
	}
	return name + " of " + string(p.Command)
}

func diffStatements(before, after *Catalog) (changes []Change) {
	old := before.facts()
	now := after.facts()
	all := maps.Clone(old)
	maps.Copy(all, now)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		was, existed := old[name]
		is, exists := now[name]
		switch {
		case !existed:
			changes = append(changes, Change{Kind: Added, Name: name, Breaking: is.restricts})
		case !exists:
			changes = append(changes, Change{Kind: Removed, Name: name, Breaking: was.permits})
		case was.text != is.text:
			isNarrower := is.least > was.least || is.most < was.most
			changes = append(changes, Change{Kind: Changed, Name: name, Breaking: isNarrower, Fields: []FieldChange{{SettingsField, was.text, is.text, isNarrower}}})
		}
	}
	return changes
}
