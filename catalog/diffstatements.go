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
	needs              Path // the command without which it restricts nothing
	least, most        int  // of operands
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
	for _, s := range c.Syntax {
		facts[s.Command.label("syntax "+string(s.Rule))] = fact{restricts: s.Rule != Abbreviations, permits: true}
	}
	for _, n := range c.Tree() {
		n.addFacts(facts)
	}
	return facts
}

func (n *Node) addFacts(facts map[string]fact) {
	if n.Command != nil {
		for _, word := range n.Command.Words() {
			facts["command "+n.Parent.Path.typed(word)] = fact{permits: true}
		}
	}
	if n.NeedsCommand {
		facts[n.Path.label("need for a command")] = fact{restricts: true, needs: n.Path}
	} else if n.MinOperands > 0 || n.MaxOperands < AnyNumber {
		facts[n.Path.label("operands")] = fact{
			text: fmt.Sprintf("%d..%d", n.MinOperands, n.MaxOperands), restricts: true, needs: n.Path, least: n.MinOperands, most: n.MaxOperands,
		}
	}
	for _, p := range n.Presets {
		name := n.Path.label("preset " + p.When.String())
		facts[name] = fact{text: strings.TrimSpace(facts[name].text + " " + p.Sets.String())}
	}
	for _, s := range n.Shortcuts {
		for _, spelling := range s.Spellings {
			facts[n.Path.label("shortcut "+spelling.Format(false))] = fact{text: s.Meaning(), permits: true}
		}
	}
	for _, c := range n.Constraints {
		facts[n.Path.label(string(c.Rule)+" "+strings.Join(slices.Sorted(slices.Values(c.Options)), " "))] = fact{restricts: true, needs: n.Path}
	}
}

func (p Path) label(name string) string {
	if p == "" {
		return name
	}
	return name + " of " + string(p)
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
			_, hadCommand := old["command "+string(is.needs)]
			changes = append(changes, Change{Kind: Added, Name: name, Breaking: is.restricts && (is.needs == "" || hadCommand)})
		case !exists:
			changes = append(changes, Change{Kind: Removed, Name: name, Breaking: was.permits})
		case was.text != is.text:
			isNarrower := is.least > was.least || is.most < was.most
			changes = append(changes, Change{Kind: Changed, Name: name, Breaking: isNarrower, Fields: []FieldChange{{SettingsField, was.text, is.text, isNarrower}}})
		}
	}
	return changes
}
