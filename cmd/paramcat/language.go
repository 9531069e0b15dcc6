package main

import (
	"errors"
	"strings"

	"github.com/leonelquinteros/gotext"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/measure"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/layout"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// newTranslator takes each text from the first of a user's languages that has it.
func newTranslator(lang parser.Language) func(english string) string {
	// gotext would serve fuzzy entries, so it is given only the checked ones.
	domain := gotext.NewPo()
	for _, shipped := range []messages.Domain{messages.ParserDomain, messages.CommandDomain} {
		for english, text := range shipped.Shipped(lists.Map(lang.Names(), func(name string) locale.Tag { return locale.Tag(name) })...) {
			domain.Set(english, text)
		}
	}
	lookUp := domain.Get // vet would take a direct call for a printf
	return func(english string) string {
		key := paragraphs(english)
		if text := lookUp(key); text != key {
			return wrappedLike(english, text)
		}
		return english
	}
}

// wrappedLike wraps a translation if its English was wrapped, since cobra prints it as it is.
func wrappedLike(english, text string) string {
	if !strings.Contains(english, "\n") {
		return text
	}
	page := layout.NewPage(0)
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		page.StartBlock()
		page.Paragraph(measure.Line(prose.Reflow(paragraph)))
	}
	return strings.TrimSuffix(string(page.Out), "\n")
}

// paragraphs drops the line ends that only keep the source narrow.
func paragraphs(text string) string {
	return strings.Join(lists.Map(strings.Split(text, "\n\n"), prose.Reflow), "\n\n")
}

// A complaint is why a flag refuses its value.
type complaint string

const (
	notAChoice    complaint = "choose from {choices}"
	notALanguage  complaint = "a language is a code such as de, pt_BR or sr@latin"
	notAMacroName complaint = "a macro's name must be a C identifier"
)

// complaints lists them for the template.
var complaints = []complaint{notAChoice, notALanguage, notAMacroName}

func (a *app) complain(c complaint, pairs ...string) error {
	return errors.New(parser.Fill(a.translate(string(c)), pairs...))
}
