package translate

import (
	"path"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/prose"
)

// A label is what an entry's extracted comments ("#.") say.
type label struct {
	markers []marker
	advice  []string // from the sources
	others  []string // not paramcat's
	lines   []string // all three, as the file wraps them
}

// A marker is the comment "paramcat: NAME (NOTE)". It makes an entry
// paramcat's, and records whose text the entry was when the text changes.
type marker struct {
	name, note string
}

const (
	markerPrefix = "paramcat:"
	stampPrefix  = "paramcat-review:"
	advicePrefix = "TRANSLATORS:"
)

func (m marker) String() string { return markerPrefix + " " + m.name + " (" + m.note + ")" }

// readLabel joins lines again, since some editors wrap comments, even at a hyphen.
func readLabel(extracted []string) (l label, stamp string) {
	for len(extracted) > 0 {
		line := strings.TrimSpace(extracted[0])
		size := 1
		switch {
		case strings.HasPrefix(line, markerPrefix):
			size = wrappedLines(extracted, func(line string) bool { return strings.HasSuffix(line, ")") })
			l.markers = append(l.markers, readMarker(strings.Join(extracted[:size], "\n")))
		case strings.HasPrefix(line, advicePrefix):
			size = wrappedLines(extracted, func(string) bool { return false })
			l.advice = append(l.advice, prose.Reflow(strings.Join(extracted[:size], " ")))
		case strings.HasPrefix(line, stampPrefix):
			stamp = strings.TrimSpace(line[len(stampPrefix):])
			extracted = extracted[1:]
			continue
		default:
			l.others = append(l.others, extracted[0])
		}
		l.lines = append(l.lines, extracted[:size]...)
		extracted = extracted[size:]
	}
	return l, stamp
}

// wrappedLines counts the lines of the first comment.
func wrappedLines(lines []string, isLast func(string) bool) int {
	startsComment := func(line string) bool {
		return strings.HasPrefix(line, markerPrefix) || strings.HasPrefix(line, stampPrefix) || strings.HasPrefix(line, advicePrefix)
	}
	count := 1
	for count < len(lines) && !isLast(strings.TrimSpace(lines[count-1])) && !startsComment(lines[count]) {
		count++
	}
	return count
}

func readMarker(text string) marker {
	name, note, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(text), markerPrefix), "(")
	return marker{name: strings.Join(strings.Fields(name), ""), note: prose.Reflow(strings.TrimSuffix(note, ")"))}
}

// relabel writes the lines again, unless they would differ only in their wrapping.
func (l *label) relabel(markers []marker, advice []string) {
	l.markers = markers
	l.advice = advice
	lines := slices.Concat(l.others, advice, lists.Map(markers, marker.String))
	if !sameButForWrapping(l.lines, lines) {
		l.lines = lines
	}
}

func (l *label) withStamp(stamp string) []string {
	if stamp == "" {
		return l.lines
	}
	return append(slices.Clip(l.lines), stampPrefix+" "+stamp)
}

// labelled returns an entry with the comments and flags that a unit asks for.
func (t *Template) labelled(e Entry, u *unit) Entry {
	e.relabel(u.markers, u.advice)
	references := t.foreignReferences(&e)
	// A draft gets no references, so that its stamp stays on the line above the fuzzy flag.
	if e.stamp == "" {
		references = lists.Union(references, u.references)
	}
	if !sameButForWrapping(e.references, references) {
		e.references = references
	}
	if u.isMessage && strings.Contains(u.ID+u.Plural, "{") {
		e.flags = lists.Union(e.flags, []string{"python-brace-format"}) // editors then check the placeholders
	}
	return e
}

// foreignReferences returns the places outside the project's sources that use
// a message too. Such references have line numbers, which paramcat's never do.
func (t *Template) foreignReferences(e *Entry) []string {
	return lists.Filter(e.references, func(reference string) bool {
		colon := strings.LastIndexByte(reference, ':')
		return colon > 0 && strings.Trim(reference[colon+1:], "0123456789") == "" && !slices.Contains(t.sources, path.Base(reference[:colon]))
	})
}

func sameButForWrapping(a, b []string) bool {
	squeeze := func(lines []string) string { return strings.ReplaceAll(strings.Join(lines, ""), " ", "") }
	return slices.Equal(a, b) || squeeze(a) == squeeze(b)
}
