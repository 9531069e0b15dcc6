package gen

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/lists"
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
	c.Params = changed(c.Params, func(p *catalog.Param) { p.Help = in(translate.HelpText(p)) })
	c.Groups = changed(c.Groups, func(g *catalog.Group) { g.Heading = in(translate.HeadingText(g)) })
	c.Messages = changed(c.Messages, func(m *catalog.Message) { m.Text = in(translate.MessageText(m)) })
	c.Shortcuts = changed(c.Shortcuts, func(s *catalog.Shortcut) { s.Help = in(translate.ShortcutText(s)) })
	c.Sections = slices.Clone(c.Sections)
	for i, s := range translate.SectionTexts(r.Catalog) {
		c.Sections[i].Heading = in(s.Heading)
		c.Sections[i].Text = r.written(s.Body)
	}
	c.Commands = changed(c.Commands, func(command *catalog.Command) {
		command.Usage = r.written(translate.UsageText(command.In(c.Program)))
		command.Summary = in(translate.SummaryText(command.In(c.Program)))
	})
	if c.Program != nil {
		c.Program = new(*c.Program)
		c.Program.Usage = r.written(translate.UsageText(c.Program))
		c.Program.Summary = in(translate.SummaryText(c.Program))
	}
	return &c
}

func changed[T any](items []T, change func(*T)) []T {
	return lists.Map(items, func(item T) T {
		change(&item)
		return item
	})
}

// WithoutColon turns a heading of help into one for a page.
func WithoutColon(heading string) string { return strings.TrimRight(heading, ":： \u00A0\u202F") }
