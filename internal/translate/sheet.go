package translate

import (
	"cmp"
	"slices"

	"github.com/paramcat/paramcat/catalog/diag"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/plural"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// A Sheet is a .po file with each entry decoded. It keeps the file in step with itself.
type Sheet struct {
	File *po.File

	template *Template
	entries  []*Entry // all but the header
	byKey    map[po.Key]*Entry
	rule     *plural.Rule // the header's, or else the one that a new header would get
	ruleErr  error        // why the header has none
}

// Read decodes a file.
func (t *Template) Read(f *po.File) *Sheet {
	s := &Sheet{File: f, template: t}
	s.rule, s.ruleErr = ruleOf(f.Header(), t.lang.PluralForms())
	s.setEntries(lists.Map(f.Body(), t.decode))
	return s
}

func (s *Sheet) setEntries(entries []*Entry) {
	s.entries = entries
	s.byKey = make(map[po.Key]*Entry, len(entries))
	stored := make([]*po.Entry, len(entries))
	for i, e := range entries {
		s.byKey[e.Key] = e
		stored[i] = e.stored
	}
	s.File.SetBody(stored)
}

func (s *Sheet) rewrite(change func(*Entry)) {
	s.setEntries(lists.Map(s.entries, func(e *Entry) *Entry {
		next := *e
		change(&next)
		return s.template.encode(next, e)
	}))
}

// Entries returns the entries that serve the template, in the order of the file.
func (s *Sheet) Entries() []*Entry {
	return slices.DeleteFunc(slices.Clone(s.entries), func(e *Entry) bool { return e.obsolete || s.template.unitFor(e.Key) == nil })
}

// Position returns where an entry's msgid was read, or else just the file.
func (s *Sheet) Position(e *Entry) diag.Position { return s.File.Position(e.stored) }

// TextPosition is [Sheet.Position] for the msgstr.
func (s *Sheet) TextPosition(e *Entry) diag.Position { return s.File.TextPosition(e.stored) }

// State says how far the work on a text has come.
type State string

// The states.
const (
	Translated  State = "translated"
	NeedsReview State = "needs-review"
	Missing     State = "missing"
)

// A Translation is one text in one language.
type Translation struct {
	State State
	Text  string // the first form that users see, reflowed; "" falls back to the next language
	Entry *Entry // where the work is done
}

// Find returns a person's translation of a text, in a sheet that is up to date.
func (s *Sheet) Find(text Text) Translation {
	shared := s.lookUp(text.Key)
	if text.Role != Help {
		return shared
	}
	override := s.lookUp(po.In(text.Name, text.Key.ID))
	switch override.State {
	case Translated:
		return override
	case NeedsReview:
		override.Text = shared.Text
		return override
	default:
		return shared
	}
}

func (s *Sheet) lookUp(key po.Key) Translation {
	e := s.byKey[key]
	if e == nil || e.obsolete {
		return Translation{State: Missing}
	}
	switch text := cmp.Or(e.Forms.Map(asShown)...); {
	case text == "" || !e.isTranslators() || e.author == copier:
		return Translation{State: Missing, Entry: e}
	case e.state != live || s.gapInPlural(e) != nil:
		return Translation{State: NeedsReview, Entry: e}
	default:
		return Translation{Translated, text, e}
	}
}

func asShown(form string) string { return prose.Reflow(withoutAddedUsage(form)) }

// Shown returns the forms as users would see them, or nil unless a translator has set them live.
func (e *Entry) Shown() po.Forms {
	if e.state != live || !e.isTranslators() {
		return nil
	}
	return e.Forms.Map(asShown)
}

// FormerNames returns the names that the obsolete entries were for.
func (s *Sheet) FormerNames() []string {
	var names []string
	for _, e := range s.entries {
		for _, m := range e.markers {
			if e.obsolete {
				names = append(names, m.name)
			}
		}
	}
	return names
}
