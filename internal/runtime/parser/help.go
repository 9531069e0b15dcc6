package parser

import (
	"io"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/layout"
)

// writeHelp writes one group or, for "", the usage and every group.
func (t *table) writeHelp(w io.Writer, group string, lang Language, width int) error {
	intro := t.Intro
	sections := t.Sections
	//paramcat:only commands
	sections = append(slices.Clip(sections), t.inheritedSections()...)
	if group != "" {
		i := slices.Index(t.groups(), group)
		if i < 0 {
			return t.helpRequest("--help", group)
		}
		intro = nil
		sections = sections[i : i+1]
	}
	locales := t.chain(lang)
	page := locales.newPage(sections, width)
	for _, english := range intro {
		writeLines(page, locales.phrase(english))
	}
	for _, s := range sections {
		page.StartBlock()
		page.Paragraph(measured(locales.phrase(s.Heading)))
		for _, id := range s.Rows {
			page.Row(locales.row(id))
		}
	}
	//paramcat:only sections
	for i := 0; group == "" && i < len(t.Outro); i++ {
		page.StartBlock()
		page.Paragraph(measured(locales.phrase(t.Outro[i].Heading)))
		writeLines(page, locales.phrase(t.Outro[i].Text))
	}
	_, err := w.Write(page.Out)
	return err
}

func writeLines(page *layout.Page, text string) {
	for _, line := range strings.Split(text, "\n") {
		//paramcat:only lines
		if line == "" || line[0] == ' ' {
			page.Verbatim(line)
			continue
		}
		page.Paragraph(measured(line))
	}
}

// newPage returns an empty page with its columns set for some sections.
func (c chain) newPage(sections []section, width int) *layout.Page {
	page := layout.NewPage(width)
	size := 0
	for _, s := range sections {
		for _, id := range s.Rows {
			usage, help, details := c.row(id)
			page.FitColumn(usage)
			size += len(usage.Chars) + len(help.Chars) + len(details.Chars)
		}
	}
	page.Out = make([]byte, 0, 2*size) // the indents take about as much again
	return page
}

func (t *table) groups() []string {
	var names []string
	for _, s := range t.Sections {
		names = append(names, s.Group)
	}
	return names
}
