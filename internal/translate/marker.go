package translate

import (
	"path"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/po"
)

// A marker is the extracted comment "paramcat: NAME (NOTE)". It makes an entry
// paramcat's, and records whose help the entry was when the help changes.
type marker struct {
	name, note string
}

const (
	markerPrefix  = "paramcat:"
	messagePrefix = "message:" // sets messages apart from parameters
)

func (m marker) String() string { return markerPrefix + " " + m.name + " (" + m.note + ")" }

// splitMarkers returns the names in an entry's extracted comments, and the
// comments that are not markers. Some editors wrap comments, even at a hyphen.
func splitMarkers(extracted []string) (names, others []string) {
	for i := 0; i < len(extracted); i++ {
		text, marked := strings.CutPrefix(strings.TrimSpace(extracted[i]), markerPrefix)
		if !marked {
			others = append(others, extracted[i])
			continue
		}
		name, _, named := strings.Cut(text, "(")
		for !strings.HasSuffix(text, ")") && i+1 < len(extracted) && !strings.HasPrefix(extracted[i+1], markerPrefix) {
			i++
			if text = strings.TrimSpace(extracted[i]); !named {
				var more string
				more, _, named = strings.Cut(text, "(")
				name += more
			}
		}
		names = append(names, strings.TrimSpace(name))
	}
	return names, others
}

// label gives a message the unit's markers, references and flags.
func (t *Template) label(m *po.Message, u *unit) {
	_, extracted := splitMarkers(m.Extracted)
	for _, mark := range u.markers {
		extracted = append(extracted, mark.String())
	}
	if !sameButForWrapping(m.Extracted, extracted) {
		m.Extracted = extracted
	}
	if references := union(t.foreignReferences(m), u.references); !sameButForWrapping(m.References, references) {
		m.References = references
	}
	m.Flags = union(m.Flags, u.flags)
}

// foreignReferences returns the places outside the project's sources that use
// a message too. They have line numbers, which paramcat's never do.
func (t *Template) foreignReferences(m *po.Message) []string {
	var foreign []string
	for _, reference := range m.References {
		colon := strings.LastIndexByte(reference, ':')
		if colon > 0 && strings.Trim(reference[colon+1:], "0123456789") == "" && !slices.Contains(t.sources, path.Base(reference[:colon])) {
			foreign = append(foreign, reference)
		}
	}
	return foreign
}

func sameButForWrapping(a, b []string) bool {
	squeeze := func(lines []string) string { return strings.ReplaceAll(strings.Join(lines, ""), " ", "") }
	return slices.Equal(a, b) || squeeze(a) == squeeze(b)
}
