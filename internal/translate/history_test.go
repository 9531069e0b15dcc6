package translate_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/testenv"
	"github.com/paramcat/paramcat/internal/translate"
)

// Few names and texts make renames, swaps, sharing and returns frequent.
var (
	names = []string{"a", "b", "c", "d", "e"}
	helps = []string{"The L1 cache.", "the L1 cache", "The L1  cache.", "The L3 cache.", "The L3 cache", "Depth.", "Width.", "Height."}
)

// A history is a project whose programmer and translator work at random.
type history struct {
	params   []catalog.Param
	content  string
	approved map[string][]string // each translation, and the gists of the English it was approved for
	written  []string            // every translation and comment that the translator has not replaced
}

func (h *history) open(t *rapid.T) (*translate.Template, *po.File) {
	f, err := po.Parse("xx.po", h.content)
	if err != nil {
		t.Fatalf("%v\n%s", err, h.content)
	}
	return translate.NewTemplate(&catalog.Catalog{Params: h.params}, func(string) string { return "params.def" }), f
}

func (h *history) editSources(t *rapid.T) {
	for range rapid.IntRange(1, 3).Draw(t, "edits") {
		name, help := rapid.SampledFrom(names).Draw(t, "name"), rapid.SampledFrom(helps).Draw(t, "help")
		i := slices.IndexFunc(h.params, func(p catalog.Param) bool { return p.Name == name })
		switch choice := rapid.IntRange(0, 3).Draw(t, "edit"); {
		case i < 0 && choice == 0 && len(h.params) > 0:
			h.params[0].Name = name
		case i < 0:
			h.params = append(h.params, catalog.Param{Name: name, Kind: catalog.Int, Help: help})
		case choice == 0:
			h.params = slices.Delete(h.params, i, i+1)
		case choice == 1:
			h.params[i].Help, h.params[0].Help = h.params[0].Help, h.params[i].Help
		default:
			h.params[i].Help = help
		}
	}
	h.update(t)
}

func (h *history) update(t *rapid.T) {
	template, f := h.open(t)
	if _, err := template.Update(f); err != nil {
		t.Fatal(err)
	}
	h.content = f.Content()
}

func (h *history) fresh(kind string) string {
	h.written = append(h.written, fmt.Sprintf("<%s%d>", kind, len(h.written)))
	return h.written[len(h.written)-1]
}

func (h *history) translate(t *rapid.T) {
	if len(h.params) == 0 {
		t.Skip("nothing to translate")
	}
	template, f := h.open(t)
	p := rapid.SampledFrom(h.params).Draw(t, "param")
	entry := template.View(f).Help(&p).Entry
	m := entry.Message()
	switch rapid.SampledFrom([]string{"write", "write", "approve", "unmark", "doubt", "comment", "override"}).Draw(t, "action") {
	case "write":
		if i := slices.Index(h.written, m.Text); i >= 0 {
			h.written[i] = ""
		}
		m.Text, m.Fuzzy, m.Previous = h.fresh("text"), false, nil
	case "approve":
		m.Fuzzy, m.Previous = false, nil
	case "unmark": // as in a text editor, which leaves the "#|"
		m.Fuzzy = false
	case "doubt":
		m.Fuzzy = m.Text != ""
	case "comment":
		m.Comments = append(m.Comments, h.fresh("comment"))
	case "override":
		if key := po.In(p.Name, p.Help); !slices.ContainsFunc(f.Entries, func(e *po.Entry) bool { return e.Key == key }) {
			m = po.Message{Key: key, Text: h.fresh("text")}
			entry = po.NewEntry(m)
			f.Entries = append(f.Entries, entry)
		}
	}
	if !m.Fuzzy {
		h.approved[m.Text] = append(h.approved[m.Text], prose.Gist(p.Help))
	}
	f.Entries[slices.Index(f.Entries, entry)] = entry.With(m)
	h.content = f.Content()
	h.update(t)
}

func (h *history) check(t *rapid.T) {
	for _, text := range h.written {
		if !strings.Contains(h.content, text) {
			t.Fatalf("%s is lost from\n%s", text, h.content)
		}
	}
	template, f := h.open(t)
	for _, p := range h.params {
		if text := template.View(f).Help(&p).Text; text != "" && !slices.Contains(h.approved[text], prose.Gist(p.Help)) {
			t.Fatalf("%s is live for %q, but was approved for %q", text, p.Help, h.approved[text])
		}
	}
	before := h.content
	if h.update(t); before != "" && h.content != before {
		t.Fatalf("a second update changed\n%s\nto\n%s", before, h.content)
	}
}

func TestNoHistoryLosesOrMisplacesATranslation(t *testing.T) {
	testenv.Seed(t)
	rapid.Check(t, func(t *rapid.T) {
		h := &history{approved: make(map[string][]string)}
		t.Repeat(map[string]func(*rapid.T){"sources": h.editSources, "translator": h.translate, "": h.check})
	})
}
