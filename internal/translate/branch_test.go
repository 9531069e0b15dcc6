package translate_test

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/translate"
)

// Few names and texts make renames, swaps, sharing and returns frequent. The
// long ones wrap, which lets git merge their lines apart from the msgstr.
var (
	names = []string{"a", "b", "c", "d", "e"}
	helps = []string{
		"The L1 cache.", "the L1 cache", "The L1  cache.", "The L3 cache.", "The L3 cache", "Depth.",
		"Seconds" + longEnding, "Minutes" + longEnding,
	}
)

const longEnding = " to wait for the other side of the connection to answer, before giving up on it for good and trying another."

// textOf returns a help or, for English that has a plural after a slash, a message.
func textOf(name, english string) translate.Text {
	singular, plural, _ := strings.Cut(english, "/")
	text := translate.Text{Name: name, Role: translate.Help, Key: po.In("", singular), Plural: plural, Note: "default 0", Source: "params.def"}
	if strings.HasPrefix(name, "text:") {
		text.Role = translate.Message
	}
	return text
}

// A ledger is what the translators did, on any branch.
type ledger struct {
	approved map[string][]string // each translation, and the gists of the English it was approved for
	written  []string            // every translation and comment that no translator has replaced
}

func (l *ledger) fresh(kind string) string {
	word := fmt.Sprintf("<%s%d>", kind, len(l.written))
	l.written = append(l.written, word)
	return word
}

func (l *ledger) replace(text string) string {
	if i := slices.Index(l.written, text); i >= 0 {
		l.written[i] = ""
	}
	return l.fresh("text")
}

// A branch is a checkout whose programmer and translator work at random.
type branch struct {
	*ledger
	texts   []translate.Text
	content string
}

func (b *branch) fork() *branch { return &branch{b.ledger, slices.Clone(b.texts), b.content} }

func (b *branch) template() *translate.Template { return translate.NewTemplate(b.texts, nil) }

func (b *branch) file(t *rapid.T) *po.File {
	f, err := po.Parse("xx.po", b.content)
	if err != nil {
		t.Fatalf("%v\n%s", err, b.content)
	}
	return f
}

func (b *branch) find(name string) int {
	return slices.IndexFunc(b.texts, func(text translate.Text) bool { return text.Name == name })
}

func (b *branch) update(t *rapid.T) {
	f := b.file(t)
	if _, err := b.template().Read(f).Update(); err != nil {
		t.Fatal(err)
	}
	b.content = f.Content()
}

// shown returns what users see of each text.
func (b *branch) shown(t *rapid.T) map[string]string {
	view := b.template().Read(b.file(t))
	shown := make(map[string]string)
	for _, text := range b.texts {
		shown[text.Name] = view.Find(text).Text
	}
	return shown
}

func (b *branch) editHeader(t *rapid.T) {
	f := b.file(t)
	h := f.Header()
	if word := b.fresh("header"); rapid.Bool().Draw(t, "a comment") {
		h.Comments = append(h.Comments, word)
	} else {
		h.Set("X-"+word, "set")
	}
	f.SetHeader(h)
	b.content = f.Content()
}

func (b *branch) editSources(t *rapid.T) {
	for range rapid.IntRange(1, 3).Draw(t, "edits") {
		name := rapid.SampledFrom(names).Draw(t, "name")
		help := rapid.SampledFrom(helps).Draw(t, "help")
		i := b.find(name)
		switch choice := rapid.IntRange(0, 3).Draw(t, "edit"); {
		case i < 0 && choice == 0 && len(b.texts) > 0:
			b.texts[0].Name = name
		case i < 0:
			b.texts = append(b.texts, textOf(name, help))
		case choice == 0:
			b.texts = slices.Delete(b.texts, i, i+1)
		case choice == 1:
			b.texts[i].Key, b.texts[0].Key = b.texts[0].Key, b.texts[i].Key
		default:
			b.texts[i].Key.ID = help
		}
	}
	b.update(t)
}

func (b *branch) translate(t *rapid.T) {
	if len(b.texts) == 0 {
		return
	}
	f := b.file(t)
	text := rapid.SampledFrom(b.texts).Draw(t, "text")
	key := b.template().Read(f).Find(text).Entry.Key
	entry := f.Entries[slices.IndexFunc(f.Entries, func(e *po.Entry) bool { return e.Key == key })]
	m := entry.Message()
	switch rapid.SampledFrom([]string{"write", "write", "draft", "approve", "unmark", "doubt", "comment", "override"}).Draw(t, "action") {
	case "write":
		m.Forms = m.Forms.Map(b.replace)
		m.Fuzzy = false
		m.Previous = nil
	case "draft": // the flag and the "#|" stay
		m.Forms = m.Forms.Map(b.replace)
		m.Fuzzy = true
	case "approve":
		m.Fuzzy = false
		m.Previous = nil
	case "unmark": // as in a text editor, which leaves the "#|"
		m.Fuzzy = false
	case "doubt":
		m.Fuzzy = !m.Forms.IsEmpty()
	case "comment":
		m.Comments = append(m.Comments, b.fresh("comment"))
	case "override":
		key := po.In(text.Name, text.Key.ID)
		if slices.ContainsFunc(f.Entries, func(e *po.Entry) bool { return e.Key == key }) {
			return
		}
		m = po.Message{English: po.English{Key: key}, Forms: po.Forms{b.fresh("text")}}
		entry = po.NewEntry(m)
		f.Entries = append(f.Entries, entry)
	}
	if !m.Fuzzy {
		b.approved[m.Forms[0]] = append(b.approved[m.Forms[0]], prose.Gist(text.Key.ID))
	}
	f.Entries[slices.Index(f.Entries, entry)] = entry.With(m)
	b.content = f.Content()
	b.update(t)
}
