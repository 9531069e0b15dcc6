package translate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// CompleteHeader adds the fields that editors and "msgfmt -c" expect, and
// leaves those that are filled in. The language of a template is "".
func CompleteHeader(f *po.File, project string, lang locale.Tag) {
	h := f.Header()
	fields := [][2]string{
		{"Project-Id-Version", project},
		{"PO-Revision-Date", ""}, // a timestamp would show in every diff
		{"Last-Translator", ""},
		{"Language-Team", ""},
		{"Language", string(lang)},
		{"MIME-Version", "1.0"},
		{"Content-Type", po.UTF8ContentType},
		{"Content-Transfer-Encoding", "8bit"},
	}
	if rule := lang.PluralForms(); rule != "" {
		fields = append(fields, [2]string{"Plural-Forms", rule})
	}
	for _, field := range fields {
		if !h.Has(field[0]) || h.Get(field[0]) == "" && field[1] != "" {
			h.Set(field[0], field[1])
		}
	}
	f.SetHeader(h)
}

// creditPrefix starts the comment that says whose work an imported entry is.
const creditPrefix = "Credit: "

// Credit returns who is known to have translated an entry, or "".
func Credit(e *po.Entry) string {
	for _, comment := range slices.Backward(e.Message().Comments) {
		if name, found := strings.CutPrefix(comment, creditPrefix); found {
			return name
		}
	}
	return ""
}

// LastTranslator returns the name in a header, without its address, or "".
func LastTranslator(h po.Header) string {
	name, _, _ := strings.Cut(h.Get("Last-Translator"), "<")
	if name = prose.Reflow(name); name == "FULL NAME" || name == "Automatically generated" {
		return ""
	}
	return name
}

// credited adds the offer's translator to comments that name nobody yet.
func (o *Offer) credited(comments []string) []string {
	if o.creditLine == "" || slices.ContainsFunc(comments, func(c string) bool { return strings.HasPrefix(c, creditPrefix) }) {
		return comments
	}
	return append(slices.Clip(comments), o.creditLine)
}

// gave reports whether a message's translation was first taken from this offer.
func (o *Offer) gave(m po.Message) bool {
	return o.creditLine != "" && slices.Contains(m.Comments, o.creditLine)
}

func creditLine(h po.Header) string {
	name := LastTranslator(h)
	if name == "" {
		return ""
	}
	if project := prose.Reflow(h.Get("Project-Id-Version")); project != "" {
		name += ", for " + project
	}
	return creditPrefix + name
}

// credit copies the copyright and author lines of the offer's header.
func (o *Offer) credit(f *po.File) {
	h := f.Header()
	lines := slices.Clip(o.Header.Comments)
	if name := LastTranslator(o.Header); !strings.Contains(strings.Join(lines, "\n"), name) {
		lines = append(lines, prose.Reflow(o.Header.Get("Last-Translator")))
	}
	h.Comments = union(h.Comments, lines)
	for _, field := range []string{"Last-Translator", "Language-Team"} {
		if value := cmp.Or(h.Get(field), o.Header.Get(field)); value != h.Get(field) {
			h.Set(field, value)
		}
	}
	f.SetHeader(h)
}
