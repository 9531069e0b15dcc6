package gogen

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/paramcat/paramcat/internal/lists"
	"github.com/paramcat/paramcat/internal/prose"
	"github.com/paramcat/paramcat/internal/runtime/parser"
)

// A frame is the text around a list that has a line for each item.
type frame struct{ before, newLine, after string }

var (
	asVariable = frame{"\n\nvar ", "\n", ""}
	asField    = frame{"\n\t\t", "\n\t\t", ","}
)

// tallLiteral leaves out a list that is empty, with its frame.
func tallLiteral(f frame, start string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	lines := lists.Map(items, func(item string) string { return f.newLine + "\t" + item + "," })
	return f.before + start + "{" + strings.Join(lines, "") + f.newLine + "}" + f.after
}

func translationsField(key string, translations []parser.Translation) string {
	return tallLiteral(asField, key+": []translation", lists.Map(translations, func(t parser.Translation) string { return fmt.Sprintf("{%q, %q}", t.English, t.Text) }))
}

func unexported(words string) string {
	camel := prose.CamelCase(words)
	return strings.ToLower(camel[:1]) + camel[1:]
}

// ID returns the constant for an option, or for another row of help.
func (p *goPackage) ID(id parser.Option) string {
	switch {
	case id == parser.NoOption:
		return "noOption"
	case id == parser.HelpOption:
		return "helpOption"
	case id == parser.VersionOption:
		return "versionOption"
	case int(id) < len(p.Fields):
		return p.Fields[id].Constant
	default:
		return "row" + prose.CamelCase(p.ExtraRows[int(id)-len(p.Fields)])
	}
}

// RowLines names each row, so that git can tell apart those that are alike. There are too many for a template to be quick.
func (p *goPackage) RowLines(rows []string) string {
	var out []byte
	for id, r := range rows {
		out = append(out, "\n\t\t\t/* "+p.ID(parser.Option(id))+" */ "...)
		out = append(strconv.AppendQuote(out, r), ',')
	}
	return string(out)
}
