// Package translate holds the rules that keep translations with their English.
//
// A [Template] is the texts that a project needs, and a [Sheet] is one .po file
// with each [Entry] decoded. [Sheet.Update] brings a sheet into line with its
// template, [Sheet.Import] fills its gaps from another project, [Sheet.Merge]
// joins two people's work on it, and [Sheet.Find] looks translations up.
//
// Two things hold throughout. Nothing that a translator wrote is dropped, and a
// translation is live only for the English that it was approved for, give or
// take a cosmetic edit.
package translate

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// A Role is what a text is for.
type Role int

// The roles.
const (
	Label   Role = iota // plain text, such as a heading
	Help                // an option's help, which a translator may override
	Message             // a text with {placeholders}
)

// A Text is one thing to translate.
type Text struct {
	Name   string // lets a translation follow a rewording
	Role   Role
	Key    po.Key
	Plural string // the msgid_plural, or ""
	Note   string // what paramcat can tell a translator, such as the default
	Advice string // what the programmer tells a translator
	Source string // the file that defines the text, by a name that is the same in every checkout
	Pos    diag.Position

	Flags string // of the option whose help it is, with spaces between them; an import finds a row of help by them
}

func (t Text) english() po.English { return po.English{Key: t.Key, Plural: t.Plural} }

// A Template is a list of the entries that a file should have.
type Template struct {
	units     []*unit
	byKey     map[po.Key]*unit
	byName    map[string]*unit
	byGist    map[po.Key][]*unit
	overrides map[string]*unit // by option: the entry that would override its help
	sources   []string         // base names

	newNames map[string]string
	oldNames map[string][]string // the inverse of newNames
	stored   map[string]bool     // the English of the stored template, if there is one

	lang    locale.Tag        // see [Template.For]
	shipped map[string]string // the parser's messages in that language, by their English
}

type unit struct {
	po.English
	gist       po.English
	markers    []marker
	advice     []string
	references []string
	isMessage  bool
	isHelp     bool
}

func (u *unit) name() string { return u.markers[0].name }

// gist returns what a cosmetic edit leaves of some English. One word has no
// cosmetic edits: "May" is not "may", and "No." is not "No".
func gist(english string) string {
	if plain := prose.Gist(english); strings.Contains(plain, " ") {
		return plain
	}
	return english
}

func gistOf(english po.English) po.English {
	english.ID = gist(english.ID)
	english.Plural = gist(english.Plural)
	return english
}

// withGist returns the units with no context whose English is this, give or take a cosmetic edit.
func (t *Template) withGist(english string) []*unit { return t.byGist[po.In("", gist(english))] }

// NewTemplate returns the template for some texts. renames maps old names to
// new ones, and lets a translation follow a text that was renamed and reworded
// at once.
func NewTemplate(texts []Text, renames map[string]string) *Template {
	t := &Template{
		byKey: make(map[po.Key]*unit), byName: make(map[string]*unit), byGist: make(map[po.Key][]*unit),
		overrides: make(map[string]*unit), newNames: renames, oldNames: make(map[string][]string),
	}
	for _, text := range texts {
		t.add(text)
	}
	for _, name := range slices.Sorted(maps.Keys(renames)) {
		t.oldNames[renames[name]] = append(t.oldNames[renames[name]], name)
	}
	return t
}

func (t *Template) add(text Text) {
	u := t.byKey[text.Key]
	if u == nil {
		u = &unit{English: text.english(), gist: gistOf(text.english())}
		t.units = append(t.units, u)
		t.byKey[u.Key] = u
		t.byGist[u.gist.Key] = append(t.byGist[u.gist.Key], u)
	}
	u.serve(text)
	t.byName[text.Name] = u
	if text.Role == Help {
		override := &unit{English: po.English{Key: po.In(text.Name, u.ID)}, gist: po.English{Key: po.In(text.Name, u.gist.ID)}}
		override.serve(text)
		t.overrides[text.Name] = override
	}
	if source := path.Base(text.Source); text.Source != "" && !slices.Contains(t.sources, source) {
		t.sources = append(t.sources, source)
	}
}

func (u *unit) serve(text Text) {
	u.markers = append(u.markers, marker{text.Name, text.Note})
	u.references = lists.Union(u.references, strings.Fields(text.Source))
	u.isMessage = u.isMessage || text.Role == Message
	u.isHelp = u.isHelp || text.Role == Help
	if text.Advice != "" {
		u.advice = lists.Union(u.advice, []string{advicePrefix + " " + text.Advice})
	}
}

// Remembering returns a template that knows the stored template. An entry with a
// msgid that neither template has was edited by someone, and is not dropped.
func (t *Template) Remembering(stored *po.File) *Template {
	next := *t
	next.stored = make(map[string]bool, len(stored.Entries))
	for _, e := range stored.Entries {
		next.stored[e.ID] = true
	}
	return &next
}

func (t *Template) unitFor(key po.Key) *unit {
	if override := t.overrides[key.Context]; override != nil && override.Key == key {
		return override
	}
	return t.byKey[key]
}
