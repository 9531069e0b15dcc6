package tables

import (
	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/parser"
)

// A Reader gives the texts that a user of one language would see, falling back
// text by text as the generated code does.
type Reader struct {
	model *Model
	chain parser.Chain
}

// Reader returns the reader for a language.
func (m *Model) Reader(lang parser.Language) Reader { return Reader{m, m.Table.Chain(lang)} }

// An Item is a documented parameter with its texts.
type Item struct {
	Param         *catalog.Param
	Help, Details parser.Text
}

// Items returns the documented parameters, in source order.
func (r Reader) Items() []Item {
	var items []Item
	for i := range r.model.Catalog.Params {
		if p := &r.model.Catalog.Params[i]; !p.Undocumented {
			items = append(items, Item{p, r.chain.Help(i), r.chain.Details(i)})
		}
	}
	return items
}

// Phrase returns one of the parser's messages.
func (r Reader) Phrase(message messages.Message) string {
	for _, l := range r.chain {
		if text := r.model.phrases[l.Name][message.English]; text != "" {
			return text
		}
	}
	return message.English
}
