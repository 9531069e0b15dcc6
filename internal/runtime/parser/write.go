//paramcat:only settings

package parser

import (
	"fmt"
	"io"
	"strings"

	"github.com/paramcat/paramcat/internal/runtime/escape"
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
	return p.writeSettings(w, "", func(id Option, o *optionRow) bool {
		return p.origins[id] == SetByDefault && p.load(id) == o.Default || p.origins[id] == SetByPreset && p.load(id) == untouched.load(id)
	})
}

// WriteAllSettings is [Params.WriteSettings] with every value pinned, so that a run
// replays after defaults and presets have changed. It names the program and its version.
func (p *Params) WriteAllSettings(w io.Writer) error {
	heading := "# " + paramTable.Nodes[root].Program
	//paramcat:only version
	heading += " " + escape.Controls(*paramTable.Version)
	return p.writeSettings(w, heading+"\n", func(id Option, o *optionRow) bool { return o.OnlyIfGiven && !p.isGiven(id) })
}

func (p *Params) writeSettings(w io.Writer, heading string, isComment func(Option, *optionRow) bool) error {
	out := []byte(heading)
	for id := range paramTable.Options {
		o := &paramTable.Options[id]
		if o.IsOperand {
			continue
		}
		//paramcat:only secrets
		if o.Secret {
			out = append(out, "# "+paramTable.keyOf(o.Name)+" = "+mask+"\n"...)
			continue
		}
		if isComment(Option(id), o) {
			out = append(out, "# "...)
		}
		out = append(out, paramTable.keyOf(o.Name)+" = "+p.inTOML(Option(id), o)+"\n"...)
	}
	_, err := w.Write(out)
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

func (p *Params) inTOML(id Option, o *optionRow) string {
	switch v := p.load(id); o.Kind.name {
	case IntOption, Int64Option, CountOption, FloatOption, BoolOption:
		return o.format(v)
	case ListOption:
		return arrayOf(*p.items(id))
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
