package gen

import (
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// addNotes gives each option what other statements say of it, for its own help and for reference pages.
func (m *Model) addNotes() {
	notes := make(map[string][]wordFor)
	note := func(name string, message messages.Message, pairs ...string) {
		notes[name] = append(notes[name], func(w *wording) string { return parser.Fill(w.nearest(phrase(message)), pairs...) })
	}
	for _, p := range m.Catalog.Presets {
		for _, s := range p.Sets {
			note(s.Name, messages.PresetDefault, "condition", Condition(&p), "default", s.Text)
		}
	}
	for _, c := range m.Catalog.Constraints {
		for i := 0; c.Rule == catalog.Exclusive && i < len(c.Options); i++ {
			note(c.Options[i], messages.NotWith, "names", m.bestFlags(lists.Without(c.Options, c.Options[i:i+1])))
		}
	}
	for _, o := range m.Options {
		if m.Table.Prefix != "" && o.Row.Variable != "" {
			note(o.Name, messages.Variable, "name", m.Table.Prefix+o.Row.Variable)
		}
		if !o.Undocumented && notes[o.Name] != nil {
			o.Row.Notes = m.addPhrase(joined(notes[o.Name]))
		}
	}
}

// Condition returns when a preset holds, such as "remote add force=true".
func Condition(p *catalog.Preset) string {
	return strings.TrimSpace(string(p.Command) + " " + p.When.String())
}

func joined(sentences []wordFor) wordFor {
	return func(w *wording) string {
		return strings.Join(lists.Map(sentences, func(sentence wordFor) string { return sentence(w) }), " ")
	}
}
