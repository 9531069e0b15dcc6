package gen

import (
	"cmp"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/locale"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/po"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/translate"
)

// A wording puts the lines of help together in one language. Its methods return
// "" for a line that the language has nothing of its own for.
type wording struct {
	sheet   *translate.Sheet
	phrases map[string]string // the parser's messages, by their English
	isGo    bool              // a word takes its value as under Go's flag
	next    *wording          // for the pieces of a line that this one lacks; nil for English
}

// newWordings has English under the tag "".
func newWordings(sheets map[locale.Tag]*translate.Sheet, isGo bool) map[locale.Tag]*wording {
	english := &wording{phrases: make(map[string]string)}
	for _, message := range messages.All() {
		english.phrases[message.English] = message.English
	}
	wordings := map[locale.Tag]*wording{"": english}
	for lang, sheet := range sheets {
		wordings[lang] = &wording{sheet: sheet, phrases: Phrases(lang, sheets), next: english}
	}
	for lang, w := range wordings {
		w.isGo = isGo
		if base := wordings[lang.Base()]; base != nil && base != w {
			w.next = base
		}
	}
	return wordings
}

func (w *wording) isEnglish() bool { return w.next == nil }

func (w *wording) own(text translate.Text) string {
	switch {
	case w.isEnglish():
		return prose.Reflow(text.Key.ID)
	case w.sheet == nil:
		return ""
	default:
		return w.sheet.Find(text).Text
	}
}

// written is own with the white space that its author gave it.
func (w *wording) written(text translate.Text) string {
	switch {
	case w.own(text) == "":
		return ""
	case w.isEnglish():
		return text.Key.ID
	default:
		return w.sheet.Find(text).Entry.Forms[0]
	}
}

// message keeps the lines and spaces that help does not. Those at its edges are
// the English's, since they are for the program, and translators overlook them.
func (w *wording) message(m *catalog.Message) string {
	text := translate.MessageText(m)
	var forms po.Forms
	switch {
	case w.own(text) == "":
	case !w.isEnglish():
		forms = w.sheet.Find(text).Entry.Forms
	case m.Plural == "":
		forms = po.Forms{m.Text}
	default:
		forms = po.Forms{m.Text, m.Plural}
	}
	// Only a form that no count selects is empty. Any other stands in for it.
	fitted := func(form string) string { return prose.WithEdgesOf(m.Text, cmp.Or(form, w.own(text))) }
	return strings.Join(forms.Map(fitted), parser.FormSeparator)
}

// nearest returns a piece from the first language that has it.
func (w *wording) nearest(piece wordFor) string {
	if text := piece(w); text != "" || w.isEnglish() {
		return text
	}
	return w.next.nearest(piece)
}

// usages returns the ways to run a command, each starting with its name.
func (w *wording) usages(n *Node) []string {
	written := w.nearest(func(w *wording) string { return w.written(translate.UsageText(n.Program)) })
	if len(prose.Usages(n.Program.Usage)) == 1 { // a translator may wrap a single one
		written = prose.Reflow(written)
	}
	lines := prose.Usages(cmp.Or(written, w.impliedUsage(n)))
	for i := range lines {
		lines[i] = strings.TrimSpace(n.Program.Name + " " + lines[i])
	}
	return lines
}

// impliedUsage has a line for a node's operands, and one for its commands.
func (w *wording) impliedUsage(n *Node) string {
	var lines []string
	options := w.nearest(phrase(messages.AnyOptions))
	if len(n.Operands) > 0 {
		terms := lists.Map(n.Operands, func(p *catalog.Param) string { return w.nearest(func(w *wording) string { return w.term(p) }) })
		lines = append(lines, options+" "+strings.Join(terms, " "))
	}
	if n.Children != nil {
		lines = append(lines, options+" "+w.nearest(phrase(messages.AnyCommand)))
	}
	return strings.Join(lines, "\n")
}

// usageLines puts each further usage under the first.
func (w *wording) usageLines(n *Node) string {
	if w.own(translate.UsageText(n.Program)) == "" && w.phrases[messages.Usage.English] == "" {
		return ""
	}
	lines := w.usages(n)
	message := w.nearest(phrase(messages.Usage))
	label, _, _ := strings.Cut(message, "{usage}")
	indent := strings.Repeat(" ", max(uniseg.StringWidth(label), 1))
	lines[0] = prose.Reflow(parser.Fill(message, "usage", lines[0]))
	return strings.Join(lines, "\n"+indent)
}

func (w *wording) heading(text translate.Text) string {
	heading := w.own(text)
	if heading == "" || strings.HasSuffix(heading, ":") || strings.HasSuffix(heading, "：") {
		return heading
	}
	return parser.Fill(w.nearest(phrase(messages.GroupHeading)), "heading", heading)
}

// term returns an option's spellings. Under the heading that explains --param,
// a parameter's name stands by itself.
func (w *wording) term(p *catalog.Param) string {
	isOwn := w.isEnglish()
	var items []string
	for _, s := range p.Shown() {
		if s.Placeholder != "" {
			placeholder := translate.PlaceholderText(s.Placeholder, p.Pos)
			isOwn = isOwn || w.own(placeholder) != ""
			s.Placeholder = w.nearest(own(placeholder))
		}
		prefix := ""
		if s.Form == catalog.ParamForm && (p.Group != "" || !p.IsParameter()) {
			prefix = "--param "
			s.Placeholder = cmp.Or(s.Placeholder, "X")
		}
		items = append(items, prefix+s.Format(!p.Kind.Domain().Switch && !w.isGo))
	}
	if !isOwn {
		return ""
	}
	return strings.Join(items, ", ")
}
