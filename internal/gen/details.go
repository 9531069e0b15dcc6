package gen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// unknown stands in help for a fact that the source did not give.
const unknown = "?"

// details returns an option's default or that it has to be given, and its range or choices.
func (w *wording) details(o *Option) string {
	d := o.Kind.Domain()
	var said []messages.Message
	if o.IsRequired && !o.IsOperand() {
		said = append(said, messages.IsRequired)
	}
	if message, hasDetails := detailsMessage(o, d); hasDetails {
		said = append(said, message)
	}
	texts := lists.Map(said, func(message messages.Message) string { return w.phrases[message.English] })
	if texts == nil || slices.Contains(texts, "") {
		return ""
	}
	return parser.Fill(strings.Join(texts, " "), "default", shownDefault(o.Param),
		"choices", cmp.Or(strings.Join(d.Choices, ", "), unknown), "min", string(d.Min), "max", string(d.Max), "range", d.Inequality())
}

// shownDefault has quotes where white space would otherwise be lost.
func shownDefault(p *catalog.Param) string {
	if text := p.DefaultText(); text != strings.TrimSpace(text) {
		return strconv.Quote(text)
	}
	return cmp.Or(prose.Reflow(p.DefaultText()), unknown)
}

func detailsMessage(p *Option, d catalog.Domain) (message messages.Message, hasDetails bool) {
	hasDefault := !p.IsRequired && (p.Default != catalog.Unset || p.Unknown.Default)
	isUnbounded := d.IsNumber() && d.Open() && (d.LacksMinimum() || d.HasUnits && d.Min == d.Least)
	switch {
	case p.Unknown.Range:
		return message, false
	case d.Repeated || d.Switch && d.IsNumber():
		return messages.Repeatable, !p.IsOperand() && (!p.IsParameter() || d.Repeated)
	case isUnbounded:
		return messages.Default, hasDefault
	case d.Choices != nil && !hasDefault:
		return messages.OnlyChoices, true
	case p.IsRequired:
		return messages.OnlyRange, d.Inequality() != ""
	case d.Choices != nil || p.Unknown.Values:
		return messages.Choices, true
	case d.Plain() && d.Open():
		return messages.Minimum, true
	case d.Plain() && !d.LacksMinimum():
		return messages.Range, true
	case d.Inequality() != "":
		return messages.Interval, true
	case d.Switch && p.Default == catalog.False: // it goes without saying, unless it can be turned off
		return messages.Default, len(p.Param.Flags()) > len(p.Shown())+len(p.Aliases) || p.IsParameter()
	default:
		return messages.Default, hasDefault
	}
}
