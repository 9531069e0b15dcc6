// Package mangen generates a man page in every language.
package mangen

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/measure"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/translate"
)

// Options is what the pages need besides the model.
type Options struct {
	Name string    // "" for the default
	Date time.Time // zero for none
}

// Path returns where the English page goes. A whole program is in section 1, and
// a list of parameters in section 7.
func (o Options) Path(m *gen.Model) string {
	name, section := o.title(m)
	return path.Join("man"+section, name+"."+section)
}

func (o Options) title(m *gen.Model) (name, section string) {
	if program := m.Catalog.Program; program != nil {
		return cmp.Or(o.Name, program.Name), "1"
	}
	return cmp.Or(o.Name, "params"), "7"
}

// Generate returns the pages in English, and one such as de/man1/NAME.1 for each
// language in which it would be different. A command's page is such as NAME-remote-add.1.
func Generate(m *gen.Model, o Options) gen.Files {
	files := gen.Files{}
	name, _ := o.title(m)
	for _, n := range m.Nodes {
		if n.IsHidden() {
			continue
		}
		o.Name = pageName(name, n)
		for _, l := range m.Table.Locales {
			p := page{Reader: m.Reader(parser.ParseLanguage(l.Name)), node: n, rootName: name}
			p.write(o)
			if p.out.String() == files[o.Path(m)] {
				continue
			}
			for _, notice := range m.Copyrights([]parser.Locale{l}) {
				p.out.WriteString(`.\" ` + strings.TrimRight(notice, `\`) + "\n")
			}
			files[path.Join(l.Name, o.Path(m))] = p.out.String()
		}
	}
	return files
}

// pageName tells "a b" from "a-b" as their constants do.
func pageName(rootName string, n *gen.Node) string {
	return strings.TrimSuffix(rootName+"-"+n.Words, "-")
}

var titleLine = regexp.MustCompile(`(?m)^\.TH \S+ \S+ "(.*)"`)

// DateOf returns the date of a generated page, or zero.
func DateOf(page string) time.Time {
	match := titleLine.FindStringSubmatch(page)
	if match == nil {
		return time.Time{}
	}
	date, _ := time.Parse(time.DateOnly, match[1]) // it may have none
	return date
}

type page struct {
	gen.Reader
	node     *gen.Node
	rootName string
	out      strings.Builder
}

func (p *page) write(o Options) {
	name, section := o.title(p.Model)
	date := ""
	if !o.Date.IsZero() {
		date = o.Date.Format(time.DateOnly)
	}
	fmt.Fprintf(&p.out, ".\\\" -*- coding: UTF-8 -*-\n.\\\" %s\n", gen.Marker)
	// Hyphenation would split option names, and justifying stretches them apart.
	fmt.Fprintf(&p.out, ".TH %s %s \"%s\"\n.nh\n.ad l\n", escape(strings.ToUpper(name)), section, date)
	p.heading(messages.ManName)
	if program := p.node.Program; program != nil {
		p.writeProgram(name, program)
		return
	}
	p.nameLine(name, p.Phrase(messages.Summary))
	p.heading(messages.ManDescription)
	for i, s := range p.node.OwnSections {
		if i > 0 {
			p.out.WriteString(".PP\n")
		}
		p.out.WriteString(textLine(p.Text(s.Heading)))
		p.writeRows(s)
	}
	p.continueWith(messages.ManDescription)
	p.continueWith(untitled)
	p.writePresets()
	p.writeOtherSections(messages.ManDescription)
}

func (p *page) writeProgram(name string, program *catalog.Program) {
	summary := cmp.Or(p.Own(translate.SummaryText(program)), name)
	p.nameLine(name, firstSentence(summary, prose.Reflow(program.Summary)))
	p.heading(messages.ManSynopsis)
	for i, usage := range p.Usages(p.node) {
		if i > 0 {
			p.out.WriteString(".br\n")
		}
		fmt.Fprintf(&p.out, ".B %s\n", escape(program.Name))
		p.line(strings.TrimSpace(strings.TrimPrefix(usage, program.Name)))
	}
	p.heading(messages.ManDescription)
	p.line(summary)
	p.continueWith(messages.ManDescription)
	p.writeSections(p.node.OwnSections)
	p.continueWith(untitled)
	p.writePresets()
	p.heading(messages.ManEnvironment)
	p.writeVariables()
	p.out.WriteString(".TP\n.B LANGUAGE, LC_ALL, LC_MESSAGES, LANG\n")
	p.line(p.Phrase(messages.ManLanguage))
	p.continueWith(messages.ManEnvironment)
	p.writeOtherSections(messages.ManDescription, messages.ManEnvironment)
}

// writeSections gives commands and operands headings of their own, and refers to the ancestors for their options.
func (p *page) writeSections(sections []parser.Section) {
	for len(sections) > 0 && !p.node.ListsOptionsIn(sections[0].Group) {
		p.ownHeading(sections[0].Heading)
		p.writeRows(sections[0])
		sections = sections[1:]
	}
	p.heading(messages.ManOptions)
	for i, s := range sections {
		if i > 0 || s.Group != catalog.OptionsGroup {
			fmt.Fprintf(&p.out, ".SS \"%s\"\n", escape(gen.WithoutColon(p.Text(s.Heading).Chars)))
		}
		p.writeRows(s)
	}
	for _, ancestor := range slices.DeleteFunc(p.node.Parent.Lineage(), (*gen.Node).IsHidden) {
		fmt.Fprintf(&p.out, ".PP\n%s.BR %s (1)\n", textLine(measure.Line(p.InheritedHeading(ancestor))), escape(pageName(p.rootName, ancestor)))
	}
}

func (p *page) writeVariables() {
	for _, o := range p.node.Fields {
		if p.Table.Prefix != "" && o.Row.Variable != "" && !o.Undocumented {
			fmt.Fprintf(&p.out, ".TP\n.B %s\n", escape(p.Table.Prefix+o.Row.Variable))
			p.line(parser.Fill(p.Phrase(messages.ManVariable), "option", o.Row.Flag))
		}
	}
}

// nameLine marks no places to break, since apropos would not find a word that has one.
func (p *page) nameLine(name, summary string) {
	p.out.WriteString(strings.ReplaceAll(escape(name+" - "+summary), mayBreak, "") + "\n")
}

func (p *page) heading(m messages.Message) { fmt.Fprintf(&p.out, ".SH \"%s\"\n", escape(p.Phrase(m))) }

// ownHeading makes one of help's headings into the page's.
func (p *page) ownHeading(english string) {
	fmt.Fprintf(&p.out, ".SH \"%s\"\n", escape(strings.ToUpper(gen.WithoutColon(p.Text(english).Chars))))
}

func (p *page) line(text string) { p.out.WriteString(textLine(measure.Line(text))) }

func (p *page) writeRows(s parser.Section) {
	for _, id := range s.Rows {
		row := p.Row(id)
		lines := slices.DeleteFunc([]string{textLine(row.Help), textLine(row.Details), textLine(row.Notes)}, func(line string) bool { return line == "" })
		fmt.Fprintf(&p.out, ".TP\n.B %s\n%s", escape(row.Usage.Chars), strings.Join(lines, ".br\n"))
	}
}

func (p *page) writePresets() {
	for i, preset := range p.node.Presets {
		if i == 0 {
			p.heading(messages.ManPresets)
		}
		fmt.Fprintf(&p.out, ".TP\n.B %s\n", escape(gen.Condition(preset)))
		p.line(preset.Sets.String())
	}
}
