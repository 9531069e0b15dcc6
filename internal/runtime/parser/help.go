package parser

import (
	"io"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/layout"
)

// WriteHelp writes the help of every documented option in lang, wrapped at width
// terminal cells. A width of 0 means 80, and the least is 10.
func WriteHelp(w io.Writer, lang Language, width int) error {
	return WriteGroupHelp(w, "", lang, width)
}

// WriteGroupHelp is [WriteHelp] for one group, or for one option.
func WriteGroupHelp(w io.Writer, group string, lang Language, width int) error {
	return paramTable.In(root).writeHelp(w, group, usualHost(lang), width)
}

// writeHelp writes one group, one option or, for "", the usage and every group.
func (in scope) writeHelp(w io.Writer, group string, h *host, width int) error {
	n := *in.node()
	notes := ""
	switch s := in.documented(group); {
	case group == "":
	case slices.Contains(n.Groups(), group):
		n = node{Sections: slices.DeleteFunc(slices.Clone(n.Sections), func(s section) bool { return s.Group != group })}
	case s == nil:
		return in.helpRequest("--help", group)
	default:
		n = node{Sections: []section{{Rows: []Option{s.Option}}}}
		notes = in.Options[s.Option].Notes
	}
	locales := in.Chain(h.language)
	page := locales.newPage(n.Sections, width)
	for i, english := range n.Intro {
		text := locales.phrase(english)
		if i == 0 && h.name != "" {
			writeRenamed(page, text, n.Program, h.calling(&n))
			continue
		}
		writeLines(page, text)
	}
	for _, s := range n.Sections {
		page.StartBlock()
		page.Paragraph(measured(locales.phrase(s.Heading)))
		for _, id := range s.Rows {
			page.Row(locales.Row(id))
		}
	}
	if notes != "" {
		page.StartBlock()
		page.Paragraph(measured(locales.phrase(notes)))
	}
	//paramcat:only sections
	for _, s := range n.Outro {
		page.StartBlock()
		page.Paragraph(measured(locales.phrase(s.Heading)))
		writeLines(page, locales.phrase(s.Text))
	}
	_, err := w.Write(page.Out)
	return err
}

// documented takes an option's name or one of its spellings, with or without dashes. It returns nil if help has none.
func (in scope) documented(topic string) *spelling {
	s := in.Find(in.wayToType(topic))
	if s == nil || s.Option < 0 || in.Options[s.Option].Hidden {
		return nil
	}
	return s
}

func writeLines(page *layout.Page, text string) {
	for _, line := range strings.Split(text, "\n") {
		if line == "" || line[0] == ' ' {
			page.Verbatim(line)
		} else {
			page.Paragraph(measured(line))
		}
	}
}

// writeRenamed does not wrap the usage lines, since they were measured with the old name.
func writeRenamed(page *layout.Page, usages, old, name string) {
	for _, line := range strings.Split(usages, "\n") {
		line = measured(line).Chars + " "
		page.Verbatim(strings.TrimSuffix(strings.Replace(line, old+" ", name+" ", 1), " "))
	}
}

// newPage returns an empty page with its columns set for some sections.
func (c chain) newPage(sections []section, width int) *layout.Page {
	page := layout.NewPage(width)
	size := 0
	for _, s := range sections {
		for _, id := range s.Rows {
			usage, help, details := c.Row(id)
			page.FitColumn(usage)
			size += len(usage.Chars) + len(help.Chars) + len(details.Chars)
		}
	}
	page.Out = make([]byte, 0, 2*size) // the indents take about as much again
	return page
}

func (n *node) Groups() (names []string) {
	for _, s := range n.Sections {
		if !slices.Contains(names, s.Group) {
			names = append(names, s.Group)
		}
	}
	return names
}
