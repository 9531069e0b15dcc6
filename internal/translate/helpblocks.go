package translate

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/paramcat/paramcat/internal/helptext"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
)

// A harvest is what a GNU program's catalog has for a template. Such a catalog has
// whole lines of help, with one or several options in an entry.
type harvest struct {
	*Template
	finds   map[po.Key]find
	votes   map[string]map[string]int // for each word such as FILE, how often each translation is used
	pieces  map[string]string         // prose, by its English on one line
	sizes   []int                     // of those pieces, the longest first
	garbled map[*unit]bool
}

// A find is a translation, and how much of its entry is about our program.
type find struct {
	text string
	fit  float64
}

// harvest returns an entry for each text that is inside the file's, and the names of
// those whose rows could not be paired.
func (t *Template) harvest(f *po.File) (entries []*po.Entry, garbled []string) {
	h := &harvest{t, make(map[po.Key]find), make(map[string]map[string]int), make(map[string]string), nil, make(map[*unit]bool)}
	if !t.mayHaveGNUHelp() {
		return nil, nil
	}
	for _, e := range f.Entries {
		if t.mayHarvest(e) {
			h.read(e)
		}
	}
	for english := range h.pieces {
		h.sizes = append(h.sizes, len(english))
	}
	slices.SortFunc(h.sizes, func(a, b int) int { return b - a })
	h.sizes = slices.Compact(h.sizes)
	for _, u := range t.units {
		if text := h.translationOf(u); text != "" {
			entries = append(entries, po.NewEntry(po.Message{English: po.English{Key: u.Key}, Forms: po.Forms{text}}))
		} else if h.garbled[u] {
			garbled = append(garbled, u.name())
		}
	}
	return entries, garbled
}

// mayHaveGNUHelp spares a catalog of parameters, or of GCC's options, the search.
func (t *Template) mayHaveGNUHelp() bool { return t.program != "" }

func (t *Template) mayHarvest(e *po.Entry) bool {
	isPlain := t.mayHaveGNUHelp() && e.Live() && !e.HasContext && e.Plural == ""
	return isPlain && (strings.HasSuffix(e.ID, "\n") || strings.HasPrefix(strings.TrimSpace(e.ID), "-"))
}

func (h *harvest) translationOf(u *unit) string {
	if found, exists := h.finds[u.Key]; exists {
		return found.text
	}
	if votes := h.votes[u.ID]; votes != nil && !u.isHelp {
		return slices.MaxFunc(slices.Sorted(maps.Keys(votes)), func(a, b string) int { return cmp.Compare(votes[a], votes[b]) })
	}
	if u.isHelp || u.isMessage {
		return ""
	}
	return h.assembled(u.ID)
}

func (h *harvest) note(key po.Key, text string, fit float64) {
	if old, exists := h.finds[key]; !exists || fit > old.fit {
		h.finds[key] = find{text, fit}
	}
}

func (h *harvest) read(e *po.Entry) {
	english := helptext.Split(e.ID)
	translated := helptext.Split(e.Forms[0])
	isRow := func(b helptext.Block) bool { return b.Terms != nil }
	isProse := func(b helptext.Block) bool { return b.Terms == nil }
	h.readRows(slices.DeleteFunc(slices.Clone(english), isProse), slices.DeleteFunc(slices.Clone(translated), isProse))
	english = slices.DeleteFunc(english, isRow)
	translated = slices.DeleteFunc(translated, isRow)
	for i := 0; i < len(english) && len(english) == len(translated); i++ {
		h.readProse(english[i].Text, translated[i].Text)
	}
}

var directive = regexp.MustCompile(`%(\d+\$)?[lz]*[sdu]`)

// unitOf returns the unit whose English a row has, if one of its options is spelt as the row is.
func (h *harvest) unitOf(row helptext.Block) *unit {
	for _, help := range []string{row.Text, strings.ReplaceAll(row.Text, "%%", "%")} {
		for _, u := range h.withGist(help) {
			if slices.ContainsFunc(row.Terms, func(t helptext.Term) bool { return h.byFlag[t.Flag] == u }) {
				return u
			}
		}
	}
	return nil
}

func (h *harvest) readRows(english, translated []helptext.Block) {
	ours := slices.DeleteFunc(slices.Clone(english), func(row helptext.Block) bool { return h.unitOf(row) == nil })
	fit := float64(len(ours)) / float64(len(english)+1)
	pairer := newRowPairer(english, translated)
	for _, row := range english {
		u := h.unitOf(row)
		partner, isPaired := pairer.partnerOf(row)
		switch {
		case u == nil && directive.MatchString(row.Text):
			h.garbled[h.byFlag[row.Terms[0].Flag]] = true
		case u == nil && isPaired:
			h.readBuiltIn(row, partner)
		case u == nil:
		case !isPaired || !slices.Equal(directive.FindAllString(row.Text, -1), directive.FindAllString(partner.Text, -1)):
			h.garbled[u] = true
		default:
			if !strings.Contains(u.ID, "%%") {
				partner.Text = strings.ReplaceAll(partner.Text, "%%", "%")
			}
			h.note(u.Key, partner.Text, fit)
			h.readValues(row, partner)
		}
	}
}

// readBuiltIn takes the rows that every GNU program has, for the parser's own.
func (h *harvest) readBuiltIn(row, partner helptext.Block) {
	for flag, m := range map[string]messages.Message{"--help": messages.ShowHelp, "--version": messages.ShowVersion} {
		if row.Flags() == flag && strings.Contains(row.Text, flag[len("--"):]) && !strings.ContainsAny(partner.Text, "{}%") {
			h.note(ParserText(m).Key, partner.Text, 0)
		}
	}
}

func (h *harvest) readValues(row, partner helptext.Block) {
	for _, t := range row.Terms {
		i := slices.IndexFunc(partner.Terms, func(other helptext.Term) bool { return other.Flag == t.Flag })
		if t.Value == "" || i < 0 || partner.Terms[i].Value == "" {
			continue
		}
		if h.votes[t.Value] == nil {
			h.votes[t.Value] = make(map[string]int)
		}
		h.votes[t.Value][partner.Terms[i].Value]++
	}
}

func (h *harvest) readProse(english, translated string) {
	if _, usages, rest := helptext.CutUsages(english); usages != nil {
		lines := strings.Split(translated, "\n")
		end := max(len(lines)-len(slices.Collect(strings.Lines(rest))), 0)
		h.readUsages(usages, strings.Join(lines[:end], "\n"))
		english = rest
		translated = strings.Join(lines[end:], "\n")
	}
	fill := strings.NewReplacer("%s", h.program, "%%", "%").Replace
	h.addPiece(english, translated)
	english = fill(english)
	translated = fill(translated)
	h.addPiece(english, translated)
	if before, heading := helptext.CutHeading(english); heading != "" && before != "" {
		start := strings.LastIndexByte(translated, '\n') + 1
		h.addPiece(before, strings.TrimSuffix(translated[:start], "\n"))
		h.addPiece(heading, translated[start:])
	}
	if title, after := helptext.CutTitle(english); title != "" {
		first, others, _ := strings.Cut(translated, "\n")
		h.addPiece(title, first)
		h.addPiece(after, others)
	}
}

var nameInUsage = regexp.MustCompile(`%(?:\d\$)?s`)

// readUsages takes the word for "Usage" too.
func (h *harvest) readUsages(english []string, translated string) {
	parts := nameInUsage.Split(strings.ReplaceAll(translated, " "+h.program+" ", " %s "), -1)
	u := h.byKey[po.In("", strings.Join(english, "\n"))]
	if u == nil || len(parts) != len(english)+1 {
		return
	}
	var usages []string
	for i, part := range parts[1:] {
		if i < len(english)-1 { // the next line's "or:" ends it
			part = part[:max(strings.LastIndexByte(part, '\n'), 0)]
		}
		usages = append(usages, prose.Reflow(part))
	}
	h.note(u.Key, strings.Join(usages, "\n"), 0)
	if label := strings.TrimSpace(parts[0]); label != "" && !strings.ContainsAny(label, "{}\n") {
		h.note(ParserText(messages.Usage).Key, label+" {usage}", 0)
	}
}

func (h *harvest) addPiece(english, translated string) {
	if key := prose.Reflow(english); key != "" && translated != "" && h.pieces[key] == "" {
		h.pieces[key] = translated
	}
}

// firstPiece returns the longest piece that some English starts with, or "".
func (h *harvest) firstPiece(english string) string {
	for _, size := range h.sizes {
		endsAWord := size == len(english) || size < len(english) && english[size] == ' '
		if endsAWord && h.pieces[english[:size]] != "" {
			return english[:size]
		}
	}
	return ""
}

// assembled returns the translation of prose that is made of whole pieces, or "".
func (h *harvest) assembled(english string) string {
	var paragraphs []string
	for paragraph := range strings.SplitSeq(english, "\n\n") {
		var pieces []string
		for rest := prose.Reflow(paragraph); rest != ""; {
			piece := h.firstPiece(rest)
			if piece == "" {
				return ""
			}
			pieces = append(pieces, h.pieces[piece])
			rest = strings.TrimPrefix(rest[len(piece):], " ")
		}
		paragraphs = append(paragraphs, strings.Join(pieces, "\n"))
	}
	text := strings.Join(paragraphs, "\n\n")
	if !slices.ContainsFunc(prose.Lines(english), prose.IsVerbatim) {
		return helptext.Unwrap(text)
	}
	return text
}
