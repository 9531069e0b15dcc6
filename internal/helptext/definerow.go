package helptext

import (
	"slices"
	"strings"

	"github.com/paramcat/paramcat/catalog"
	"github.com/paramcat/paramcat/internal/prose"
)

func optionalFlags(blocks []Block) map[string]bool {
	isBare := make(map[string]bool)
	for _, b := range blocks {
		for _, t := range b.Terms {
			isBare[t.Flag] = isBare[t.Flag] || t.Value == ""
		}
	}
	optional := make(map[string]bool)
	for _, b := range blocks {
		for _, t := range b.Terms {
			optional[t.Flag] = optional[t.Flag] || t.Value != "" && isBare[t.Flag] && strings.HasPrefix(t.Flag, "--")
		}
	}
	return optional
}

// isLiteral tells a value that stands for itself, as in --check=quiet, from a word such as FILE.
func (t Term) isLiteral() bool {
	return catalog.ValidName(t.Value) && t.Value == strings.ToLower(t.Value)
}

// spelling returns a term as a params.def has it, if it can be one.
func (d *definer) spelling(t Term) (s catalog.Spelling, isValid bool) {
	value := strings.ReplaceAll(t.Value, " ", "_")
	if d.optional[t.Flag] && (value == "" || t.isLiteral()) {
		value = "VALUE"
	}
	written := t.Flag
	switch isLong := strings.HasPrefix(t.Flag, "--"); {
	case value == "":
	case isLong && (t.Optional || d.optional[t.Flag]):
		written += "[=" + value + "]"
	case t.Optional:
		written += "[" + strings.NewReplacer("[", "", "]", "").Replace(value) + "]"
	case len(t.Flag) == len("-o"):
		written += " " + value
	default:
		written += "=" + value
	}
	s, err := catalog.ParseSpelling(written)
	standsForNumber := s.Form == catalog.WordForm && s.Word == strings.ToUpper(s.Word) // as -NUM does
	return s, err == nil && !standsForNumber && s.Negative() == "" && t.Flag != "--param"
}

func (d *definer) addRow(b Block) {
	switch flags := b.Flags(); {
	case flags == "--help" || flags == "--help -h":
		return
	case flags == "--version" && d.owners[flags] == "":
		d.owners[flags] = flags
		d.statements = append(d.statements, `DEFVERSION ("unknown")`)
		return
	}
	var spellings []catalog.Spelling
	var setting string
	isOwn := make(map[string]bool)
	for _, t := range b.Terms {
		switch s, isValid := d.spelling(t); {
		case isOwn[t.Flag] || setting != "" && d.owners[t.Flag] != "":
		case d.isString[d.owners[t.Flag]] && t.isLiteral() && len(spellings) > 0:
			setting = d.owners[t.Flag] + "=" + t.Value
		case d.owners[t.Flag] != "" || !isValid || strings.Contains(b.Flags(), "--help"):
			d.giveUp(strings.TrimSpace(t.Flag+" "+t.Value) + ": " + b.Text)
		default:
			spellings = append(spellings, s)
			isOwn[t.Flag] = true
		}
	}
	if spellings != nil {
		d.addOption(b, spellings, setting)
	}
}

func (d *definer) addOption(b Block, spellings []catalog.Spelling, setting string) {
	p := catalog.Param{Name: catalog.NameOf(spellings), Spellings: spellings, Kind: catalog.Bool{}}
	p.Symbol = symbolOf(p.Name)
	identifier := strings.ToLower(prose.CamelCase(p.Identifier()))
	if !catalog.ValidName(p.Name) || d.identifiers[identifier] || d.identifiers[p.Symbol] {
		d.giveUp(b.Flags() + ": " + b.Text)
		return
	}
	d.identifiers[identifier] = true
	d.identifiers[p.Symbol] = true
	for _, s := range spellings {
		d.owners[s.Dashed()] = p.Name
	}
	switch {
	case slices.ContainsFunc(spellings, func(s catalog.Spelling) bool { return s.Placeholder != "" }):
		p.Kind = catalog.String{}
		d.isString[p.Name] = true
		d.statements = append(d.statements, statement("DEFPARAMSTRING", p.Symbol, quote(p.Usage()), quote(b.Text), `""`))
	case setting != "":
		d.statements = append(d.statements, statement("DEFSHORTCUT", quote(p.Usage()), quote(b.Text), quote(setting)))
	default:
		d.statements = append(d.statements, statement("DEFPARAMBOOL", p.Symbol, quote(p.Usage()), quote(b.Text), "false"))
	}
}

// symbolOf tells -r from -R.
func symbolOf(name string) string {
	if len(name) == 1 && name != strings.ToLower(name) {
		return "OPT_CAPITAL_" + name
	}
	return "OPT_" + strings.ToUpper(prose.SnakeCase(name))
}
