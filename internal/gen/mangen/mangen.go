// Package mangen generates a man page of the parameters in every language.
package mangen

import (
	"fmt"
	"path"
	"strings"

	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/parser"
	"github.com/paramcat/paramcat/internal/tables"
)

// Generate returns man7/NAME.7, and LANG/man7/NAME.7 for each language.
func Generate(m *tables.Model, name string) (gen.Files, error) {
	files := gen.Files{}
	for i := range m.Table.Locales {
		lang := m.Table.Locales[i].Name
		files[path.Join(lang, "man7", name+".7")] = page(m.Reader(parser.ParseLanguage(lang)), name)
	}
	return files, nil
}

func page(r tables.Reader, name string) string {
	var out strings.Builder
	phrase := func(m messages.Message) string { return escape(r.Phrase(m)) }
	fmt.Fprintf(&out, ".\\\" -*- coding: UTF-8 -*-\n.\\\" %s\n", gen.Marker)
	// Hyphenation would split option names, and justifying stretches them apart.
	fmt.Fprintf(&out, ".TH %s 7 \"\"\n.nh\n.ad l\n", escape(strings.ToUpper(name)))
	fmt.Fprintf(&out, ".SH \"%s\"\n%s \\- %s\n", phrase(messages.ManName), escape(name), phrase(messages.Summary))
	fmt.Fprintf(&out, ".SH \"%s\"\n%s", phrase(messages.ManDescription), textLine(tables.Shape(r.Phrase(messages.Heading))))
	for _, item := range r.Items() {
		fmt.Fprintf(&out, ".TP\n.B %s\n%s", escape(item.Param.Name), textLine(item.Help))
		if item.Help.Chars != "" && item.Details.Chars != "" {
			out.WriteString(".br\n")
		}
		out.WriteString(textLine(item.Details))
	}
	return out.String()
}

// textLine marks where text with no spaces, such as Japanese, may break.
func textLine(t parser.Text) string {
	var out strings.Builder
	if strings.HasPrefix(t.Chars, ".") {
		out.WriteString(`\&`) // not a request
	}
	pieces := t.Pieces()
	for i, piece := range pieces {
		out.WriteString(escape(piece))
		switch {
		case i == len(pieces)-1:
			out.WriteByte('\n')
		case !strings.HasSuffix(piece, " "):
			out.WriteString(`\:`)
		}
	}
	return out.String()
}

// escaper covers what roff would obey, or would print as a look-alike that
// cannot be pasted into a shell.
var escaper = strings.NewReplacer(
	`\`, `\e`, "-", `\-`, "'", `\(aq`, `"`, `\(dq`, "`", `\(ga`, "^", `\(ha`, "~", `\(ti`, "\u00A0", `\~`,
	"|", `|\:`, // a long list of choices may break here
)

func escape(text string) string { return escaper.Replace(text) }
