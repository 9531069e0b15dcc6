package catalog

import (
	"strings"

	"github.com/paramcat/paramcat/catalog/diag"
)

// A Section is prose that follows the options, in help and in the man page. A blank
// line in its text parts paragraphs, and an indented line is kept as it is.
type Section struct {
	Place
	Heading string `json:"heading"` // may be empty
	Text    string `json:"text"`
	Advice  string `json:"translators,omitempty"`
}

func (v *validator) checkSection(s *Section) {
	v.checkPlace(s.Place)
	v.checkTexts(s.Pos, "the section", s.Heading, s.Text, s.Advice)
	if strings.TrimSpace(s.Text) == "" {
		v.problems.Add(diag.Errorf(s.Pos, "a section needs a text"))
	}
}
