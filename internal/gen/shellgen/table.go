package shellgen

import (
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/gen"
	"github.com/paramcat/paramcat/internal/messages"
	"github.com/paramcat/paramcat/internal/runtime/parser"
	"github.com/paramcat/paramcat/internal/translate"
)

// A role says what an offer is, and so what may follow it.
type role string

const (
	command role = "command"
	flag    role = "flag"  // any value is in the same word
	valued  role = "value" // its value may be the next word
	param   role = "param" // a name for --param, with its "="
)

// An offer is a word that a user can type.
type offer struct {
	Role    role
	Text    string
	Choices string // with spaces between them; "" offers files
	help    translate.Text
}

// A level has the offers that the program or a command adds to its ancestors'.
type level struct {
	Path   string
	Offers []offer
}

// A language has the help of each level's offers.
type language struct {
	Name  string
	Helps [][]string
}

type table struct {
	Levels    []level
	Languages []language // English comes first
}

func tableOf(m *gen.Model) *table {
	offers := offersOf(m)
	t := new(table)
	for _, l := range m.Nodes {
		t.Levels = append(t.Levels, level{string(l.Path), offers[l.Path]})
	}
	for _, locale := range m.Table.Locales {
		reader := m.Reader(parser.ParseLanguage(locale.Name))
		lang := language{Name: locale.Name}
		for _, l := range t.Levels {
			helps := make([]string, len(l.Offers))
			for i, o := range l.Offers {
				helps[i] = reader.Any(o.help)
			}
			lang.Helps = append(lang.Helps, helps)
		}
		t.Languages = append(t.Languages, lang)
	}
	return t
}

func offersOf(m *gen.Model) map[catalog.Path][]offer {
	offers := map[catalog.Path][]offer{"": builtIns(m)}
	for _, l := range m.Nodes[1:] {
		if !l.IsHidden() {
			offers[l.Path.Parent()] = append(offers[l.Path.Parent()], offer{Role: command, Text: l.Path.Word(), help: translate.SummaryText(l.Program)})
		}
	}
	for _, o := range m.Options {
		for _, f := range o.Flags {
			switch {
			case f.Alias:
			case f.Shortcut != nil:
				offers[f.Command] = append(offers[f.Command], offer{Role: flag, Text: f.Text, help: translate.ShortcutText(f.Shortcut)})
			case !o.Undocumented:
				offers[f.Command] = append(offers[f.Command], offerOf(o, f))
			}
		}
	}
	return offers
}

func builtIns(m *gen.Model) []offer {
	offers := []offer{{Role: flag, Text: m.Catalog.BuiltInFlag("help"), help: translate.ParserText(messages.ShowHelp)}}
	if m.Catalog.Version != nil {
		offers = append(offers, offer{Role: flag, Text: m.Catalog.BuiltInFlag("version"), help: translate.ParserText(messages.ShowVersion)})
	}
	if m.Table.HasParams {
		offers = append(offers, offer{Role: valued, Text: "--param", help: translate.ParserText(messages.SetParameter)})
	}
	return offers
}

func offerOf(o *gen.Option, f catalog.Flag) offer {
	result := offer{Role: flag, Text: f.Text, Choices: strings.Join(o.Row.Choices, " "), help: translate.HelpText(o.Param)}
	if o.Kind == (catalog.Bool{}) {
		result.Choices = "true false"
	}
	switch {
	case f.Form == catalog.ParamForm:
		result.Role = param
		result.Text += "="
	case f.Takes == catalog.NeededValue && (f.Form == catalog.LongForm || f.Form == catalog.ShortForm):
		result.Role = valued
	}
	return result
}
