package paramsdef

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/lists"
)

// A statement may name an option that a later one defines, even in another
// source. So its names are looked up once every source has been read.

// mentions is the names that statements have used.
type mentions struct {
	references []reference
	marks      []mark
	// These join the catalog once their names are full.
	retirements []*catalog.Retirement
	tunings     []*catalog.Tuning
}

// A reference is a name, or several with "|" between them, that is to become a full name where it stands.
type reference struct {
	command catalog.Path
	name    *string
}

// A mark is a name in a statement such as DEFHIDDEN, which sets a field of what it names.
type mark struct {
	catalog.Place
	name string
	marker
}

type marker struct {
	ofOption  func(*catalog.Param)
	ofCommand func(*catalog.Command) // nil if it is only for options
}

var (
	hiding     = marker{func(p *catalog.Param) { p.Undocumented = true }, func(c *catalog.Command) { c.Hidden = true }}
	localizing = marker{ofOption: func(p *catalog.Param) { p.Local = true }}
	concealing = marker{ofOption: func(p *catalog.Param) { p.Secret = true }}
)

func marking(m marker) func(*defReader, call) {
	return func(r *defReader, c call) {
		for name := range strings.FieldsSeq(r.text(c.args[0], "list of names")) {
			r.marks = append(r.marks, mark{r.place(c), name, m})
		}
	}
}

func (r *defReader) refer(name *string) {
	r.references = append(r.references, reference{r.command, name})
}

// fullNames returns what a name may stand for: an option of the command, or else of an ancestor.
func fullNames(command catalog.Path, name string) []string {
	return lists.Map(command.Lineage(), func(owner catalog.Path) string { return owner.Qualify(name) })
}

func (m *mentions) resolve(c *catalog.Catalog, problems *diag.Diagnostics) {
	options := c.ByName()
	for _, r := range m.references {
		names := catalog.Alternatives(*r.name)
		for i, name := range names {
			candidates := fullNames(r.command, name)
			if found := slices.IndexFunc(candidates, func(full string) bool { return options[full] != nil }); found >= 0 {
				names[i] = candidates[found]
			}
		}
		*r.name = strings.Join(names, "|")
	}
	commands := make(map[string]*catalog.Command)
	for i := range c.Commands {
		commands[strings.TrimSuffix(c.Commands[i].Command.Qualify(""), ".")] = &c.Commands[i]
	}
	for _, mark := range m.marks {
		if !mark.set(options, commands) && !problems.Full() {
			problems.Add(c.NoSuchOption(mark.Pos, mark.name))
		}
	}
	for _, t := range m.tunings {
		c.Tunings = append(c.Tunings, *t)
	}
	for _, r := range m.retirements {
		c.Retirements = append(c.Retirements, *r)
	}
	for _, r := range c.Retirements {
		if p := options[r.Name]; p != nil {
			p.Undocumented = true
		}
	}
	dropImpliedPlaces(c, options)
}

func (m mark) set(options map[string]*catalog.Param, commands map[string]*catalog.Command) (found bool) {
	for _, name := range fullNames(m.Command, m.name) {
		switch {
		case options[name] != nil:
			m.ofOption(options[name])
			return true
		case commands[name] != nil && m.ofCommand != nil:
			m.ofCommand(commands[name])
			return true
		}
	}
	return false
}

// dropImpliedPlaces gives one form to a statement that is only about its command's
// own options, since it means the same wherever it stands.
func dropImpliedPlaces(c *catalog.Catalog, options map[string]*catalog.Param) {
	drop := func(place *catalog.Place, names []string) {
		isInherited := func(name string) bool { return options[name] == nil || !options[name].Command.IsWithin(place.Command) }
		if !slices.ContainsFunc(names, isInherited) {
			place.Command = ""
		}
	}
	for i := range c.Constraints {
		drop(&c.Constraints[i].Place, c.Constraints[i].Names())
	}
	for i := range c.Presets {
		drop(&c.Presets[i].Place, c.Presets[i].Sets.Names())
	}
}
