// Package translate holds the rules that keep translations with their English.
//
// A [Template] is the messages that a catalog needs. [Template.Update] brings a
// .po file into line with it, [Template.Offer] and [Template.Import] bring in
// translations from elsewhere, and [Template.View] looks them up.
//
// Two things hold throughout. Nothing that a translator wrote is dropped, and a
// translation is live only for the English that it was approved for, give or
// take a cosmetic edit.
package translate

import (
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// A Template is a list of the entries that a file should have.
type Template struct {
	units   []*unit
	byKey   map[po.Key]*unit
	byGist  map[po.Key][]*unit
	params  map[string]*unit // the entry that would override each parameter's help
	sources []string         // base names

	newNames map[string]string
	oldNames map[string][]string // the inverse
	previous map[string]bool     // the English of the stored template, if there is one
}

// A unit is one wanted entry.
type unit struct {
	key        po.Key
	gist       po.Key
	markers    []marker
	references []string
	flags      []string
}

// name returns what to call the unit in a report.
func (u *unit) name() string { return u.markers[0].name }

func gistOf(key po.Key) po.Key {
	key.ID = prose.Gist(key.ID)
	return key
}

func newTemplate() *Template {
	return &Template{byKey: make(map[po.Key]*unit), byGist: make(map[po.Key][]*unit), params: make(map[string]*unit)}
}

// NewTemplate returns the template for a catalog's help and the parser's own
// messages. reference gives the name to cite for a source file.
func NewTemplate(c *catalog.Catalog, reference func(file string) string) *Template {
	t := newTemplate()
	references := make(map[string][]string)
	for i := range c.Params {
		p := &c.Params[i]
		if !Translatable(p) {
			continue
		}
		if references[p.Pos.File] == nil {
			cited := reference(p.Pos.File)
			references[p.Pos.File], t.sources = strings.Fields(cited), append(t.sources, path.Base(cited))
		}
		own := unit{key: po.In("", p.Help), markers: []marker{{p.Name, Describe(p)}}, references: references[p.Pos.File]}
		own.gist = gistOf(own.key)
		t.add(own)
		own.key, own.gist = po.In(p.Name, p.Help), po.In(p.Name, own.gist.ID)
		t.params[p.Name] = &own
	}
	t.addMessages(messages.Context, messages.All(), "; may stay empty if paramcat ships this language")
	return t
}

// FollowRenames lets a translation follow a parameter that was renamed and
// reworded at once. It takes old names, mapped to new ones.
func (t *Template) FollowRenames(renames map[string]string) {
	t.newNames, t.oldNames = renames, make(map[string][]string)
	for _, name := range slices.Sorted(maps.Keys(renames)) {
		t.oldNames[renames[name]] = append(t.oldNames[renames[name]], name)
	}
}

// Remember takes the template as it was stored. An entry with a msgid that
// neither that nor the sources have was edited by someone, and is not dropped.
func (t *Template) Remember(stored *po.File) {
	t.previous = make(map[string]bool, len(stored.Entries))
	for _, e := range stored.Entries {
		t.previous[e.ID] = true
	}
}

// MessageTemplate returns the template for a gettext domain of plain messages.
func MessageTemplate(context string, list []messages.Message) *Template {
	t := newTemplate()
	t.addMessages(context, list, "")
	return t
}

// Translatable reports whether a parameter has help that users see.
func Translatable(p *catalog.Param) bool { return !p.Undocumented && strings.TrimSpace(p.Help) != "" }

func (t *Template) addMessages(context string, list []messages.Message, remark string) {
	for _, m := range list {
		u := unit{key: po.In(context, m.English), markers: []marker{{messagePrefix + m.Name, m.Note + remark}}}
		if u.gist = gistOf(u.key); strings.Contains(m.English, "{") {
			u.flags = []string{"python-brace-format"} // editors then check the placeholders
		}
		t.add(u)
	}
}

func (t *Template) add(u unit) {
	shared := t.byKey[u.key]
	if shared == nil {
		t.units, t.byKey[u.key], t.byGist[u.gist] = append(t.units, &u), &u, append(t.byGist[u.gist], &u)
		return
	}
	shared.markers = append(shared.markers, u.markers...)
	shared.references = union(shared.references, u.references)
}

// Describe returns a parameter's default, and its range or choices, for translators.
func Describe(p *catalog.Param) string {
	var facts []string
	if !p.Unknown.Default {
		facts = append(facts, "default "+p.DefaultText())
	}
	switch {
	case p.Unknown.Range || p.Unknown.Values:
	case p.Kind == catalog.Enum:
		facts = append(facts, "choices "+strings.Join(p.Values, ", "))
	case p.Range.Open():
		facts = append(facts, "minimum "+strconv.Itoa(int(p.Range.Min)))
	default:
		facts = append(facts, "range "+p.Range.String())
	}
	return strings.Join(facts, ", ")
}

// union returns a followed by what only b has.
func union(a, b []string) []string {
	if len(b) == 0 || slices.Equal(a, b) {
		return a
	}
	all, sorted := slices.Clip(a), slices.Sorted(slices.Values(a))
	for _, s := range b {
		if _, found := slices.BinarySearch(sorted, s); !found {
			all = append(all, s)
		}
	}
	return all
}
