package translate_test

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/plural"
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
	// Two messages never have one singular, so each has English of its own.
	messageTexts = map[string][]string{
		"text:m": {"A file./Some files.", "a file/some files", "A file./Many files.", "A page./Some pages.", "A file."},
		"text:n": {"A line/Some lines" + longEnding, "A line/Many lines" + longEnding, "A row/Some lines" + longEnding},
	}
	shippedMessages = []messages.Message{messages.OptionsHeading, messages.ShowHelp}
)

const longEnding = " to wait for the other side of the connection to answer, before giving up on it for good and trying another."

const language = locale.Tag("cs")

// pluralRules has the language's own, another order, a form for fractions, and two that really differ.
var pluralRules = []string{
	language.PluralForms(),
	"nplurals=3; plural=n == 1 ? 1 : n >= 2 && n <= 4 ? 2 : 0;",
	"nplurals=4; plural=n == 1 ? 0 : n >= 2 && n <= 4 ? 1 : n % 1 != 0 ? 2 : 3;",
	"nplurals=3; plural=n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 ? 1 : 2;",
	plural.English,
}

// counts has one count for each way in which those rules part the numbers.
var counts = []uint64{0, 1, 2, 22}

// textOf returns a help or a message. A plural follows a slash.
func textOf(name, english string) translate.Text {
	singular, plural, _ := strings.Cut(english, "/")
	text := translate.Text{Name: name, Role: translate.Help, Key: po.In("", singular), Plural: plural, Note: "default 0", Source: "params.def"}
	if translate.IsMessage(name) {
		text.Role = translate.Message
	}
	return text
}

// A use is a form of a translation, shown for some English and some count.
type use struct {
	form, english string
	count         uint64
}

// usesOf returns what users would see of some forms.
func usesOf(text translate.Text, forms po.Forms, rule *plural.Rule) []use {
	english := prose.Gist(text.Key.ID) + "/" + prose.Gist(text.Plural)
	if text.Plural == "" {
		return []use{{forms[0], english, 1}}
	}
	var uses []use
	for _, n := range counts {
		uses = append(uses, use{forms.At(int(rule.Form(n))), english, n})
	}
	return uses
}

// A ledger is what the translators did, on any branch.
type ledger struct {
	approved map[use]bool
	written  []string // every form and comment that no translator has replaced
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

func newBranch() *branch {
	f := po.New("xx.po")
	translate.NewTemplate(nil, nil).For(language).Read(f).CompleteHeader("test")
	return &branch{ledger: &ledger{approved: make(map[use]bool)}, content: f.Content()}
}

func (b *branch) fork() *branch { return &branch{b.ledger, slices.Clone(b.texts), b.content} }

func (b *branch) template() *translate.Template {
	return translate.NewTemplate(b.texts, nil).For(language)
}

func (b *branch) file(t *rapid.T) *po.File {
	f, err := po.Parse("xx.po", b.content)
	if err != nil {
		t.Fatalf("%v\n%s", err, b.content)
	}
	return f
}

func (b *branch) sheet(t *rapid.T) *translate.Sheet { return b.template().Read(b.file(t)) }

func (b *branch) find(name string) int {
	return slices.IndexFunc(b.texts, func(text translate.Text) bool { return text.Name == name })
}

func (b *branch) update(t *rapid.T) {
	sheet := b.sheet(t)
	if _, err := sheet.Update(); err != nil {
		t.Fatal(err)
	}
	b.content = sheet.File.Content()
}

// shown returns what users see of each text that a person has translated.
func (b *branch) shown(t *rapid.T) map[string][]use {
	sheet := b.sheet(t)
	rule, _ := sheet.PluralRule()
	shown := make(map[string][]use)
	for _, text := range b.texts {
		switch found := sheet.Find(text); {
		case found.State == translate.Translated:
			shown[text.Name] = usesOf(text, found.Entry.Forms, rule)
		case found.Text != "": // a draft of an override hides nothing
			shown[text.Name] = usesOf(text, po.Forms{found.Text}, rule)
		}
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

// changeRule takes in a file from an editor that has changed only the header.
func (b *branch) changeRule(t *rapid.T) {
	mailed := b.file(t)
	h := mailed.Header()
	h.Set(po.RuleField, rapid.SampledFrom(pluralRules).Draw(t, "rule"))
	mailed.SetHeader(h)
	sheet := b.sheet(t)
	if _, err := sheet.Merge(mailed, b.file(t)); err != nil {
		t.Fatal(err)
	}
	b.content = sheet.File.Content()
}

func (b *branch) editSources(t *rapid.T) {
	for range rapid.IntRange(1, 3).Draw(t, "edits") {
		switch rapid.IntRange(0, 4).Draw(t, "kind") {
		case 0, 1:
			name := rapid.SampledFrom([]string{"text:m", "text:n"}).Draw(t, "message")
			b.define(t, textOf(name, rapid.SampledFrom(messageTexts[name]).Draw(t, "English")))
		case 2:
			b.define(t, translate.ParserText(rapid.SampledFrom(shippedMessages).Draw(t, "shipped")))
		default:
			b.editHelp(t)
		}
	}
	b.update(t)
}

// define adds a text, rewords it, or now and then removes it.
func (b *branch) define(t *rapid.T, text translate.Text) {
	switch i := b.find(text.Name); {
	case i < 0:
		b.texts = append(b.texts, text)
	case rapid.IntRange(0, 3).Draw(t, "edit") == 3:
		b.texts = slices.Delete(b.texts, i, i+1)
	default:
		b.texts[i] = text
	}
}

func (b *branch) editHelp(t *rapid.T) {
	name := rapid.SampledFrom(names).Draw(t, "name")
	i := b.find(name)
	first := slices.IndexFunc(b.texts, func(text translate.Text) bool { return text.Role == translate.Help })
	switch isRare := first >= 0 && rapid.IntRange(0, 3).Draw(t, "rename or swap") == 3; {
	case isRare && i < 0:
		b.texts[first].Name = name
	case isRare:
		b.texts[i].Key, b.texts[first].Key = b.texts[first].Key, b.texts[i].Key
	default:
		b.define(t, textOf(name, rapid.SampledFrom(helps).Draw(t, "help")))
	}
}

func (b *branch) translate(t *rapid.T) {
	if len(b.texts) == 0 {
		return
	}
	sheet := b.sheet(t)
	f := sheet.File
	text := rapid.SampledFrom(b.texts).Draw(t, "text")
	key := sheet.Find(text).Entry.Key
	entry := f.Entries[slices.IndexFunc(f.Entries, func(e *po.Entry) bool { return e.Key == key })]
	m := entry.Message()
	switch rapid.SampledFrom([]string{"write", "write", "mend", "draft", "approve", "unmark", "doubt", "comment", "override"}).Draw(t, "action") {
	case "write":
		m.Forms = m.Forms.Map(b.replace)
		m.Fuzzy = false
		m.Previous = nil
	case "mend": // only the last form
		last := len(m.Forms) - 1
		m.Forms = append(slices.Clone(m.Forms[:last]), b.replace(m.Forms[last]))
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
		if text.Role != translate.Help || slices.ContainsFunc(f.Entries, func(e *po.Entry) bool { return e.Key == key }) {
			return
		}
		m = po.Message{English: po.English{Key: key}, Forms: po.Forms{b.fresh("text")}}
		entry = po.NewEntry(m)
		f.Entries = append(f.Entries, entry)
	}
	rule, _ := sheet.PluralRule()
	for _, u := range usesOf(text, m.Forms, rule) {
		b.approved[u] = b.approved[u] || !m.Fuzzy
	}
	f.Entries[slices.Index(f.Entries, entry)] = entry.With(m)
	b.content = f.Content()
	b.update(t)
}
