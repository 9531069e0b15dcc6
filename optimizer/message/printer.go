package message

import (
	"github.com/leonelquinteros/gotext"

	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/parser"
)

// A Printer gives messages in one user's languages.
type Printer struct{ lookUp func(string, ...any) string }

// NewPrinter returns a printer that takes each message from the first of the
// named languages that has it.
func NewPrinter(languages []string) *Printer {
	// gotext would serve fuzzy entries, so it is given only the checked ones.
	domain := gotext.NewPo()
	for i := range languages {
		if tag, err := locale.Parse(languages[len(languages)-1-i]); err == nil {
			for english, text := range messages.OptimizerDomain.Shipped(tag) {
				domain.Set(english, text)
			}
		}
	}
	return &Printer{domain.Get}
}

// Text returns a message, with its placeholders filled from pairs of name and value.
func (p *Printer) Text(m Message, pairs ...string) string {
	return parser.Fill(p.lookUp(m.English), pairs...)
}

// All returns the text of each message.
func (p *Printer) All(list ...Message) []string {
	texts := make([]string, len(list))
	for i, m := range list {
		texts[i] = p.Text(m)
	}
	return texts
}
