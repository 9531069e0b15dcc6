// Package export writes a catalog, or the difference between two, for people
// and for other tools.
package export

import (
	"fmt"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/tables"
)

// Localized returns a copy of the catalog with the help that a reader sees.
// Help that has no translation stays exactly as the source has it.
func Localized(c *catalog.Catalog, r tables.Reader) *catalog.Catalog {
	localized := &catalog.Catalog{Params: slices.Clone(c.Params)}
	byName := localized.ByName()
	for _, item := range r.Items() {
		if item.Help.Chars != prose.Reflow(item.Param.Help) {
			byName[item.Param.Name].Help = item.Help.Chars
		}
	}
	return localized
}

// Markdown returns a reference page, with a section for each parameter.
func Markdown(r tables.Reader) string {
	var out strings.Builder
	fmt.Fprintf(&out, "# %s\n", markdownText(strings.TrimRight(r.Phrase(messages.Heading), ":： \u00A0")))
	for _, item := range r.Items() {
		fmt.Fprintf(&out, "\n## `%s`\n", item.Param.Name)
		for _, paragraph := range []string{item.Help.Chars, item.Details.Chars} {
			if paragraph != "" {
				fmt.Fprintf(&out, "\n%s\n", markdownText(paragraph))
			}
		}
	}
	return out.String()
}

// markdownText escapes one line, so that CommonMark and GitHub show it as it is.
func markdownText(text string) string {
	// A list or a rule can start only at the first mark after any digits.
	listMark := len(text) - len(strings.TrimLeft(text, "0123456789"))
	var out strings.Builder
	for i, c := range text {
		if strings.ContainsRune("\\`*_[]<>&|~#$", c) || i == listMark && strings.ContainsRune("-+=.)", c) {
			out.WriteByte('\\')
		}
		out.WriteRune(c)
	}
	return out.String()
}
