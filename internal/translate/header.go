package translate

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// CompleteHeader adds the fields that editors and "msgfmt -c" expect, and
// leaves those that are filled in.
func (s *Sheet) CompleteHeader(project string) {
	lang := s.template.lang
	type field struct{ name, value string }
	fields := []field{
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
		fields = append(fields, field{po.RuleField, rule})
	}
	h := s.File.Header()
	for _, field := range fields {
		if !h.Has(field.name) || h.Get(field.name) == "" && field.value != "" {
			h.Set(field.name, field.value)
		}
	}
	s.setHeader(h)
}

// LastTranslator returns the name in a header, without its address, or "".
func LastTranslator(h po.Header) string {
	name, _, _ := strings.Cut(h.Get("Last-Translator"), "<")
	name = prose.Reflow(name)
	if name == "FULL NAME" || name == "Automatically generated" {
		return ""
	}
	return name
}

// creditFor returns whom to credit for a file's translations, or "".
func creditFor(h po.Header) string {
	name := LastTranslator(h)
	if project := prose.Reflow(h.Get("Project-Id-Version")); name != "" && project != "" {
		return name + ", for " + project
	}
	return name
}

// creditInHeader copies the copyright and author lines of another header.
func creditInHeader(f *po.File, from po.Header) {
	lines := slices.Clip(from.Comments)
	if !strings.Contains(strings.Join(lines, "\n"), LastTranslator(from)) {
		lines = append(lines, prose.Reflow(from.Get("Last-Translator")))
	}
	h := f.Header()
	h.Comments = lists.Union(h.Comments, lines)
	for _, field := range []string{"Last-Translator", "Language-Team"} {
		if h.Get(field) == "" && from.Get(field) != "" {
			h.Set(field, from.Get(field))
		}
	}
	f.SetHeader(h)
}
