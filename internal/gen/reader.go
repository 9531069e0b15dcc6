package gen

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/layout"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/translate"
)

// A Reader gives the texts that a user of one language would see, falling back
// text by text as the generated code does.
type Reader struct {
	*Model
	parser.Chain
}

// Reader returns the reader for a language.
func (m *Model) Reader(lang parser.Language) Reader {
	return Reader{m, m.Table.Chain(lang)}
}

// Usages returns each way to run a command, starting with its name.
func (r Reader) Usages(n *Node) []string { return r.wordings[locale.Tag(r.Chain[0].Name)].usages(n) }

func (r Reader) written(text translate.Text) string {
	return r.first(func(w *wording) string { return w.written(text) })
}

// A Row is what help says of one option.
type Row struct {
	Usage, Help, Details layout.Text
	// Notes is what other statements say of an option.
	Notes layout.Text
}

// Row returns a row of help.
func (r Reader) Row(id parser.Option) Row {
	usage, help, details := r.Chain.Row(id)
	row := Row{Usage: usage, Help: help, Details: details}
	if int(id) < len(r.Options) {
		row.Notes = r.Text(r.Table.Options[id].Notes)
	}
	return row
}

func (r Reader) first(text wordFor) string {
	for _, l := range r.Chain {
		if found := text(r.wordings[locale.Tag(l.Name)]); found != "" {
			return found
		}
	}
	return ""
}

// Phrase returns one of the parser's messages.
func (r Reader) Phrase(message messages.Message) string { return r.first(phrase(message)) }

// InheritedHeading returns what the commands under a node call its options.
func (r Reader) InheritedHeading(n *Node) string { return r.first(inheritedHeading(n)) }

// Own returns one of the project's own texts.
func (r Reader) Own(text translate.Text) string {
	return r.first(own(text))
}

// Localized returns a copy of the catalog in the reader's language. A text with
// no translation stays exactly as the source has it.
func (r Reader) Localized() *catalog.Catalog {
	in := func(text translate.Text) string {
		if shown := r.Own(text); shown != prose.Reflow(text.Key.ID) {
			return shown
		}
		return text.Key.ID
	}
	c := *r.Catalog
	c.Params = slices.Clone(c.Params)
	c.Groups = slices.Clone(c.Groups)
	c.Messages = slices.Clone(c.Messages)
	for i := range c.Params {
		c.Params[i].Help = in(translate.HelpText(&c.Params[i]))
	}
	for i := range c.Groups {
		c.Groups[i].Heading = in(translate.HeadingText(&c.Groups[i]))
	}
	for i := range c.Messages {
		c.Messages[i].Text = in(translate.MessageText(&c.Messages[i]))
	}
	c.Shortcuts = slices.Clone(c.Shortcuts)
	for i := range c.Shortcuts {
		c.Shortcuts[i].Help = in(translate.ShortcutText(&c.Shortcuts[i]))
	}
	c.Sections = slices.Clone(c.Sections)
	for i, s := range translate.SectionTexts(r.Catalog) {
		c.Sections[i].Heading = in(s.Heading)
		c.Sections[i].Text = r.written(s.Body)
	}
	c.Commands = slices.Clone(c.Commands)
	for i := range c.Commands {
		command := c.Commands[i].In(c.Program)
		c.Commands[i].Usage = r.written(translate.UsageText(command))
		c.Commands[i].Summary = in(translate.SummaryText(command))
	}
	if c.Program != nil {
		c.Program = new(*c.Program)
		c.Program.Usage = r.written(translate.UsageText(c.Program))
		c.Program.Summary = in(translate.SummaryText(c.Program))
	}
	return &c
}

// WithoutColon turns a heading of help into one for a page.
func WithoutColon(heading string) string { return strings.TrimRight(heading, ":： \u00A0\u202F") }
