// Package harvest finds a project's texts inside a GNU program's catalog, which
// has whole lines of help, with one or several options in an entry.
package harvest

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
	"github.com/paramcat/paramcat/internal/translate"
)

// A Harvester knows the texts to look for.
type Harvester struct {
	program string
	texts   []*translate.Text // the first with each key
	byKey   map[po.Key]*translate.Text
	byFlag  map[string]*translate.Text // the help of the option that has it
}

// New returns a harvester. For a catalog with no program, such as GCC's, it finds nothing.
func New(program string, texts []translate.Text) *Harvester {
	h := &Harvester{program: program, byKey: make(map[po.Key]*translate.Text), byFlag: make(map[string]*translate.Text)}
	for i, text := range texts {
		if h.byKey[text.Key] == nil {
			h.byKey[text.Key] = &texts[i]
			h.texts = append(h.texts, &texts[i])
		}
		for flag := range strings.FieldsSeq(text.Flags) {
			h.byFlag[flag] = h.byKey[text.Key]
		}
	}
	return h
}

type harvest struct {
	*Harvester
	finds   map[po.Key]find
	votes   map[string]map[string]int // for each word such as FILE, how often each translation is used
	pieces  map[string]string         // prose, by its English on one line
	sizes   []int                     // of those pieces
	garbled map[*translate.Text]bool
}

// A find is a translation, and how much of its entry is about our program.
type find struct {
	text string
	fit  float64
}

// Read returns an entry for each text that is inside the file's, and the names of
// those whose rows could not be paired.
func (hr *Harvester) Read(f *po.File) (entries []*po.Entry, garbled []string) {
	h := &harvest{hr, make(map[po.Key]find), make(map[string]map[string]int), make(map[string]string), nil, make(map[*translate.Text]bool)}
	for _, e := range f.Entries {
		if hr.MayUse(e) {
			h.read(e)
		}
	}
	slices.Sort(h.sizes)
	h.sizes = slices.Compact(h.sizes)
	for _, wanted := range hr.texts {
		if text := h.translationOf(wanted); text != "" {
			entries = append(entries, po.NewEntry(po.Message{English: po.English{Key: wanted.Key}, Forms: po.Forms{text}}))
		} else if h.garbled[wanted] {
			garbled = append(garbled, wanted.Name)
		}
	}
	return entries, garbled
}

// MayUse reports whether an entry looks like lines of help.
func (hr *Harvester) MayUse(e *po.Entry) bool {
	isPlain := hr.program != "" && e.Live() && !e.HasContext && e.Plural == ""
	return isPlain && (strings.HasSuffix(e.ID, "\n") || strings.HasPrefix(strings.TrimSpace(e.ID), "-"))
}

func (h *harvest) translationOf(wanted *translate.Text) string {
	if found, exists := h.finds[wanted.Key]; exists {
		return found.text
	}
	if votes := h.votes[wanted.Key.ID]; votes != nil && wanted.Role != translate.Help {
		return slices.MaxFunc(slices.Sorted(maps.Keys(votes)), func(a, b string) int { return cmp.Compare(votes[a], votes[b]) })
	}
	if wanted.Role != translate.Label {
		return ""
	}
	return h.assembled(wanted.Key.ID)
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

// textOf returns the help of an option that is spelt as a row is, if the row has that English.
func (h *harvest) textOf(row helptext.Block) *translate.Text {
	gists := []string{prose.Gist(row.Text), prose.Gist(strings.ReplaceAll(row.Text, "%%", "%"))}
	for _, t := range row.Terms {
		if text := h.byFlag[t.Flag]; text != nil && slices.Contains(gists, prose.Gist(text.Key.ID)) {
			return text
		}
	}
	return nil
}

func (h *harvest) readRows(english, translated []helptext.Block) {
	ours := slices.DeleteFunc(slices.Clone(english), func(row helptext.Block) bool { return h.textOf(row) == nil })
	fit := float64(len(ours)) / float64(len(english)+1)
	englishRows := byKeys(english)
	translatedRows := byKeys(translated)
	for _, row := range english {
		wanted := h.textOf(row)
		partner, isPaired := partnerOf(row, englishRows, translatedRows)
		switch {
		case wanted == nil && directive.MatchString(row.Text):
			h.garbled[h.byFlag[row.Terms[0].Flag]] = true
		case wanted == nil && isPaired:
			h.readBuiltIn(row, partner)
		case wanted == nil:
		case !isPaired || !slices.Equal(directive.FindAllString(row.Text, -1), directive.FindAllString(partner.Text, -1)):
			h.garbled[wanted] = true
		default:
			if !strings.Contains(wanted.Key.ID, "%%") {
				partner.Text = strings.ReplaceAll(partner.Text, "%%", "%")
			}
			h.note(wanted.Key, partner.Text, fit)
			h.readValues(row, partner)
		}
	}
}

// readBuiltIn takes the rows that every GNU program has, for the parser's own.
func (h *harvest) readBuiltIn(row, partner helptext.Block) {
	for flag, m := range map[string]messages.Message{"--help": messages.ShowHelp, "--version": messages.ShowVersion} {
		if row.IsSwitch(flag) && strings.Contains(row.Text, flag[len("--"):]) && !strings.ContainsAny(partner.Text, "{}%") {
			h.note(translate.ParserText(m).Key, partner.Text, 0)
		}
	}
}

// valueMarks may stand around the word for a value.
const valueMarks = "[]<>="

func (h *harvest) readValues(row, partner helptext.Block) {
	for _, t := range row.Terms {
		i := slices.IndexFunc(partner.Terms, func(other helptext.Term) bool { return other.Flag == t.Flag })
		if t.Value == "" || i < 0 {
			continue
		}
		word := partner.Terms[i].Value
		if !strings.ContainsAny(t.Value, valueMarks) {
			word = strings.Trim(word, valueMarks) // a translator may write --colour=[WHEN] for --colour[=WHEN]
		}
		if word == "" {
			continue
		}
		if h.votes[t.Value] == nil {
			h.votes[t.Value] = make(map[string]int)
		}
		h.votes[t.Value][word]++
	}
}

func (h *harvest) readProse(english, translated string) {
	if name, usages, rest := helptext.CutUsages(english); name != "" {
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
	wanted := h.byKey[po.In("", strings.Join(english, "\n"))]
	if wanted == nil || len(parts) != len(english)+1 {
		return
	}
	var usages []string
	for i, part := range parts[1:] {
		if i < len(english)-1 { // the next line's "or:" ends it
			part = part[:max(strings.LastIndexByte(part, '\n'), 0)]
		}
		usages = append(usages, prose.Reflow(part))
	}
	h.note(wanted.Key, strings.Join(usages, "\n"), 0)
	if label := strings.TrimSpace(parts[0]); label != "" && !strings.ContainsAny(label, "{}\n") {
		h.note(translate.ParserText(messages.Usage).Key, label+" {usage}", 0)
	}
}

func (h *harvest) addPiece(english, translated string) {
	if key := prose.Reflow(english); key != "" && translated != "" && h.pieces[key] == "" {
		h.pieces[key] = translated
		h.sizes = append(h.sizes, len(key))
	}
}

// firstPiece returns the longest piece that some English starts with, or "".
func (h *harvest) firstPiece(english string) string {
	for _, size := range slices.Backward(h.sizes) {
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
