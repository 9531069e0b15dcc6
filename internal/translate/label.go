package translate

import (
	"crypto/sha256"
	"encoding/hex"
	"path"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// A label is what an entry's extracted comments ("#.") say.
type label struct {
	markers []marker
	advice  []string // from the sources
	stamp   string   // see [stampOf]
	others  []string // not paramcat's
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
func readLabel(extracted []string) label {
	var l label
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
			l.stamp = strings.TrimSpace(line[len(stampPrefix):])
		default:
			l.others = append(l.others, extracted[0])
		}
		extracted = extracted[size:]
	}
	return l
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

func (l label) lines() []string {
	lines := slices.Concat(l.others, l.advice)
	for _, m := range l.markers {
		lines = append(lines, m.String())
	}
	if l.stamp != "" {
		lines = append(lines, stampPrefix+" "+l.stamp)
	}
	return lines
}

// stampOf returns the stamp for a draft whose English has just changed. It has
// two jobs.
//
// If the text is the one that was approved for the "#|" English, the stamp says
// so. An edited draft then no longer matches its stamp.
//
// Also, the stamp is the line above the fuzzy flag, and changes with the
// English. So git sees a conflict if another branch removes that flag.
func stampOf(m po.Message, approved bool) string {
	if !approved {
		return fingerprint(m.ID)
	}
	return fingerprint(m.ID, m.Previous.ID, prose.Reflow(strings.Join(m.Texts(), "\x00")))
}

func fingerprint(texts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(texts, "\x00")))
	return hex.EncodeToString(sum[:4])
}

// labelled returns a message with the comments and flags that a unit asks for.
func (t *Template) labelled(m po.Message, u *unit, stamp string) po.Message {
	l := label{markers: u.markers, advice: u.advice, stamp: stamp, others: readLabel(m.Extracted).others}
	if extracted := l.lines(); !sameButForWrapping(m.Extracted, extracted) {
		m.Extracted = extracted
	}
	references := t.foreignReferences(m)
	// A draft gets no references, so that its stamp stays on the line above the fuzzy flag.
	if stamp == "" {
		references = union(references, u.references)
	}
	if !sameButForWrapping(m.References, references) {
		m.References = references
	}
	if u.isMessage && strings.Contains(u.key.ID, "{") {
		m.Flags = union(m.Flags, []string{"python-brace-format"}) // editors then check the placeholders
	}
	return m
}

// foreignReferences returns the places outside the project's sources that use
// a message too. Such references have line numbers, which paramcat's never do.
func (t *Template) foreignReferences(m po.Message) []string {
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
