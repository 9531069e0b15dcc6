// Package tables builds the one model that every output is made from: the
// table that the generated Go and C code carry, and that preview runs on.
package tables

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/parser"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/translate"
)

// Retired maps the old names of parameters to their new names, or to "".
type Retired map[string]string

// A Model is a catalog with its texts in every language.
type Model struct {
	Catalog *catalog.Catalog
	Table   parser.Table
	phrases map[string]phrasebook // by language
}

// A phrasebook maps the English of the parser's messages to one language.
type phrasebook map[string]string

// Build makes the model. A language's view may be nil, which leaves it with
// only the messages that ship with paramcat.
func Build(c *catalog.Catalog, retired Retired, views map[locale.Tag]*translate.View) *Model {
	m := &Model{Catalog: c, phrases: make(map[string]phrasebook)}
	for i := range c.Params {
		m.Table.Params = append(m.Table.Params, tableParam(&c.Params[i]))
		m.Table.ByName = append(m.Table.ByName, i)
	}
	slices.SortFunc(m.Table.ByName, func(a, b int) int { return cmp.Compare(c.Params[a].Name, c.Params[b].Name) })
	for _, name := range slices.Sorted(maps.Keys(retired)) {
		m.Table.Retired = append(m.Table.Retired, parser.Retired{Name: name, Successor: retired[name]})
	}

	english := phrasebook{}
	for _, message := range messages.All() {
		english[message.English] = message.English
	}
	langs := append([]locale.Tag{""}, slices.Sorted(maps.Keys(views))...)
	m.Table.Locales = make([]parser.Locale, len(langs))
	var group sync.WaitGroup
	for i, lang := range langs {
		phrases, help := english, func(p *catalog.Param) string { return prose.Reflow(p.Help) }
		if lang != "" {
			phrases, help = Phrases(lang, views), helpIn(views[lang])
		}
		m.phrases[string(lang)] = phrases
		group.Go(func() { m.Table.Locales[i] = m.locale(string(lang), phrases, help) })
	}
	group.Wait()
	return m
}

func helpIn(view *translate.View) func(*catalog.Param) string {
	if view == nil {
		return func(*catalog.Param) string { return "" }
	}
	return func(p *catalog.Param) string { return view.Help(p).Text }
}

func tableParam(p *catalog.Param) parser.Param {
	if p.Kind == catalog.Enum {
		return parser.Param{
			Name: p.Name, Default: slices.Index(p.Values, p.DefaultValue), Max: len(p.Values) - 1,
			Values: p.Values, Hidden: p.Undocumented,
		}
	}
	return parser.Param{Name: p.Name, Default: int(p.Default), Min: int(p.Range.Min), Max: int(p.Range.Top()), Hidden: p.Undocumented}
}

// Phrases returns the parser's messages in one language, by their English: the
// project's own wording, or else the one that ships with paramcat.
func Phrases(lang locale.Tag, views map[locale.Tag]*translate.View) map[string]string {
	phrases := phrasebook{}
	// If the project has the base language, falling back to it finds its wording.
	if _, hasBase := views[lang.Base()]; !hasBase && lang != lang.Base() {
		maps.Copy(phrases, messages.ParserDomain.Shipped(lang.Base()))
	}
	maps.Copy(phrases, messages.ParserDomain.Shipped(lang))
	if view := views[lang]; view != nil {
		for _, message := range messages.All() {
			if text := view.Message(message).Text; text != "" {
				phrases[message.English] = text
			}
		}
	}
	return phrases
}

func (m *Model) locale(name string, phrases phrasebook, help func(*catalog.Param) string) parser.Locale {
	count := len(m.Catalog.Params)
	l := parser.Locale{
		Name: name, Heading: Shape(phrases[messages.Heading.English]),
		Help: make([]parser.Text, count), Details: make([]parser.Text, count),
	}
	for id, message := range messages.Errors {
		l.Messages[id] = phrases[message.English]
	}
	shaped := make(map[string]parser.Text) // many parameters have the same details
	for i := range m.Catalog.Params {
		if p := &m.Catalog.Params[i]; !p.Undocumented {
			details := phrases.details(p)
			if _, done := shaped[details]; !done {
				shaped[details] = Shape(details)
			}
			l.Help[i], l.Details[i] = Shape(help(p)), shaped[details]
		}
	}
	return l
}

// unknown stands in help for a fact that the source did not give.
const unknown = "?"

func (b phrasebook) details(p *catalog.Param) string {
	message, choices := messages.Range, strings.Join(p.Values, ", ")
	switch {
	case p.Unknown.Range:
		return ""
	case p.Kind == catalog.Enum:
		message = messages.Choices
	case p.Range.Open():
		message = messages.Minimum
	}
	return parser.Fill(b[message.English], "default", cmp.Or(p.DefaultText(), unknown), "choices", cmp.Or(choices, unknown),
		"min", strconv.Itoa(int(p.Range.Min)), "max", strconv.Itoa(int(p.Range.Max)))
}
