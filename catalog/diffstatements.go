package catalog

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/lists"
)

// A fact is what one statement says, for [Diff].
type fact struct {
	text     string
	settings Settings // of a preset, which has no text
	// A command line that was accepted may be refused when a fact that restricts comes, or one that permits goes.
	restricts, permits bool
	needs              Path // the command without which it restricts nothing
	least, most        int  // of operands
}

// facts returns the statements other than options, by the names that a [Change] gives them.
// Each option in them has the name that it has in the newer catalog.
func (c *Catalog) facts(now renaming) map[string]fact {
	facts := make(map[string]fact)
	if c.Version != nil {
		facts["option --version"] = fact{permits: true}
	}
	if e := c.Environment; e != nil {
		facts["environment"] = fact{text: strings.Join(append([]string{e.Prefix}, now.all(e.Options)...), " ")}
	}
	if f := c.SettingsFile; f != nil {
		facts[f.Command.label("file of settings")] = fact{text: now.of(f.Option)}
	}
	for _, s := range c.Syntax {
		facts[s.Command.label("syntax "+string(s.Rule))] = fact{restricts: s.Rule != Abbreviations, permits: true}
	}
	for _, r := range c.Retirements {
		if r.Deprecated {
			facts["deprecation of "+r.Name] = fact{text: r.Successor, permits: r.Successor != ""}
		}
	}
	for _, t := range c.Tunings {
		facts["tuning of "+now.of(t.Option)] = fact{text: t.Range}
	}
	for _, n := range c.Tree() {
		n.addFacts(facts, now)
	}
	return facts
}

// A renaming has the options of a newer catalog, by their names in an older one.
type renaming map[string]*Param

// of takes alternatives such as "a|b" too.
func (r renaming) of(names string) string {
	return strings.Join(lists.Map(Alternatives(names), func(name string) string { return cmp.Or(r[name], &Param{Name: name}).Name }), "|")
}

func (r renaming) all(names []string) []string { return lists.Map(names, r.of) }

// settings also gives each value its one form.
func (r renaming) settings(settings Settings) Settings {
	return lists.Map(settings, func(s Setting) Setting {
		value, _ := cmp.Or(r[s.Name], &Param{Kind: String{}}).Kind.Parse(s.Text)
		return Setting{r.of(s.Name), cmp.Or(string(value), s.Text)}
	})
}

func (n *Node) addFacts(facts map[string]fact, now renaming) {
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
	for _, p := range n.Params {
		if p.Secret {
			facts["secrecy of "+now.of(p.Name)] = fact{}
		}
	}
	for _, p := range n.Presets {
		name := n.Path.label("preset " + now.settings(p.When).String())
		facts[name] = fact{settings: append(facts[name].settings, now.settings(p.Sets)...)}
	}
	for _, s := range n.Shortcuts {
		for _, spelling := range s.Spellings {
			facts[n.Path.label("shortcut "+spelling.Format(false))] = fact{text: string(s.BuiltIn) + now.settings(s.Sets).String(), permits: true}
		}
	}
	for _, c := range n.Constraints {
		facts[n.Path.label(string(c.Rule)+" "+strings.Join(slices.Sorted(slices.Values(now.all(c.Options))), " "))] = fact{restricts: true, needs: n.Path}
	}
}

func (p Path) label(name string) string {
	if p == "" {
		return name
	}
	return name + " of " + string(p)
}

func diffStatements(before, after *Catalog, renamed renaming) (changes []Change) {
	old := before.facts(renamed)
	now := after.facts(after.ByName())
	all := maps.Clone(old)
	maps.Copy(all, now)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		was, existed := old[name]
		is, exists := now[name]
		switch fields := was.fieldsChangedIn(is); {
		case !existed:
			_, hadCommand := old["command "+string(is.needs)]
			changes = append(changes, Change{Kind: Added, Name: name, Breaking: is.restricts && (is.needs == "" || hadCommand)})
		case !exists:
			changes = append(changes, Change{Kind: Removed, Name: name, Breaking: was.permits})
		case fields != nil:
			changes = append(changes, Change{Kind: Changed, Name: name, Breaking: fields[0].Breaking, Fields: fields})
		}
	}
	return changes
}

func (f fact) fieldsChangedIn(now fact) (fields []FieldChange) {
	if f.text != now.text {
		return []FieldChange{{Field: SettingsField, Old: f.text, New: now.text, Breaking: now.least > f.least || now.most < f.most}}
	}
	before := f.settings.byName()
	after := now.settings.byName()
	for _, name := range slices.Sorted(maps.Keys(slices.Concat(f.settings, now.settings).byName())) {
		if before[name] != after[name] {
			fields = append(fields, FieldChange{Field: SettingsField, Option: name, Old: before[name], New: after[name]})
		}
	}
	return fields
}

// byName has all of a list's items in one text.
func (ss Settings) byName() map[string]string {
	texts := make(map[string]string)
	for _, s := range ss {
		texts[s.Name] = strings.TrimSpace(texts[s.Name] + " " + s.Text)
	}
	return texts
}
