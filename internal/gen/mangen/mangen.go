// Package mangen generates a man page in every language.
package mangen

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/measure"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/runtime"
	"github.com/paramcat/paramcat/internal/translate"
)

// Generate returns a page in English and one for each language, as in
// de/man1/NAME.1. A whole program is in section 1, and a list of parameters in
// section 7. The name may be "", for the default.
func Generate(m *gen.Model, name string) (gen.Files, error) {
	section := "7"
	if program := m.Catalog.Program; program != nil {
		section = "1"
		name = cmp.Or(name, program.Name)
	}
	name = cmp.Or(name, "params")
	files := gen.Files{}
	for _, l := range m.Table.Locales {
		p := page{Reader: m.Reader(runtime.ParseLanguage(l.Name))}
		p.write(name, section)
		files[path.Join(l.Name, "man"+section, name+"."+section)] = p.out.String()
	}
	return files, nil
}

type page struct {
	gen.Reader
	out strings.Builder
}

func (p *page) write(name, section string) {
	fmt.Fprintf(&p.out, ".\\\" -*- coding: UTF-8 -*-\n.\\\" %s\n", gen.Marker)
	// Hyphenation would split option names, and justifying stretches them apart.
	fmt.Fprintf(&p.out, ".TH %s %s \"\"\n.nh\n.ad l\n", escape(strings.ToUpper(name)), section)
	p.heading(messages.ManName)
	if program := p.Catalog.Program; program != nil {
		p.writeProgram(name, program)
		return
	}
	p.line(name + " - " + p.Phrase(messages.Summary))
	p.heading(messages.ManDescription)
	for i, s := range p.Table.Sections {
		if i > 0 {
			p.out.WriteString(".PP\n")
		}
		p.out.WriteString(textLine(p.Text(s.Heading)))
		p.writeRows(s)
	}
}

func (p *page) writeProgram(name string, program *catalog.Program) {
	summary := cmp.Or(p.Own(translate.SummaryText(program)), name)
	p.line(name + " - " + firstSentence(summary))
	p.heading(messages.ManSynopsis)
	fmt.Fprintf(&p.out, ".B %s\n", escape(program.Name))
	p.line(p.Own(translate.UsageText(program)))
	p.heading(messages.ManDescription)
	p.line(summary)
	p.heading(messages.ManOptions)
	for _, s := range p.Table.Sections {
		if s.Group != catalog.OptionsGroup {
			fmt.Fprintf(&p.out, ".SS \"%s\"\n", escape(gen.WithoutColon(p.Text(s.Heading).Chars)))
		}
		p.writeRows(s)
	}
	p.heading(messages.ManEnvironment)
	p.out.WriteString(".TP\n.B LANGUAGE, LC_ALL, LC_MESSAGES, LANG\n")
	p.line(p.Phrase(messages.ManLanguage))
}

// firstSentence leaves the period off, as a NAME line does.
func firstSentence(text string) string {
	for _, end := range []string{". ", "。"} {
		text, _, _ = strings.Cut(text, end)
	}
	return strings.TrimSuffix(text, ".")
}

func (p *page) heading(m messages.Message) { fmt.Fprintf(&p.out, ".SH \"%s\"\n", escape(p.Phrase(m))) }

func (p *page) line(text string) { p.out.WriteString(textLine(measure.Line(text))) }

func (p *page) writeRows(s runtime.Section) {
	for _, first := range s.Rows {
		row := p.Row(first)
		fmt.Fprintf(&p.out, ".TP\n.B %s\n%s", escape(row.Usage.Chars), textLine(row.Help))
		if row.Help.Chars != "" && row.Details.Chars != "" {
			p.out.WriteString(".br\n")
		}
		p.out.WriteString(textLine(row.Details))
	}
}
