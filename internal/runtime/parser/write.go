//paramcat:only settings

package parser

import (
	"fmt"
	"io"
	"strings"
)

// WriteSettings writes the settings in force, as TOML that [Params.SetFromText] reads.
// It makes a comment of each option that is as a default or a preset left it.
func (p *Params) WriteSettings(w io.Writer) error {
	untouched := *p
	//paramcat:only presets
	for i := range paramTable.Presets {
		untouched.held[i] = false // so that each is applied anew, over what the program has written
	}
	paramTable.settle(&untouched)
	var out strings.Builder
	for id := range paramTable.Options {
		o := &paramTable.Options[id]
		if o.IsOperand {
			continue
		}
		text := o.inTOML(p.load(Option(id)))
		isDefault := p.origins[id] == SetByDefault && text == o.inTOML(o.Default)
		if isDefault || p.origins[id] == SetByPreset && text == o.inTOML(untouched.load(Option(id))) {
			out.WriteString("# ")
		}
		out.WriteString(paramTable.keyOf(o.Name) + " = " + text + "\n")
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// keyOf quotes "a.b" if there is also an option "a", which TOML cannot take for a table as well.
func (t *table) keyOf(name string) string {
	for i := range name {
		if name[i] == '.' && t.In(root).named(name[:i]) != nil {
			return inQuotes(name)
		}
	}
	return name
}

func (o *optionRow) inTOML(v value) string {
	switch o.Kind.name {
	case IntOption, Int64Option, CountOption, FloatOption, BoolOption:
		return o.format(v)
	case ListOption:
		return arrayOf(v.Items)
	case SetOption:
		return arrayOf(strings.FieldsFunc(o.format(v), func(c rune) bool { return c == ',' }))
	default:
		return inQuotes(o.format(v))
	}
}

func arrayOf(items []string) string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = inQuotes(item)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

func inQuotes(text string) string {
	out := []byte{'"'}
	for _, c := range []byte(text) {
		switch i := strings.IndexByte(escapedBytes, c); {
		case i >= 0:
			out = append(out, '\\', escapeLetters[i])
		case c < ' ' || c == '\x7F':
			out = fmt.Appendf(out, `\u%04X`, c)
		default:
			out = append(out, c)
		}
	}
	return string(append(out, '"'))
}
