package translate

import (
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/po"
)

// Texts returns a catalog's help and the parser's own messages. reference
// gives the name to cite for a source file.
func Texts(c *catalog.Catalog, reference func(file string) string) []Text {
	var texts []Text
	references := make(map[string]string)
	for i := range c.Params {
		p := &c.Params[i]
		if !Translatable(p) {
			continue
		}
		if references[p.Pos.File] == "" {
			references[p.Pos.File] = reference(p.Pos.File)
		}
		text := HelpText(p)
		text.Note = Describe(p)
		text.Source = references[p.Pos.File]
		texts = append(texts, text)
	}
	for _, m := range messages.All() {
		text := MessageText(messages.Context, m)
		text.Note += "; may stay empty if paramcat ships this language"
		texts = append(texts, text)
	}
	return texts
}

// HelpText returns the text of a parameter's help.
func HelpText(p *catalog.Param) Text { return Text{Name: p.Name, Role: Help, Key: po.In("", p.Help)} }

// MessageText returns the text of a message.
func MessageText(context string, m messages.Message) Text {
	return Text{Name: "message:" + m.Name, Role: Message, Key: po.In(context, m.English), Note: m.Note}
}

// Help returns the translation of a parameter's help.
func (v *View) Help(p *catalog.Param) Translation { return v.Find(HelpText(p)) }

// Message returns the project's own translation of a parser's message.
func (v *View) Message(m messages.Message) Translation {
	return v.Find(MessageText(messages.Context, m))
}

// Translatable reports whether a parameter has help that users see.
func Translatable(p *catalog.Param) bool { return !p.Undocumented && strings.TrimSpace(p.Help) != "" }

// Describe returns a parameter's default, and its range or choices, for translators.
func Describe(p *catalog.Param) string {
	var facts []string
	if !p.Unknown.Default {
		facts = append(facts, "default "+p.DefaultText())
	}
	switch {
	case p.Unknown.Range || p.Unknown.Values:
	case p.Kind == catalog.Enum:
		facts = append(facts, "choices "+strings.Join(p.Values, ", "))
	case p.Range.Open():
		facts = append(facts, "minimum "+strconv.Itoa(int(p.Range.Min)))
	default:
		facts = append(facts, "range "+p.Range.String())
	}
	return strings.Join(facts, ", ")
}
