package parser

import (
	"io"

	"github.com/paramcat/paramcat/internal/runtime/layout"
)

// WriteHelp writes one group or, for "", the usage and every group.
func (t *table) WriteHelp(w io.Writer, group string, lang Language, width int) error {
	intro := t.Intro
	sections := t.Sections
	if group != "" {
		s := t.section(group)
		if s == nil {
			return t.helpRequest("--help", group)
		}
		intro = nil
		sections = []section{*s}
	}
	texts := t.Chain(lang).all()
	page := newHelpPage(texts, sections, width)
	page.Out = make([]byte, 0, pageBuffer)
	for _, id := range intro {
		page.Paragraph(texts[id])
	}
	for i, s := range sections {
		if i > 0 || len(intro) > 0 {
			page.Verbatim("")
		}
		page.Paragraph(texts[s.Heading])
		for _, id := range s.Rows {
			writeRow(page, texts, id)
			if err := flush(w, page, pageBuffer-roomForRow); err != nil {
				return err
			}
		}
	}
	return flush(w, page, 1)
}

// Help is gathered in one buffer, and written when another row might not fit.
const (
	pageBuffer = 16 << 10
	roomForRow = 1 << 10
)

func flush(w io.Writer, page *layout.Page, least int) error {
	if len(page.Out) < least {
		return nil
	}
	_, err := w.Write(page.Out)
	page.Out = page.Out[:0]
	return err
}

// newHelpPage returns an empty page with its columns set for some sections.
func newHelpPage(texts []layout.Text, sections []section, width int) *layout.Page {
	page := layout.NewPage(width)
	for _, s := range sections {
		for _, id := range s.Rows {
			page.FitColumn(texts[id])
		}
	}
	return page
}

func writeRow(page *layout.Page, texts []layout.Text, id textID) {
	page.Row(texts[id], texts[id+1], texts[id+2])
}

func (t *table) section(group string) *section {
	for i := range t.Sections {
		if t.Sections[i].Group == group {
			return &t.Sections[i]
		}
	}
	return nil
}

func (t *table) groups() []string {
	var names []string
	for _, s := range t.Sections {
		names = append(names, s.Group)
	}
	return names
}
