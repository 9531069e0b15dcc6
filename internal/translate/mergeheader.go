package translate

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/plural"
	"github.com/paramcat/paramcat/internal/po"
)

// savedFields are set by an editor whenever it saves, so a clash in one loses no work.
var savedFields = []string{"last-translator", "po-revision-date", "pot-creation-date", "x-generator"}

// mergeHeader merges all that is not an entry: the header's fields, its
// comments, and the comments at the end of the file.
func (m *merger) mergeHeader() {
	file := m.ours.File
	ours := file.Header()
	theirs := m.theirs.File.Header()
	base := m.base.File.Header()
	fields, lost := m.mergeNamed(splitField, ours.Lines(), m.sharedFields(theirs), m.sharedFields(base))

	merged := ours
	merged.Comments = m.mergeRemarks(ours.Comments, theirs.Comments, base.Comments)
	merged.Comments = lists.Union(merged.Comments, m.fieldSuggestions(lost))
	merged.Fuzzy = changed(ours.Fuzzy, theirs.Fuzzy && m.hasBase, base.Fuzzy)
	if !slices.Equal(fields, ours.Lines()) {
		merged.Text = strings.Join(fields, "\n") + "\n"
	}
	if merged.Text != ours.Text || merged.Fuzzy != ours.Fuzzy || !slices.Equal(merged.Comments, ours.Comments) {
		m.misfits = m.ours.setHeader(merged)
		m.Report.note(Surrounded, "the header")
	}

	if trailer := m.mergeRemarks(file.Trailer(), m.theirs.File.Trailer(), m.base.File.Trailer()); !slices.Equal(trailer, file.Trailer()) {
		file.SetTrailer(trailer)
		m.Report.note(Surrounded, "the comments at the end")
	}
}

func splitField(line string) (name, value string) {
	name, value, _ = strings.Cut(line, ":")
	return strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value)
}

// sharedFields returns the header fields to merge. It leaves out the Content- fields
// and, for a mailed file, the Language that an editor wrote and a broken rule.
func (m *merger) sharedFields(h po.Header) []string {
	return slices.DeleteFunc(h.Lines(), func(line string) bool {
		name, value := splitField(line)
		if strings.EqualFold(name, po.RuleField) && !m.branches {
			_, err := plural.Parse(value)
			return err != nil
		}
		return strings.HasPrefix(name, "content-") || name == "language" && !m.branches
	})
}

// fieldSuggestions keeps their side of each field that both sides changed.
func (m *merger) fieldSuggestions(lost []string) []string {
	var comments []string
	for _, line := range lost {
		if name, _ := splitField(line); m.hasBase && !slices.Contains(savedFields, name) {
			comments = append(comments, suggestionPrefix+po.Escape(line))
		}
	}
	return comments
}
